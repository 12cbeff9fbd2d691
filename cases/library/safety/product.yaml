product: safety
name: Shared procedures and hazardous steps

# The steps follow these pages:
#   https://docs.rke2.io/datastore/backup_restore, /security/certificates, /install/configuration, /reference/cli_tools
#   https://docs.k3s.io/cli/etcd-snapshot
#   https://ranchermanager.docs.rancher.com: restoring a cluster, rotating certificates, cleaning cluster nodes
# The steps for a distribution are one sentence, so that they are left out whole for another.
recipes:
  - id: rejoin-server
    text: >-
      If Rancher provisioned the cluster, delete that machine in Cluster Management and add a clean one instead. On K3s
      and RKE2, otherwise stop its service (RKE2: also `rke2-killall.sh`); run `kubectl delete node <its-name>` against
      a healthy server; move its `/var/lib/rancher/<k3s|rke2>/server/db` aside; in its config.yaml set `server:` to the
      healthy server (port 6443, RKE2: 9345) and `token:` to that server's `server/token`; then start it. On RKE, take
      it out of `cluster.yml`, run `rke up`, clean it and add it again.
    warning: >-
      One member at a time, and only while the others hold etcd quorum without it. Its pods stop, and its own copy of
      the data is given up. Take a snapshot on a healthy member first.

  - id: cluster-reset
    text: >-
      If Rancher provisioned the cluster, restore a snapshot through Rancher instead (the cluster's Snapshots tab). On
      K3s and RKE2, otherwise stop the service on every server (RKE2: also `rke2-killall.sh`); on the one with the best
      data, take `server:` out of config.yaml, run `<k3s|rke2> server --cluster-reset` once, with any other flags from
      its unit, and start the service; then on each of the others in turn, move `/var/lib/rancher/<k3s|rke2>/server/db`
      aside, set `server:` and `token:` to join that one, and start it.
    warning: >-
      A reset drops every other etcd member, and any write that this one had not received. Copy the data directory and
      its snapshots off the node first. On K3s and RKE2, that is all of `/var/lib/rancher/<k3s|rke2>/server`, with the
      token. On RKE2, the servers' pods stop too.

  - id: restore-snapshot
    text: >-
      If Rancher provisioned the cluster, use Restore on its Snapshots tab instead. On K3s and RKE2, otherwise stop the
      service on every server (RKE2: also `rke2-killall.sh`); on one, take `server:` out of config.yaml, run `<k3s|rke2>
      server --cluster-reset --cluster-reset-restore-path=<snapshot-file>`, with any other flags from its unit (on a new
      host, with the old `--token`), and start the service; then on each of the others in turn, move
      `/var/lib/rancher/<k3s|rke2>/server/db` aside, set `server:` and `token:` to join that one, and start it.
    warning: >-
      Changes made since the snapshot are lost, and the API is down meanwhile. Copy the snapshot and the data directory
      off the node first. On K3s and RKE2, keep `server/token` too: a snapshot is of no use without it. On RKE2, the
      servers' pods stop too.

  - id: rotate-certificates
    text: >-
      If Rancher provisioned the cluster, use Rotate Certificates in its menu in Cluster Management.
      On K3s and RKE2, otherwise take the servers one at a time, etcd nodes first: stop the service, run `<k3s|rke2>
      certificate rotate` and start it; then restart the service on each agent, and copy the admin kubeconfig again to
      wherever it is used.

  - id: change-node-ip
    text: >-
      On K3s and RKE2, an agent or a server without etcd only needs `node-ip:` in config.yaml and a restart; an etcd
      server must get its old address back, or be removed and joined again under the new one, or, if it is the only
      server, be stopped and run once with `<k3s|rke2> server --cluster-reset`. If Rancher provisioned the cluster,
      replace the machine, registering it with `--internal-address`.
    warning: >-
      An etcd member does not start under a new address, and changing several at once loses quorum. Take a snapshot
      first, and do one server at a time.

  - id: clean-node
    text: >-
      If the node is in a cluster that stays, drain it and delete it from there (in Cluster Management, if Rancher
      provisioned it). On K3s and RKE2, then run on it `rancher-system-agent-uninstall.sh` if it has that agent, and
      `<k3s|rke2>-uninstall.sh` (a K3s agent: `k3s-agent-uninstall.sh`); check that `/var/lib/rancher/<k3s|rke2>` is
      gone, and reboot before it joins again.
    warning: >-
      This erases the node's etcd data, local snapshots, token and local-path volumes. Copy what you need off it first.
      Cleaning the only etcd node, or one that quorum depends on, destroys its cluster.

  - id: rke-clean-node
    text: >-
      Remove the node from the cluster (in Rancher, or from `cluster.yml` with `rke up`). On the node, run `docker rm
      -f $(docker ps -qa)` and `docker volume rm $(docker volume ls -q)`, and reboot, so that no volume stays mounted.
      Then move `/etc/kubernetes`, `/etc/cni`, `/opt/cni`, `/var/lib/etcd`, `/var/lib/cni`, `/var/lib/calico`,
      `/var/lib/kubelet` and `/var/lib/rancher` aside, and add it again.
    warning: >-
      This erases every container and Docker volume on the host, a Rancher container included, and gives up its etcd
      data. Copy `/opt/rke/etcd-snapshots` off it first. Never clean the only etcd node, or one that quorum depends on.

  - id: reset-containerd
    text: >-
      Drain the node if you can. On K3s and RKE2, run `<k3s|rke2>-killall.sh`, move
      `/var/lib/rancher/<k3s|rke2>/agent/containerd` aside and start the service. With a containerd of the host's own,
      disable the kubelet and containerd, reboot, move `/var/lib/containerd` aside and enable and start both again.
    warning: >-
      Every pod on the node stops, and on a server so do etcd and the API server: check that the others hold quorum.
      All images are dropped, so keep the moved directory until they have been pulled or imported again.

  - id: run-crictl
    for: [crictl]
    text: >-
      On RKE2, `crictl` is `sudo /var/lib/rancher/rke2/bin/crictl -r unix:///run/k3s/containerd/containerd.sock`.
      On K3s, `crictl` is `sudo k3s crictl`.

  - id: run-etcdctl
    for: [etcdctl]
    text: >-
      On K3s and RKE2, take `etcdctl` from an etcd release, and run it as root in
      `/var/lib/rancher/<k3s|rke2>/server/tls/etcd` with `--cacert server-ca.crt --cert server-client.crt --key
      server-client.key`. On RKE, use `docker exec etcd etcdctl`. On kubeadm, take it from an etcd release, and run it
      as root in `/etc/kubernetes/pki/etcd` with `--cacert ca.crt --cert server.crt --key server.key`.

  - id: rancher-owns-config
    for: [config.yaml]
    text: >-
      On K3s and RKE2, if Rancher provisioned the cluster, change settings in the cluster's configuration in Rancher:
      its `config.yaml.d/50-rancher.yaml` wins over `config.yaml`.

# Dashes do not count in a phrase, so a flag such as --force is always given with its command.
hazards:
  # The cluster's members and its datastore
  - id: change-node-ip
    phrase: ["node-ip:", "set node-ip", "change node-ip", "correct node-ip", "set internal_address"]
    unless: [on an agent, on agents, on a worker, on workers, before its first start, before the first start, stored address]
    warning: >-
      An etcd server does not start after its `node-ip` changes, and changing several loses quorum. Take a snapshot
      first; such a server has to leave the cluster and join again.
    says: [etcd, quorum]
  - id: cluster-reset
    phrase: ["server --cluster-reset", "with --cluster-reset", "--force-new-cluster"]
    warning: >-
      A reset drops every other etcd member, and any write that this one had not received. Back up the data directory
      and the server token first.
    says: [member, members, snapshot, backup, back up, copy]
  - id: restore-snapshot
    phrase: ["--cluster-reset-restore-path", "etcd snapshot-restore", "etcdutl snapshot restore", "etcdctl snapshot restore"]
    warning: Changes made since the snapshot are lost. Copy the present data directory somewhere safe first.
    says: [lost, lose, loses, since, after]
  - id: move-datastore
    phrase:
      - "server/db aside"
      - "server/db/etcd aside"
      - "/var/lib/etcd aside"
      - "<k3s|rke2>/server aside"
      - "delete server/db"
      - "remove server/db"
      - "delete /var/lib/rancher"
      - "remove /var/lib/rancher"
      - "delete /var/lib/etcd"
      - "remove /var/lib/etcd"
      - "mv server/db"
      - "mv /var/lib/rancher"
      - "mv /var/lib/etcd"
    warning: >-
      A server that finds no datastore starts a new, empty cluster. Make sure that other members hold the data and
      quorum, take a snapshot, and keep a copy of the directory.
  - id: remove-member
    phrase: ["member remove"]
    warning: >-
      A removed member cannot return with its data, and removing a healthy one can lose quorum. Check the id, and take
      a snapshot first.
    says: [quorum, snapshot]
  - id: delete-node
    phrase: ["kubectl delete node", "kubectl delete nodes", "kubectl --context * delete node",
      "kubectl --kubeconfig * delete node"]
    warning: >-
      Deleting a node evicts its pods, and on a server can remove its etcd member. Check the name, make sure that the
      others hold quorum, and take a snapshot first.
    says: [etcd, quorum, snapshot, pods, running]
  - id: delete-machine
    phrase:
      - "delete machine"
      - "delete machines"
      - "delete the machine in"
      - "delete that machine"
    warning: >-
      Deleting a machine destroys its VM and local data if a node driver made it, and removes its etcd member. Make
      sure that the others hold quorum, and copy a snapshot off it first.
  - id: delete-cluster
    phrase:
      - "delete cluster"
      - "delete clusters.provisioning.cattle.io"
      - "delete clusters.management.cattle.io"
      - "delete clusters.cluster.x-k8s.io"
      - "delete the cluster in"
      - "delete the cluster and"
      - "delete the cluster from"
      - "rke remove"
      - "terraform destroy"
    unless: [delete clusterrole, delete clusterrolebinding, delete clusterissuer, delete clusterrepo]
    warning: >-
      Deleting a cluster that Rancher or RKE provisioned destroys its machines or their data. Back up the workloads
      and copy a snapshot off the nodes first.
  - id: rotate-ca
    phrase: ["certificate rotate-ca", "cert rotate --rotate-ca"]
    warning: >-
      A new CA cuts off every node, pod and kubeconfig that trusts only the old one. Take a snapshot and copy the
      certificates first.

  # A node's software and disks
  - id: killall
    phrase: ["killall.sh", "killall script"]
    warning: >-
      The killall script stops every pod on the node, and on a server etcd and the API server too. Drain the node, and
      check that the other servers hold quorum.
    says: [pod, pods, etcd, quorum, workloads, down, member]
  - id: uninstall
    phrase: ["uninstall.sh", "uninstall.ps1", "uninstall script", "rancher-cleanup", "cleanup.sh"]
    warning: >-
      This erases the installation's data, which on a server includes etcd, local snapshots and the token. Copy what
      you need elsewhere first.
  - id: uninstall-longhorn
    phrase: ["uninstall/uninstall.yaml", "kubectl delete -f *deploy/longhorn.yaml", "helm uninstall longhorn"]
    warning: Uninstalling deletes every Longhorn volume. Back them up to a target outside the cluster first.
  - id: kubeadm-reset
    phrase: ["kubeadm reset", "microk8s reset", "k0s reset", "talosctl reset", "minikube delete"]
    warning: This erases the node's cluster state, and its etcd data if it has any. Take a snapshot first.
  - id: remove-tree
    phrase: ["rm -r", "rm -rf", "rm -fr", "rm --recursive", "Remove-Item -Recurse"]
    warning: >-
      This cannot be undone, and reaches into any volume that is mounted below the path. Check the path, and copy it
      or move it aside first.
  - id: change-owner
    phrase: ["chown -R", "chmod -R"]
    warning: The old owners and modes cannot be brought back. Check the path, and save them with `getfacl -R` first.
    mild: true
    says: [only, getfacl, backup, back up, copy]
  - id: format-disk
    phrase: ["mkfs.ext4", "mkfs.xfs", "mkfs.btrfs", "mkfs -t", "mkfs /dev", wipefs, "sgdisk --zap", "sgdisk --zap-all",
      blkdiscard, "dd if=", pvremove, vgremove, lvremove]
    warning: This erases the device. Check its name with `lsblk -f`, and back up whatever it holds first.
  - id: repair-filesystem
    phrase: ["fsck -f", "fsck -y", "fsck /dev", "run fsck", "with fsck", "fsck.ext4", e2fsck, xfs_repair, "btrfs check --repair"]
    unless: ["xfs_repair -n", "e2fsck -n"]
    warning: >-
      A repair can discard files, and ruins a mounted filesystem. Unmount it, and take a snapshot or a copy of the
      device first.
  - id: remove-containers
    phrase: ["docker rm -f $(", "docker volume rm", "docker volume prune", "docker system prune", "docker container prune",
      "crictl rm --all", "crictl rm -a", "crictl rmp --all", "crictl rmp -a", "crictl rmp -af", "crictl rmp -fa"]
    warning: >-
      Whatever these containers or volumes hold is lost, and on a server that can be etcd or Rancher. List them, and
      back up their data first.
  - id: prune-images
    phrase: ["rmi --prune", "image prune -a"]
    warning: In an air gap, pruned images must be imported again.
    mild: true
    says: [air gap, air-gapped, pulled again, imported again, registry]
  - id: prune-snapshots
    phrase: ["etcd-snapshot prune", "etcd-snapshot delete"]
    warning: Deleted snapshots cannot be brought back, and copies in S3 go too. Keep the newest good one elsewhere.

  # Objects that take data with them
  - id: delete-crd
    phrase: ["delete crd", "delete crds", "delete customresourcedefinition", "delete customresourcedefinitions",
      "delete the CRD", "delete the CRDs", "delete its CRDs"]
    unless: [never delete the CRD, never delete the CRDs, not delete the CRD, not delete the CRDs]
    warning: >-
      Deleting a CRD deletes every object of its kind, in all namespaces. Save them with `kubectl get <kind> -A -o
      yaml` first.
  - id: delete-namespace
    phrase: ["delete namespace", "delete namespaces", "delete ns", "delete the namespace"]
    unless: [never delete the namespace, not delete the namespace]
    warning: Everything in the namespace is deleted, its volume claims and their data included. Back it up first.
  - id: delete-volume
    phrase:
      - "delete pvc"
      - "delete pv"
      - "delete persistentvolume"
      - "delete persistentvolumeclaim"
      - "delete -n * pvc"
      - "delete volumes.longhorn.io"
      - "longhorn-system delete volume"
      - "longhorn-system delete volumes"
      - "delete the PVC"
      - "delete the PV"
      - "delete the claim"
    unless: [never delete the PVC, not delete the PVC, not delete the PV, not delete the claim]
    warning: >-
      With the reclaim policy Delete, the volume's data goes too. Back it up, or set the PersistentVolume's policy to
      Retain, first.
  - id: delete-replica
    phrase: ["delete replicas.longhorn.io", "delete replica.longhorn.io", "delete lhr", "delete the failed replica",
      "delete that replica", "longhorn-system delete replica", "longhorn-system delete replicas"]
    warning: A deleted replica's data is gone. Make sure that another one is healthy, and back the volume up first.
  - id: delete-attachment
    phrase: ["delete volumeattachment", "delete volumeattachments"]
    warning: >-
      If the old node still writes to the volume, attaching it elsewhere corrupts it. Make sure that the node is off
      or has unmounted it.
  - id: delete-everything
    phrase: ["kubectl delete all", "delete secret --all", "delete secrets --all"]
    warning: This deletes every such object, not only the broken one. Save them with `kubectl get -o yaml` first.
  - id: remove-finalizer
    phrase: ["finalizers:null", "finalizers:[]", "remove*/metadata/finalizers", "/finalize -f", "remove the finalizer",
      "remove the finalizers", "remove its finalizer", "remove its finalizers", "clear the finalizers", "clear its finalizers"]
    unless: [not remove the finalizer, not remove the finalizers, never remove the finalizer]
    warning: >-
      Removing a finalizer skips the clean-up that it stands for, so machines, disks or load balancers can be left
      behind. Save the object with `kubectl get -o yaml` first.
  - id: force-delete
    phrase: ["--grace-period=0", "--grace-period 0", "delete pod * --force", "delete --force"]
    unless: [not force-delete, never force-delete, to force, will force]
    warning: >-
      A forced delete does not wait for the process to stop, so two copies can write to one volume. Make sure that the
      node is off or the container is gone.
  - id: force-drain
    phrase: ["--delete-emptydir-data", "--delete-local-data", "--disable-eviction", "kubectl drain * --force"]
    unless: [to force, will force]
    warning: This discards emptyDir data, and can stop pods that nothing recreates or that a disruption budget protects.
    mild: true
    says: [emptyDir data is, emptyDir volumes, lost, loses, discards, budget, budgets, not recreated]
  - id: force-replace
    phrase: ["replace --force", "upgrade --force", "--force-replace"]
    unless: ["upgrade --force-conflicts"]
    warning: Objects are replaced whole, which can interrupt the service and drop data. Save them first.
  - id: helm-uninstall
    phrase: ["helm uninstall", "helm delete", "helm -n * uninstall", "helm --namespace * uninstall",
      "kubectl delete helmchart", "flux delete helmrelease"]
    unless: [never uninstall, not uninstall]
    warning: >-
      Uninstalling deletes the release's objects, and can take its volume claims and CRDs with their data. Back them
      up, and save `helm get values`, first.
  - id: delete-release-record
    phrase: ["delete secret sh.helm.release", "delete the secret sh.helm.release"]
    warning: Helm forgets that revision. Save the secret with `kubectl get -o yaml` first.

  # Protection that is turned off
  - id: flush-firewall
    phrase: ["iptables -F", "iptables --flush", "iptables -t filter -F", "iptables -t nat -F",
      "iptables -t mangle -F", "nft flush ruleset"]
    warning: >-
      This drops every rule, the cluster's too, and locks you out if the default policy is DROP. Save them with
      `iptables-save` first, and have console access.
  - id: disable-firewall
    phrase: ["disable --now firewalld", "disable firewalld", "stop firewalld", "ufw disable", "disable --now ufw",
      "disable the firewall", "turn off the firewall"]
    warning: Without its firewall, every port of the host is exposed. Filter the traffic elsewhere first.
    mild: true
    says: [exposed, exposes, unprotected, protect, protects, protection, filter, filters, security group, open]
  - id: disable-selinux
    phrase: ["setenforce 0", "SELINUX=disabled", "SELINUX=permissive"]
    warning: This lifts SELinux's confinement from the whole host. Use it only as a test, then run `setenforce 1`.
    mild: true
    says: [test, setenforce 1, confinement, protection]
  - id: skip-tls-verification
    phrase: ["insecure-skip-tls-verify", "insecure_skip_verify", "insecureSkipTLSVerify", "kubelet-insecure-tls",
      "skip-ssl-verify", "insecure-registries", "tls-verify=false"]
    warning: This turns off certificate verification, so anyone on the path can pose as the server.
    mild: true
    says: [verification, verify the, verified, unverified, unchecked, unencrypted, intercept, pose as, impersonate, trusted network, test]
