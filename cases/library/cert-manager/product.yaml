product: cert-manager
name: cert-manager
knowledge:
  docs:
    - repository: cert-manager/website
      pages:
        - generator: docusaurus
          path: content/docs/{page}
          url: https://cert-manager.io/docs/{page}/
  tracker: cert-manager/cert-manager
called: [cert-manager, certmanager, cmctl, clusterissuer, letsencrypt, let's encrypt, lets encrypt]
synonyms:
  - [letsencrypt, lets encrypt, acme]
  - [dns01, dns 01]
  - [http01, http 01]
logs:
  - what: The certificate and what it has made
    run: kubectl -n <namespace> describe certificate,certificaterequest,order,challenge
  - what: The controller's log
    run: kubectl -n cert-manager logs deploy/cert-manager --tail 200
facts:
  - name: product
    value: cert-manager
    phrase: [cert-manager.io, cert-manager/controller, cert-manager-webhook, cert-manager-cainjector, cm-acme-http-solver]
  - name: cert-manager.version
    phrase:
      - "cert-manager version: *"
      - "cert-manager version *"
      - "cert-manager *"
      - "cert-manager *"
      - "cert-manager-controller:*"
