product: traefik
name: Traefik
knowledge:
  docs:
    - repository: traefik/traefik
      pages:
        - generator: mkdocs
          path: docs/content/{page}
          url: https://doc.traefik.io/traefik/{page}/
  tracker: traefik/traefik
called: [traefik, ingressroute]
synonyms:
  - [letsencrypt, lets encrypt, acme]
logs:
  - what: Traefik's pods and Service
    run: kubectl get pods,svc -A | grep traefik
  - what: Traefik's log
    run: kubectl -n <traefik-namespace> logs <traefik-pod> --tail 200
facts:
  - name: product
    value: traefik
    phrase: [traefik, kubernetescrd]
  - {name: traefik.version, phrase: ["Traefik *", "Traefik version *"]}
