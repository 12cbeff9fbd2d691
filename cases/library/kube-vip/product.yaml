product: kube-vip
name: kube-vip
knowledge:
  docs:
    - repository: kube-vip/website
      pages:
        - generator: hugo
          path: content/docs/{page}
          url: https://kube-vip.io/docs/{page}/
  tracker: kube-vip/kube-vip
called: [kube-vip, kubevip]
logs:
  - what: kube-vip's log
    run: kubectl -n kube-system logs <kube-vip-pod> --tail 200
  - what: Each server's addresses
    run: ip -br addr
facts:
  - name: product
    value: kube-vip
    phrase: [kube-vip]
  - {name: kube-vip.version, phrase: ["kube-vip *", "kube-vip version *"]}
