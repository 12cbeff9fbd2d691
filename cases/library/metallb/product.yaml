product: metallb
name: MetalLB
knowledge:
  docs:
    - repository: metallb/metallb
      pages:
        - generator: hugo
          path: website/content/{page}
          url: https://metallb.io/{page}/
  tracker: metallb/metallb
called: [metallb, metal lb, ipaddresspool, l2advertisement]
synonyms:
  - [announce, advertise]
logs:
  - what: The Service's events
    run: kubectl -n <namespace> describe svc <service>
  - what: The pools and advertisements
    run: kubectl -n metallb-system get ipaddresspools,l2advertisements,bgpadvertisements -o yaml
facts:
  - name: product
    value: metallb
    phrase: [metallb]
  - {name: metallb.version, phrase: ["MetalLB *", "MetalLB version *"]}
