product: flux
name: Flux
knowledge:
  docs:
    - repository: fluxcd/website
      pages:
        - generator: hugo
          path: content/en/flux/{page}
          url: https://fluxcd.io/flux/{page}/
  tracker: fluxcd/flux2
called: [flux, fluxcd, flux2, helmrelease]
synonyms:
  - [flux, fluxcd]
logs:
  - what: What is not ready
    run: flux get all -A --status-selector ready=false
  - what: The controllers' errors
    run: flux logs -A --level=error
facts:
  - name: product
    value: flux
    phrase: [flux-system, fluxcd.io, kustomize-controller]
  - {name: flux.version, phrase: ["Flux *", "Flux version *"]}
