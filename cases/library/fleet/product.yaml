product: fleet
name: Fleet
knowledge:
  docs:
    - repository: rancher/fleet-docs
      pages:
        - generator: docusaurus
          path: docs/{page}
          url: https://fleet.rancher.io/{page}
        - generator: docusaurus
          path: versioned_docs/version-{version}/{page}
          url: https://fleet.rancher.io/{version}/{page}
  tracker: rancher/fleet
guide: guide-fleet-find-the-layer
called: [fleet, gitrepo, gitjob, bundledeployment, continuous delivery, WaitApplied, wait applied, ErrApplied,
  WaitCheckIn]
synonyms:
  - [gitrepo, git repo, git repository]
  - [WaitApplied, wait applied]
  - [WaitCheckIn, wait check-in]
  - [OutOfSync, out of sync]
  - [ErrApplied, err applied]
logs:
  - what: The GitRepo's status, in the management cluster
    run: kubectl -n <workspace> describe gitrepo <name>
  - what: The Fleet agent's log, on the target cluster
    run: kubectl -n cattle-fleet-system logs -l app=fleet-agent --all-containers --tail 200
facts:
  - name: product
    value: fleet
    phrase: [fleet.cattle.io, fleet-controller, fleet.yaml, gitjob, "Fleet version"]
  - name: fleet.version
    phrase: ["Fleet *", "Fleet version: *", "Fleet version *", "rancher/fleet:*", "rancher/fleet-agent:*"]
