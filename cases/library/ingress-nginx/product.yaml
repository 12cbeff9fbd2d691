product: ingress-nginx
name: ingress-nginx
knowledge:
  docs:
    - repository: kubernetes/ingress-nginx
      pages:
        - generator: mkdocs
          path: docs/{page}
          url: https://kubernetes.github.io/ingress-nginx/{page}/
  tracker: kubernetes/ingress-nginx
# A bare "nginx" is as often somebody's test pod.
called: [ingress-nginx, nginx-ingress, nginx controller, nginx gives, nginx returns, nginx answers, nginx 404, nginx 413,
  nginx 502, nginx 503, nginx 504]
logs:
  - what: The Ingress and its backends
    run: kubectl -n <namespace> describe ingress
  - what: The controller's log
    run: kubectl -n <ingress-namespace> logs <controller-pod> --tail 200
facts:
  - name: product
    value: ingress-nginx
    phrase: [ingress-nginx, nginx.ingress.kubernetes.io, nginx-ingress-controller]
  - {name: ingress-nginx.version, phrase: ["ingress-nginx *", "ingress-nginx version *"]}
