product: velero
name: Velero
knowledge:
  docs:
    - repository: vmware-tanzu/velero
      pages:
        - generator: hugo
          path: site/content/docs/{version}/{page}
          url: https://velero.io/docs/{version}/{page}/
  tracker: vmware-tanzu/velero
called: [velero, backupstoragelocation]
synonyms:
  - [bsl, backupstoragelocation]
  - [kopia, restic]
logs:
  - what: The backup's details
    run: velero backup describe <backup> --details
  - what: The server's log
    run: kubectl -n velero logs deploy/velero --tail 200
facts:
  - name: product
    value: velero
    phrase: [velero]
  - {name: velero.version, phrase: ["Velero *", "Velero version *"]}
