import type { Option } from '../options/table.ts'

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
