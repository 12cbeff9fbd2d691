product: k3s
name: K3s
distribution: true
knowledge:
  docs:
    - repository: k3s-io/docs
      pages:
        - generator: docusaurus
          path: docs/{page}
          url: https://docs.k3s.io/{page}
  tracker: k3s-io/k3s
called: [k3s, k3d, k3sup, k3os]
guide: guide-k3s-rke2-cluster-down
synonyms:
  - [servicelb, service lb, klipper lb, svclb]
  - [system upgrade controller, suc, upgrade controller]
logs:
  - what: The server's journal
    run: journalctl -u k3s --no-pager -n 500
  - what: The agent's journal, on a node that does not join
    run: journalctl -u k3s-agent --no-pager -n 500
  - what: containerd's log, for image pulls and containers that do not start
    run: sudo tail -n 200 /var/lib/rancher/k3s/agent/containerd/containerd.log
facts:
  - name: product
    value: k3s
    # Not the bare word: RKE2 prints it too, in /run/k3s, k3s.cattle.io and the versions of etcd and containerd.
    phrase:
      - "Starting k3s v1"
      - "k3s["
      - "k3s.service"
      - "k3s server"
      - "k3s agent"
      - "k3s version"
      - "k3s kubectl"
      - "k3s cluster"
      - "k3s is up and running"
      - "on k3s"
      - "using k3s"
      - "running k3s"
      - "install k3s"
      - "+k3s1"
      - "+k3s2"
      - "+k3s3"
      - "/var/lib/rancher/k3s"
      - "/etc/rancher/k3s"
      - "/v1-k3s/"
      - "get.k3s.io"
      - "K3S_URL"
      - "k3d"
      - "k3os"
  - name: k3s.version
    phrase:
      - "Starting k3s *"
      - "Starting k3s agent *"
      - "K3s version: *"
      - "k3s version *"
      - "K3s *"
      - "INSTALL_K3S_VERSION=*"
      - "*+k3s1"
      - "*+k3s2"
      - "*+k3s3"
# Lines that RKE2 prints too are left out, so that its logs do not start these flows.
flows:
  - id: k3s-server-start
    title: K3s server start-up
    steps:
      - {text: The server starts, phrase: ["Starting k3s v1"]}
      - text: The datastore is set up and the API server is launched
        phrase: ["cert-dir=/var/lib/rancher/k3s/server", "to cluster: k3s agent -s https"]
      - {text: The admin kubeconfig is written, phrase: ["Wrote kubeconfig /etc/rancher/k3s"]}
      - {text: The server is up, phrase: ["k3s is up and running"]}
  - id: k3s-agent-start
    title: K3s agent start-up
    steps:
      - {text: The agent starts, phrase: ["Starting k3s agent v1"]}
      - {text: The local load balancer points at the server, phrase: ["Running load balancer k3s-agent-load-balancer"]}
      - {text: The agent is up, phrase: ["k3s agent is up and running"]}
