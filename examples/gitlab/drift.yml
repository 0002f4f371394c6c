# Fails while the default branch and the real objects differ. Run it from a nightly pipeline schedule. The artifact
# drift.md says what was changed outside Terraform. CLUSTER_KUBECONFIG is a CI/CD variable of type File.
drift:
  image: node:24
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule"
  script:
    - npm install --global --allow-git=all git+https://github.com/org/tf-crd-apply.git#v1
    - export KUBE_CONFIG_PATH="$CLUSTER_KUBECONFIG"
    # This plan is never applied, so it need not hold up one that is.
    - tf-crd-apply plan --working-directory infra --engine-version 1.15 --lock=false --detailed-exitcode --summary drift.md --report drift.json
    # A hand edit inside a Helm release plans no change.
    - node -e 'process.exit(require("./drift.json").drift.length && 2)'
  artifacts:
    when: on_failure
    paths: [drift.md]
