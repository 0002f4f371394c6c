# Terragrunt orders the units in live/, and each unit is applied in as many phases as it needs. The manual job on the
# default branch applies the plans that its pipeline saved.
#
# TERRAGRUNT_IMAGE names an image with Terragrunt, Terraform or OpenTofu, git and Node 20.19+. CLUSTER_KUBECONFIG is a
# CI/CD variable of type File.
workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH

.terragrunt:
  image: $TERRAGRUNT_IMAGE
  resource_group: terragrunt
  interruptible: false
  variables:
    TF_CRD_APPLY_SOURCE: https://github.com/org/tf-crd-apply.git
    TF_CRD_APPLY_REF: v1
    TF_CRD_APPLY_INPUT_LOCK_TIMEOUT: 5m
    TG_NON_INTERACTIVE: "true"
  before_script:
    - program=$(mktemp -d)
    - git clone --quiet --depth 1 --branch "$TF_CRD_APPLY_REF" "$TF_CRD_APPLY_SOURCE" "$program"
    - export TG_TF_PATH="$program/dist/engine.js"
    - export KUBE_CONFIG_PATH="$CLUSTER_KUBECONFIG"

plan:
  extends: .terragrunt
  stage: build
  script:
    - terragrunt run --all --working-dir live --out-dir "$CI_PROJECT_DIR/plans" -- plan
  # Saved plans hold secrets. Later jobs get them, and no one can download them from the job's page.
  artifacts:
    paths: [plans]
    access: none
    expire_in: 7 days

apply:
  extends: .terragrunt
  stage: deploy
  needs: [plan]
  environment: production
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
      when: manual
  script:
    - terragrunt run --all --working-dir live --out-dir "$CI_PROJECT_DIR/plans" -- apply
