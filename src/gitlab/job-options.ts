import type { Option } from '../options/table.ts'
import { variableName } from '../options/variables.ts'

interface Rule {
  if: string
  when?: 'manual'
  allow_failure?: boolean
}

interface RulesOption extends Pick<Option, 'name' | 'description'> {
  type: 'array'
  default: readonly Rule[]
}

const ON_DEFAULT_BRANCH = '$CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH'

/** The default of one input cannot name another input, so it reads the job's variable, which ends in a space. */
const onDefaultBranchWith = (name: string, value: boolean): string =>
  `${ON_DEFAULT_BRANCH} && $${variableName('input', name)} =~ /^${value}/`

/** The component's inputs that shape its jobs, and that the program never reads. */
export const JOB_OPTIONS: readonly (Option | RulesOption)[] = [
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
    name: 'manual-apply-blocks',
    type: 'boolean',
    default: 'true',
    description: 'Whether the pipeline waits for a manual apply. If not, it also passes when that apply fails.',
  },
  {
    name: 'destroy-job',
    type: 'boolean',
    default: 'false',
    description: 'Whether to add a manual destroy job on the default branch.',
  },
  {
    name: 'environment',
    type: 'string',
    description:
      'The GitLab environment that the plan job prepares, the apply job deploys to and the destroy job stops.',
  },
  {
    name: 'plan-rules',
    type: 'array',
    default: [],
    description: 'The `rules` of the plan job. With none, it runs in the pipelines that the project has.',
  },
  {
    name: 'apply-rules',
    type: 'array',
    default: [
      { if: onDefaultBranchWith('auto-apply', true) },
      { if: onDefaultBranchWith('manual-apply-blocks', false), when: 'manual', allow_failure: true },
      { if: ON_DEFAULT_BRANCH, when: 'manual' },
    ],
    description:
      'The `rules` of the apply job, in place of `auto-apply` and `manual-apply-blocks`. A rule without `when: manual` applies unasked.',
  },
  {
    name: 'destroy-rules',
    type: 'array',
    default: [{ if: onDefaultBranchWith('destroy-job', true), when: 'manual', allow_failure: true }],
    description:
      'The `rules` of the destroy job, in place of `destroy-job`. A rule without `when: manual` destroys unasked.',
  },
]
