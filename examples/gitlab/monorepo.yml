# Many root modules, each a Terragrunt unit in live/. A merge request plans the units that it touches, and gets one
# note for all. After the merge they are applied in Terragrunt's order, each with only what its plan showed.
# docs/monorepo.md shows how a unit names the shared modules and charts that it uses.
#
# TERRAGRUNT_IMAGE names an image with Terragrunt, Terraform or OpenTofu, git, curl and Node 20.19+. CLUSTER_KUBECONFIG
# is a CI/CD variable of type File. GITLAB_TOKEN has the scope `api`.
workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH

.terragrunt:
  image: $TERRAGRUNT_IMAGE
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
    - export TF_CRD_APPLY_INPUT_SUMMARY="$CI_PROJECT_DIR/overview.md"
    - export KUBE_CONFIG_PATH="$CLUSTER_KUBECONFIG"

plan:
  extends: .terragrunt
  stage: test
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: "0"
  script:
    # Each changed file, and each folder above it, selects the unit that is there and the units that read it. An empty
    # list would select all units, so the first line selects none.
    - mkdir -p reviews
    - git diff --name-only --no-renames -z "$CI_MERGE_REQUEST_DIFF_BASE_SHA" HEAD > "$program/changed"
    - |
      tr '\0' '\n' < "$program/changed" |
        awk -F/ 'BEGIN { print "./.git" }
          { p = ""; for (i = 1; i <= NF && $i !~ /[^A-Za-z0-9._-]/; i++) { p = p $i; print "./" p; print "reading=" p; p = p "/" } }' |
        sort -u > reviews/units
    - export TF_CRD_APPLY_INPUT_REPORT="$CI_PROJECT_DIR/reviews/"
    - terragrunt run --all --filters-file reviews/units --queue-ignore-errors --parallelism 4 -- plan
    - tar -cf reviews.tar reviews
  # Reports hold no values.
  artifacts:
    when: always
    paths: [reviews.tar, overview.md]
    expire_in: 30 days

apply:
  extends: .terragrunt
  stage: deploy
  environment: production
  resource_group: monorepo
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && $CI_PIPELINE_SOURCE == "push"
  script:
    - |
      api() { curl --fail --silent --show-error --location --header "Authorization: Bearer $GITLAB_TOKEN" "$CI_API_V4_URL/projects/$CI_PROJECT_ID/$1"; }
      first() { api "$1" | node -p "JSON.parse(fs.readFileSync(0)).find((it) => $2)?.$3 ?? ''"; }
    - request=$(first "repository/commits/$CI_COMMIT_SHA/merge_requests" 'it.state === "merged"' iid)
    - pipeline=$(first "merge_requests/${request:?no merged request has this commit}/pipelines" true id)
    - job=$(first "pipelines/${pipeline:?the request has no pipeline}/jobs?scope=success&per_page=100" 'it.name === "plan"' id)
    - api "jobs/${job:?the last pipeline of the request has no plan that succeeded}/artifacts/reviews.tar" | tar -xf -
    - export TF_CRD_APPLY_INPUT_REVIEWED="$CI_PROJECT_DIR/reviews/"
    # A unit that fails holds back those that depend on it, and no others.
    - terragrunt run --all --filters-file reviews/units --parallelism 4 -- apply
  artifacts:
    when: always
    paths: [overview.md]
