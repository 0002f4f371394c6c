# Made by `npm run build` from src/options/table.ts.
spec:
  inputs:
    working-directory:
      description: The root module.
      default: '.'
    binary:
      description: 'The engine: `terraform`, `tofu` or a path. Detected when absent.'
      default: ''
    engine-version:
      description: A version, a constraint or `latest`. It is downloaded unless the engine on PATH fits.
      default: ''
    engine-mirror:
      description: Where to download the engine from, in place of its publisher.
      default: ''
    engine-mirror-key:
      description: "For a mirror that signs its own builds: the fingerprint to trust in place of the publisher's."
      default: ''
    var:
      description: Input variables. They beat `var-file`. One a line.
      default: ''
    var-file:
      description: Variable files, relative to the working directory. One a line.
      default: ''
    backend-config:
      description: 'Backend settings: `key=value`, or a file relative to the working directory. One a line.'
      default: ''
    workspace:
      description: The workspace to select. `apply` creates it if need be.
      default: ''
    target:
      description: Addresses that bound the whole run. One a line.
      default: ''
    replace:
      description: Instances to replace, once each. One a line.
      default: ''
    parallelism:
      description: How many operations the engine runs at once.
      default: ''
    provider-processes:
      description: The most copies of the kubernetes provider for one provider configuration. `1` leaves the engine alone.
      default: '8'
    refresh:
      description: Whether plans read the real objects first.
      type: boolean
      default: true
    upgrade:
      description: Whether `init` takes the newest providers and modules that are allowed.
      type: boolean
      default: false
    reconfigure:
      description: Whether `init` forgets the backend that the folder was last set up for. No state is moved.
      type: boolean
      default: false
    lockfile:
      description: With `readonly`, `init` fails where it would change the lock file. One of `readonly`.
      default: ''
      options:
        - ''
        - readonly
    lock:
      description: Whether the engine locks the state.
      type: boolean
      default: true
    lock-timeout:
      description: How long the engine waits for a held state lock.
      default: ''
    wait-timeout:
      description: 'The longest wait without progress: `90s`, `5m`. A bare number is seconds.'
      default: 5m
    documents:
      description: What a dropped YAML document does to the run. One of `error`, `warn`, `off`.
      default: error
      options:
        - error
        - warn
        - 'off'
    allow-dropped-documents:
      description: Addresses whose dropped documents only warn. A module covers its contents. One a line.
      default: ''
    allow-early-destroy:
      description: Addresses that an early phase may delete or replace. A module covers its contents. One a line.
      default: ''
    allow-object-loss:
      description: Addresses whose loss of an object only warns. A module covers its contents. One a line.
      default: ''
    allow-rejected:
      description: Addresses whose rejection by the API server only warns. A module covers its contents. One a line.
      default: ''
    upgrade-crds:
      description: Releases whose `crds/` folder is kept up to date. A module covers its contents. One a line.
      default: ''
    preview:
      description: Whether to plan the deferred resources before any change.
      type: boolean
      default: true
    plan-json:
      description: 'With `plan`: where to write the whole plan, as `show -json` gives it. It holds secrets.'
      default: ''
    policy-command:
      description: A program and its arguments, run with no shell. It gets the path of each plan's JSON last, and any exit code but 0 stops the run.
      default: ''
    review-binds:
      description: With `values`, a change whose values are not those reviewed is refused. With `addresses`, it only warns. One of `addresses`, `values`.
      default: values
      options:
        - addresses
        - values
    diff:
      description: '`compact` folds CRD schemas, what a provider computes, and version labels. `full` folds nothing. Both hide Secrets. One of `compact`, `full`, `none`.'
      default: compact
      options:
        - compact
        - full
        - none
    summary:
      description: Where to write the Markdown summary.
      default: ''
    debug:
      description: Log every engine command, each decision with its reason, and stack traces. The runner's debug mode turns it on too.
      type: boolean
      default: false
    kubeconfig:
      description: Where to check discovery, in place of the provider's own cluster.
      default: ''
    comment:
      description: Whether to keep the summary in a comment on the pull or merge request. On GitLab it needs a `GITLAB_TOKEN` variable.
      type: boolean
      default: true
    name:
      description: Names the jobs and their resource group. Give each include its own.
      default: terraform
      regex: ^[A-Za-z0-9][A-Za-z0-9_-]*$
    state-name:
      description: The GitLab-managed state to use when the backend is `http`. Defaults to `name`.
      default: ''
    source:
      description: The git URL that the jobs fetch the program from.
      default: https://github.com/org/tf-crd-apply.git
    ref:
      description: The tag, branch or commit of `source`.
      default: v1
    image:
      description: The image of the jobs. It needs git, and Node 20.19 or later.
      default: node:24-bookworm
    plan-stage:
      description: The stage of the plan job.
      default: test
    apply-stage:
      description: The stage of the apply and destroy jobs.
      default: deploy
    auto-apply:
      description: Whether the apply job starts without being clicked.
      type: boolean
      default: false
    manual-apply-blocks:
      description: Whether the pipeline waits for a manual apply. If not, it also passes when that apply fails.
      type: boolean
      default: true
    destroy-job:
      description: Whether to add a manual destroy job on the default branch.
      type: boolean
      default: false
    environment:
      description: The GitLab environment that the plan job prepares, the apply job deploys to and the destroy job stops.
      default: ''
    plan-rules:
      description: The `rules` of the plan job. With none, it runs in the pipelines that the project has.
      default: []
      type: array
    apply-rules:
      description: 'The `rules` of the apply job, in place of `auto-apply` and `manual-apply-blocks`. A rule without `when: manual` applies unasked.'
      default:
        - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && $TF_CRD_APPLY_INPUT_AUTO_APPLY =~ /^true/
        - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && $TF_CRD_APPLY_INPUT_MANUAL_APPLY_BLOCKS =~ /^false/
          when: manual
          allow_failure: true
        - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
          when: manual
      type: array
    destroy-rules:
      description: 'The `rules` of the destroy job, in place of `destroy-job`. A rule without `when: manual` destroys unasked.'
      default:
        - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && $TF_CRD_APPLY_INPUT_DESTROY_JOB =~ /^true/
          when: manual
          allow_failure: true
      type: array
---
.$[[ inputs.name ]]:base:
  image: $[[ inputs.image ]]
  resource_group: $[[ inputs.name ]]
  interruptible: false
  variables:
    TF_CRD_APPLY_INPUT_WORKING_DIRECTORY: $[[ inputs.working-directory ]]
    TF_CRD_APPLY_INPUT_BINARY: $[[ inputs.binary ]]
    TF_CRD_APPLY_INPUT_ENGINE_VERSION: $[[ inputs.engine-version ]]
    TF_CRD_APPLY_INPUT_ENGINE_MIRROR: $[[ inputs.engine-mirror ]]
    TF_CRD_APPLY_INPUT_ENGINE_MIRROR_KEY: $[[ inputs.engine-mirror-key ]]
    TF_CRD_APPLY_INPUT_VAR: $[[ inputs.var ]]
    TF_CRD_APPLY_INPUT_VAR_FILE: $[[ inputs.var-file ]]
    TF_CRD_APPLY_INPUT_BACKEND_CONFIG: $[[ inputs.backend-config ]]
    TF_CRD_APPLY_INPUT_WORKSPACE: $[[ inputs.workspace ]]
    TF_CRD_APPLY_INPUT_TARGET: $[[ inputs.target ]]
    TF_CRD_APPLY_INPUT_PARALLELISM: $[[ inputs.parallelism ]]
    TF_CRD_APPLY_INPUT_PROVIDER_PROCESSES: $[[ inputs.provider-processes ]]
    TF_CRD_APPLY_INPUT_REFRESH: '$[[ inputs.refresh ]] '
    TF_CRD_APPLY_INPUT_UPGRADE: '$[[ inputs.upgrade ]] '
    TF_CRD_APPLY_INPUT_RECONFIGURE: '$[[ inputs.reconfigure ]] '
    TF_CRD_APPLY_INPUT_LOCKFILE: $[[ inputs.lockfile ]]
    TF_CRD_APPLY_INPUT_LOCK: '$[[ inputs.lock ]] '
    TF_CRD_APPLY_INPUT_LOCK_TIMEOUT: $[[ inputs.lock-timeout ]]
    TF_CRD_APPLY_INPUT_WAIT_TIMEOUT: $[[ inputs.wait-timeout ]]
    TF_CRD_APPLY_INPUT_DOCUMENTS: $[[ inputs.documents ]]
    TF_CRD_APPLY_INPUT_ALLOW_DROPPED_DOCUMENTS: $[[ inputs.allow-dropped-documents ]]
    TF_CRD_APPLY_INPUT_ALLOW_EARLY_DESTROY: $[[ inputs.allow-early-destroy ]]
    TF_CRD_APPLY_INPUT_ALLOW_OBJECT_LOSS: $[[ inputs.allow-object-loss ]]
    TF_CRD_APPLY_INPUT_ALLOW_REJECTED: $[[ inputs.allow-rejected ]]
    TF_CRD_APPLY_INPUT_UPGRADE_CRDS: $[[ inputs.upgrade-crds ]]
    TF_CRD_APPLY_INPUT_PREVIEW: '$[[ inputs.preview ]] '
    TF_CRD_APPLY_INPUT_POLICY_COMMAND: $[[ inputs.policy-command ]]
    TF_CRD_APPLY_INPUT_REVIEW_BINDS: $[[ inputs.review-binds ]]
    TF_CRD_APPLY_INPUT_DIFF: $[[ inputs.diff ]]
    TF_CRD_APPLY_INPUT_SUMMARY: $[[ inputs.summary ]]
    TF_CRD_APPLY_INPUT_DEBUG: '$[[ inputs.debug ]] '
    TF_CRD_APPLY_INPUT_KUBECONFIG: $[[ inputs.kubeconfig ]]
    TF_CRD_APPLY_INPUT_COMMENT: '$[[ inputs.comment ]] '
    TF_CRD_APPLY_INPUT_NAME: $[[ inputs.name ]]
    TF_CRD_APPLY_INPUT_STATE_NAME: $[[ inputs.state-name ]]
    TF_CRD_APPLY_INPUT_SOURCE: $[[ inputs.source ]]
    TF_CRD_APPLY_INPUT_REF: $[[ inputs.ref ]]
    TF_CRD_APPLY_INPUT_AUTO_APPLY: '$[[ inputs.auto-apply ]] '
    TF_CRD_APPLY_INPUT_MANUAL_APPLY_BLOCKS: '$[[ inputs.manual-apply-blocks ]] '
    TF_CRD_APPLY_INPUT_DESTROY_JOB: '$[[ inputs.destroy-job ]] '
  script:
    - |
      (
        set -eu
        if ! node -e 'const [a, b] = process.versions.node.split(".").map(Number); process.exit(a > 20 || (a === 20 && b >= 19) ? 0 : 1)' 2>/dev/null; then
          echo "Error: tf-crd-apply needs Node 20.19 or later in the job's image. Set the image input, or install Node in before_script." >&2
          exit 1
        fi
        if ! command -v git >/dev/null; then
          echo "Error: tf-crd-apply needs git in the job's image, to fetch itself. Set the image input, or install git in before_script." >&2
          exit 1
        fi
        program=$(mktemp -d)
        trap 'rm -rf "$program"' EXIT
        git init --quiet "$program" 2>/dev/null
        if ! git -C "$program" fetch --quiet --depth 1 -- "$TF_CRD_APPLY_INPUT_SOURCE" "$TF_CRD_APPLY_INPUT_REF"; then
          echo "Error: tf-crd-apply could not fetch itself. Check the source and ref inputs." >&2
          exit 1
        fi
        git -C "$program" checkout --quiet FETCH_HEAD -- dist
        node "$program/dist/gitlab.js" "$TF_CRD_APPLY_INPUT_COMMAND"
      )
.tf-crd-apply:plan-with:$[[ inputs.plan-rules ]]:
  rules: $[[ inputs.plan-rules ]]
.tf-crd-apply:plan-with:[]:
  interruptible: false
.tf-crd-apply:plan-in:$[[ inputs.environment ]]:
  environment:
    name: $[[ inputs.environment ]]
    action: prepare
'.tf-crd-apply:plan-in:':
  interruptible: false
$[[ inputs.name ]]:plan:
  extends:
    - .tf-crd-apply:plan-in:$[[ inputs.environment ]]
    - .tf-crd-apply:plan-with:$[[ inputs.plan-rules ]]
    - .$[[ inputs.name ]]:base
  stage: $[[ inputs.plan-stage ]]
  variables:
    TF_CRD_APPLY_INPUT_COMMAND: plan
    TF_CRD_APPLY_INPUT_REPLACE: $[[ inputs.replace ]]
    TF_CRD_APPLY_INPUT_PLAN_JSON: $[[ inputs.plan-json ]]
  artifacts:
    when: always
    access: developer
    expire_in: 30 days
    paths:
      - .tf-crd-apply/$[[ inputs.name ]]/plan.json
      - .tf-crd-apply/$[[ inputs.name ]]/plan.md
      - .tf-crd-apply/$[[ inputs.name ]]/plan.env
      - .tf-crd-apply/$[[ inputs.name ]]/plan.widget.json
    reports:
      dotenv: .tf-crd-apply/$[[ inputs.name ]]/plan.env
      terraform: .tf-crd-apply/$[[ inputs.name ]]/plan.widget.json
.tf-crd-apply:apply-in:$[[ inputs.environment ]]:
  environment:
    name: $[[ inputs.environment ]]
    action: start
'.tf-crd-apply:apply-in:':
  interruptible: false
$[[ inputs.name ]]:apply:
  extends:
    - .tf-crd-apply:apply-in:$[[ inputs.environment ]]
    - .$[[ inputs.name ]]:base
  stage: $[[ inputs.apply-stage ]]
  variables:
    TF_CRD_APPLY_INPUT_COMMAND: apply
    TF_CRD_APPLY_INPUT_REPLACE: $[[ inputs.replace ]]
  rules: $[[ inputs.apply-rules ]]
  artifacts:
    when: always
    access: developer
    expire_in: 30 days
    paths:
      - .tf-crd-apply/$[[ inputs.name ]]/apply.json
      - .tf-crd-apply/$[[ inputs.name ]]/apply.md
      - .tf-crd-apply/$[[ inputs.name ]]/apply.env
    reports:
      dotenv: .tf-crd-apply/$[[ inputs.name ]]/apply.env
.tf-crd-apply:destroy-in:$[[ inputs.environment ]]:
  environment:
    name: $[[ inputs.environment ]]
    action: stop
'.tf-crd-apply:destroy-in:':
  interruptible: false
$[[ inputs.name ]]:destroy:
  extends:
    - .tf-crd-apply:destroy-in:$[[ inputs.environment ]]
    - .$[[ inputs.name ]]:base
  stage: $[[ inputs.apply-stage ]]
  variables:
    TF_CRD_APPLY_INPUT_COMMAND: destroy
  rules: $[[ inputs.destroy-rules ]]
  artifacts:
    when: always
    access: developer
    expire_in: 30 days
    paths:
      - .tf-crd-apply/$[[ inputs.name ]]/destroy.json
      - .tf-crd-apply/$[[ inputs.name ]]/destroy.md
      - .tf-crd-apply/$[[ inputs.name ]]/destroy.env
    reports:
      dotenv: .tf-crd-apply/$[[ inputs.name ]]/destroy.env
