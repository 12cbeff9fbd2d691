product: external-secrets
name: External Secrets Operator
knowledge:
  docs:
    - repository: external-secrets/external-secrets
      pages:
        - generator: mkdocs
          path: docs/{page}
          url: https://external-secrets.io/latest/{page}/
  tracker: external-secrets/external-secrets
called: [external-secrets, external secret, externalsecret, externalsecrets, eso, secretstore, clustersecretstore]
synonyms:
  - [secretstore, secret store, clustersecretstore]
  - [externalsecret, external secret]
logs:
  - what: The ExternalSecret's events
    run: kubectl -n <namespace> describe externalsecret
  - what: The controller's log
    run: kubectl -n external-secrets logs deploy/external-secrets --tail 200
facts:
  - name: product
    value: external-secrets
    phrase: [external-secrets, SecretSyncedError]
  - {name: external-secrets.version, phrase: ["External Secrets *", "External Secrets version *", "ESO *", "ESO version *"]}
