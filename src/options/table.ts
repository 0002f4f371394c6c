export type Surface = 'cli' | 'github' | 'gitlab'

export interface Option {
  name: string
  /** A list is a repeated flag, or one item a line. */
  type: 'string' | 'list' | 'boolean'
  /** What the value is, for `--help`. */
  placeholder?: string
  default?: string
  choices?: readonly string[]
  description: string
  /** Where the option exists; everywhere when absent. */
  only?: readonly Surface[]
}

/** Every option. The flags, action.yml, the GitLab component's inputs and docs/reference.md are made from this. */
export const OPTIONS: readonly Option[] = [
  {
    name: 'command',
    type: 'string',
    default: 'apply',
    choices: ['apply', 'plan', 'destroy'],
    description: 'What to run.',
    only: ['github'],
  },
  { name: 'working-directory', type: 'string', placeholder: 'DIR', default: '.', description: 'The root module.' },
  {
    name: 'binary',
    type: 'string',
    placeholder: 'NAME',
    description: 'The engine: `terraform`, `tofu` or a path. Detected when absent.',
  },
  {
    name: 'engine-version',
    type: 'string',
    placeholder: 'VERSION',
    description: 'A version, a constraint or `latest`. It is downloaded unless the engine on PATH fits.',
  },
  {
    name: 'engine-mirror',
    type: 'string',
    placeholder: 'URL',
    description: 'Where to download the engine from, in place of its publisher.',
  },
  {
    name: 'engine-mirror-key',
    type: 'string',
    placeholder: 'FINGERPRINT',
    description: "For a mirror that signs its own builds: the fingerprint to trust in place of the publisher's.",
  },
  { name: 'var', type: 'list', placeholder: 'NAME=VALUE', description: 'Input variables. They beat `var-file`.' },
  {
    name: 'var-file',
    type: 'list',
    placeholder: 'FILE',
    description: 'Variable files, relative to the working directory.',
  },
  {
    name: 'backend-config',
    type: 'list',
    placeholder: 'SETTING',
    description: 'Backend settings: `key=value`, or a file relative to the working directory.',
  },
  {
    name: 'workspace',
    type: 'string',
    placeholder: 'NAME',
    description: 'The workspace to select. `apply` creates it if need be.',
  },
  { name: 'target', type: 'list', placeholder: 'ADDRESS', description: 'Addresses that bound the whole run.' },
  { name: 'replace', type: 'list', placeholder: 'ADDRESS', description: 'Instances to replace, once each.' },
  {
    name: 'destroy',
    type: 'boolean',
    default: 'false',
    description: 'With `plan`: preview a destroy.',
    only: ['cli', 'github'],
  },
  {
    name: 'parallelism',
    type: 'string',
    placeholder: 'N',
    description: 'How many operations the engine runs at once.',
  },
  { name: 'lock', type: 'boolean', default: 'true', description: 'Whether the engine locks the state.' },
  {
    name: 'lock-timeout',
    type: 'string',
    placeholder: 'DURATION',
    description: 'How long the engine waits for a held state lock.',
  },
  {
    name: 'wait-timeout',
    type: 'string',
    placeholder: 'DURATION',
    default: '5m',
    description: 'The longest wait without progress: `90s`, `5m`. A bare number is seconds.',
  },
  {
    name: 'documents',
    type: 'string',
    placeholder: 'MODE',
    default: 'error',
    choices: ['error', 'warn', 'off'],
    description: 'What a dropped YAML document does to the run.',
  },
  {
    name: 'allow-dropped-documents',
    type: 'list',
    placeholder: 'ADDRESS',
    description: 'Addresses whose dropped documents only warn. A module covers its contents.',
  },
  {
    name: 'allow-early-destroy',
    type: 'list',
    placeholder: 'ADDRESS',
    description: 'Addresses that an early phase may delete or replace. A module covers its contents.',
  },
  {
    name: 'kubeconfig',
    type: 'string',
    placeholder: 'FILE',
    description: "Where to check discovery, in place of the provider's own cluster.",
  },
  {
    name: 'report',
    type: 'string',
    placeholder: 'FILE',
    description: 'Where to write the JSON report, on failure too. The action defaults to a file in `RUNNER_TEMP`.',
    only: ['cli', 'github'],
  },
  {
    name: 'reviewed',
    type: 'string',
    placeholder: 'FILE',
    description: 'A report from `plan`. Nothing that it does not cover is applied.',
    only: ['cli', 'github'],
  },
  {
    name: 'auto-approve',
    type: 'boolean',
    default: 'false',
    description: 'Do not ask before each phase. Needed where there is no terminal.',
    only: ['cli'],
  },
  {
    name: 'comment',
    type: 'boolean',
    default: 'true',
    description:
      'Whether to keep the summary in a comment on the pull or merge request. On GitLab it needs a `GITLAB_TOKEN` variable.',
    only: ['github', 'gitlab'],
  },
  {
    name: 'github-token',
    type: 'string',
    default: '${{ github.token }}',
    description: 'The token for the comment. It needs `pull-requests: write`.',
    only: ['github'],
  },
  {
    name: 'name',
    type: 'string',
    default: 'terraform',
    description: 'Names the jobs and their resource group. Give each include its own.',
    only: ['gitlab'],
  },
  {
    name: 'state-name',
    type: 'string',
    description: 'The GitLab-managed state to use when the backend is `http`. Defaults to `name`.',
    only: ['gitlab'],
  },
]

/** The component's inputs that shape its jobs, and that the program never sees. */
export const JOB_OPTIONS: readonly Option[] = [
  {
    name: 'source',
    type: 'string',
    default: 'https://github.com/org/tf-crd-apply.git',
    description: 'The git URL that the jobs fetch the program from.',
  },
  { name: 'ref', type: 'string', default: 'v1', description: 'The tag, branch or commit of `source`.' },
  {
    name: 'image',
    type: 'string',
    default: 'node:24-bookworm',
    description: 'The image of the jobs. It needs git, and Node 20.19 or later.',
  },
  { name: 'plan-stage', type: 'string', default: 'test', description: 'The stage of the plan job.' },
  { name: 'apply-stage', type: 'string', default: 'deploy', description: 'The stage of the apply and destroy jobs.' },
  {
    name: 'auto-apply',
    type: 'boolean',
    default: 'false',
    description: 'Whether the apply job starts without being clicked.',
  },
  {
    name: 'destroy-job',
    type: 'boolean',
    default: 'false',
    description: 'Whether to add a manual destroy job on the default branch.',
  },
]

/** The action's outputs, and what each holds. */
export const OUTPUTS = {
  status: '`applied`, `planned`, `destroyed`, `no-changes` or `failed`.',
  phases: 'How many phases were applied. For `plan`, 1 if anything would change.',
  add: 'How many resources were added. For `plan`, how many can already be seen.',
  change: 'How many resources were changed in place.',
  destroy: 'How many resources were destroyed. A replacement counts here and in `add`.',
  'failure-reason': 'Why the run failed. Empty when it did not.',
  report: 'The path of the JSON report.',
  outputs: "After `apply`, the root module's outputs that are not sensitive, as one JSON object.",
} as const

export const optionsOf = (surface: Surface): Option[] => OPTIONS.filter(({ only }) => !only || only.includes(surface))

/** Option names to values, as typed. An absent name means the default. */
export type RawOptions = ReadonlyMap<string, readonly string[]>
