product: rke2
name: RKE2
distribution: true
knowledge:
  docs:
    - repository: rancher/rke2-docs
      pages:
        - generator: docusaurus
          path: docs/{page}
          url: https://docs.rke2.io/{page}
  tracker: rancher/rke2
called: [rke2, rke 2, rke government]
guide: guide-k3s-rke2-cluster-down
logs:
  - what: The server's journal
    run: journalctl -u rke2-server --no-pager -n 500
  - what: The agent's journal, on a node that does not join
    run: journalctl -u rke2-agent --no-pager -n 500
  - what: The kubelet's log
    run: sudo tail -n 200 /var/lib/rancher/rke2/agent/logs/kubelet.log
  - what: containerd's log, for image pulls and containers that do not start
    run: sudo tail -n 200 /var/lib/rancher/rke2/agent/containerd/containerd.log
  - what: The logs of etcd and the API server
    run: sudo sh -c 'tail -n 100 /var/log/pods/kube-system_etcd-*/*/*.log /var/log/pods/kube-system_kube-apiserver-*/*/*.log'
facts:
  - {name: product, value: rke2, phrase: [rke2, rke2r1, rke2r2, rke2r3]}
  # Every Rancher server has this catalogue, whatever it runs on.
  - {name: product, value: rancher, phrase: [rancher-rke2-charts]}
  - name: rke2.version
    phrase:
      - "Starting rke2 *"
      - "Starting rke2 agent *"
      - "RKE2 version: *"
      - "rke2 version *"
      - "RKE2 *"
      - "INSTALL_RKE2_VERSION=*"
      - "*+rke2r1"
      - "*+rke2r2"
      - "*+rke2r3"
# Each step is a line that only this role of RKE2 prints, so that no other log starts the flow.
flows:
  - id: rke2-server-start
    title: RKE2 server start-up
    steps:
      - {text: The server starts, phrase: ["Starting rke2 v1"]}
      - {text: The certificates and the admin kubeconfig are written, phrase: ["Wrote kubeconfig /etc/rancher/rke2"]}
      - {text: The kubelet runs the etcd pod, phrase: ["Pod for etcd is synced"]}
      - {text: The kubelet runs the API server pod, phrase: ["Pod for kube-apiserver is synced"]}
      - {text: The server is up, phrase: ["rke2 is up and running"]}
  - id: rke2-agent-start
    title: RKE2 agent start-up
    steps:
      - {text: The agent starts, phrase: ["Starting rke2 agent v1"]}
      - {text: The local load balancer points at the server, phrase: ["Running load balancer rke2-agent-load-balancer"]}
      - text: The server accepts the token and sends the configuration
        phrase: ["Running load balancer rke2-api-server-agent-load-balancer"]
      - {text: The agent is up, phrase: ["rke2 agent is up and running"]}
