# Made by `npm run build` from src/options/table.ts.
name: tf-crd-apply
description: Apply Terraform or OpenTofu in phases, so that one configuration can install CRDs and use them.
branding:
  icon: layers
  color: purple
inputs:
  command:
    description: 'What to run. `setup` runs nothing: it provides `tf-crd-apply-engine` to later steps. One of `apply`, `plan`, `destroy`, `setup`.'
    required: false
    default: apply
  working-directory:
    description: The root module.
    required: false
    default: '.'
  binary:
    description: 'The engine: `terraform`, `tofu` or a path. Detected when absent.'
    required: false
  engine-version:
    description: A version, a constraint or `latest`. It is downloaded unless the engine on PATH fits.
    required: false
  engine-mirror:
    description: Where to download the engine from, in place of its publisher.
    required: false
  engine-mirror-key:
    description: "For a mirror that signs its own builds: the fingerprint to trust in place of the publisher's."
    required: false
  var:
    description: Input variables. They beat `var-file`. One a line.
    required: false
  var-file:
    description: Variable files, relative to the working directory. One a line.
    required: false
  backend-config:
    description: 'Backend settings: `key=value`, or a file relative to the working directory. One a line.'
    required: false
  workspace:
    description: The workspace to select. `apply` creates it if need be.
    required: false
  target:
    description: Addresses that bound the whole run. One a line.
    required: false
  replace:
    description: Instances to replace, once each. One a line.
    required: false
  destroy:
    description: 'With `plan`: preview a destroy.'
    required: false
    default: 'false'
  parallelism:
    description: How many operations the engine runs at once.
    required: false
  provider-processes:
    description: The most copies of the kubernetes provider for one provider configuration. `1` leaves the engine alone.
    required: false
    default: '8'
  refresh:
    description: Whether plans read the real objects first.
    required: false
    default: 'true'
  upgrade:
    description: Whether `init` takes the newest providers and modules that are allowed.
    required: false
    default: 'false'
  reconfigure:
    description: Whether `init` forgets the backend that the folder was last set up for. No state is moved.
    required: false
    default: 'false'
  lockfile:
    description: With `readonly`, `init` fails where it would change the lock file. One of `readonly`.
    required: false
  lock:
    description: Whether the engine locks the state.
    required: false
    default: 'true'
  lock-timeout:
    description: How long the engine waits for a held state lock.
    required: false
  wait-timeout:
    description: 'The longest wait without progress: `90s`, `5m`. A bare number is seconds.'
    required: false
    default: 5m
  documents:
    description: What a dropped YAML document does to the run. One of `error`, `warn`, `off`.
    required: false
    default: error
  allow-dropped-documents:
    description: Addresses whose dropped documents only warn. A module covers its contents. One a line.
    required: false
  allow-early-destroy:
    description: Addresses that an early phase may delete or replace. A module covers its contents. One a line.
    required: false
  allow-object-loss:
    description: Addresses whose loss of an object only warns. A module covers its contents. One a line.
    required: false
  allow-rejected:
    description: Addresses whose rejection by the API server only warns. A module covers its contents. One a line.
    required: false
  upgrade-crds:
    description: Releases whose `crds/` folder is kept up to date. A module covers its contents. One a line.
    required: false
  preview:
    description: Whether to plan the deferred resources before any change.
    required: false
    default: 'true'
  plan-json:
    description: 'With `plan`: where to write the whole plan, as `show -json` gives it. It holds secrets.'
    required: false
  policy-command:
    description: A program and its arguments, run with no shell. It gets the path of each plan's JSON last, and any exit code but 0 stops the run.
    required: false
  review-binds:
    description: With `values`, a change whose values are not those reviewed is refused. With `addresses`, it only warns. One of `addresses`, `values`.
    required: false
    default: values
  diff:
    description: '`compact` folds CRD schemas, what a provider computes, and version labels. `full` folds nothing. Both hide Secrets. One of `compact`, `full`, `none`.'
    required: false
    default: compact
  summary:
    description: Where to write the Markdown summary.
    required: false
  debug:
    description: Log every engine command, each decision with its reason, and stack traces. The runner's debug mode turns it on too.
    required: false
    default: 'false'
  kubeconfig:
    description: Where to check discovery, in place of the provider's own cluster.
    required: false
  report:
    description: Where to write the JSON report, on failure too. The action defaults to a file in `RUNNER_TEMP`.
    required: false
  reviewed:
    description: A report from `plan`. Nothing that it does not cover is applied.
    required: false
  comment:
    description: Whether to keep the summary in a comment on the pull or merge request. On GitLab it needs a `GITLAB_TOKEN` variable.
    required: false
    default: 'true'
  comment-key:
    description: 'With `setup`: jobs of one name share a comment unless this differs. By default each job of a matrix has its own.'
    required: false
    default: ${{ strategy.job-index }}
  github-token:
    description: 'The token for the comment. It needs `pull-requests: write`.'
    required: false
    default: ${{ github.token }}
outputs:
  status:
    description: '`applied`, `planned`, `destroyed`, `no-changes` or `failed`.'
  phases:
    description: How many phases were applied. For `plan`, 1 if anything would change.
  add:
    description: How many resources were added. For `plan`, how many would be, in all phases.
  change:
    description: How many resources were changed in place.
  destroy:
    description: How many resources were destroyed. A replacement counts here and in `add`.
  complete:
    description: '`true` if the run succeeded and its preview, if it made one, left nothing unseen.'
  drift:
    description: How many resources were changed outside Terraform, of those that bear on the plan, and Helm releases.
  failure-reason:
    description: Why the run failed. Empty when it did not.
  report:
    description: The path of the JSON report.
  outputs:
    description: After `apply`, the root module's outputs that are not sensitive, as one JSON object.
runs:
  using: node24
  main: dist/index.js
