product: argocd
name: Argo CD
knowledge:
  docs:
    - repository: argoproj/argo-cd
      pages:
        - generator: mkdocs
          path: docs/{page}
          url: https://argo-cd.readthedocs.io/en/latest/{page}/
  tracker: argoproj/argo-cd
called: [argocd, argo cd, argo, applicationset]
synonyms:
  - [argocd, argo cd, argo]
  - [outofsync, out of sync]
logs:
  - what: The application's state
    run: argocd app get <app>
  - what: The repo server's log
    run: kubectl -n argocd logs deploy/argocd-repo-server --tail 200
facts:
  - name: product
    value: argocd
    phrase: [argocd]
  - {name: argocd.version, phrase: ["Argo CD *", "Argo CD version *", "ArgoCD *", "ArgoCD version *"]}
