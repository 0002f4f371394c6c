# Two environments from one root module, each with its own GitLab-managed state. The module needs only:
#
#   terraform {
#     backend "http" {}
#   }
#
# STAGING_KUBECONFIG and PRODUCTION_KUBECONFIG are CI/CD variables of type File. With a GITLAB_TOKEN variable (scope
# `api`), each plan is also kept as a note on the merge request. Turn on "Prevent outdated deployment jobs" in the
# project's CI/CD settings, so that an old pipeline cannot undo a newer one.
include:
  - remote: https://raw.githubusercontent.com/org/tf-crd-apply/v1/templates/gitlab-ci.yml
    inputs:
      name: staging
      working-directory: infra
      var-file: staging.tfvars
      environment: staging
      auto-apply: true
      destroy-job: true
  # From a mirror on your own GitLab instance, the same file is a component.
  - component: $CI_SERVER_FQDN/platform/tf-crd-apply/gitlab-ci@v1
    inputs:
      name: production
      working-directory: infra
      var-file: production.tfvars
      environment: production
      manual-apply-blocks: false

.staging:base:
  before_script:
    - export KUBE_CONFIG_PATH="$STAGING_KUBECONFIG"

.production:base:
  before_script:
    - export KUBE_CONFIG_PATH="$PRODUCTION_KUBECONFIG"
