product: etcd
name: etcd
knowledge:
  docs:
    - repository: etcd-io/website
      pages:
        - generator: hugo
          path: content/en/docs/{page}
          url: https://etcd.io/docs/{page}/
  tracker: etcd-io/etcd
called: [etcd, etcdctl, etcdutl, etcdserver]
guide: guide-etcd-member-unhealthy
synonyms:
  - [database, db, keyspace]
  - [defrag, defragment, defragmentation]
logs:
  - what: The state of each member
    run: etcdctl endpoint status --cluster -w table
facts:
  # Not the bare word: it is in the import paths of bbolt and raft, which other programs use.
  - name: product
    value: etcd
    phrase: [etcdserver, etcdmain, rafthttp, etcdctl, etcdutl, "etcd[", etcd.service, "logs etcd", kube-system_etcd,
      /var/lib/etcd, server/db/etcd, member/snap, member/wal, local-member-id, "etcd version:", mvcc/kvstore.go,
      etcd exited, management-state/etcd, "embed: member dir"]
  - {name: etcd.version, phrase: ["etcd *", "etcd version: *", "Connected to etcd *", "local-server-version: *"]}
