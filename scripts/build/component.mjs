import fs from 'node:fs'
import { describeInput, GENERATED, toYaml } from './action.mjs'

const input = (name) => `$[[ inputs.${name} ]]`
const ON_DEFAULT_BRANCH = '$CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH'

function specOf(option) {
  const { name, type, choices, default: fallback = '' } = option
  return {
    description: describeInput(option),
    ...(type === 'boolean' ? { type, default: fallback === 'true' } : { default: fallback }),
    ...(choices && { options: [...choices] }),
    ...(name === 'name' && { regex: '^[A-Za-z0-9][A-Za-z0-9_-]*$' }),
  }
}

export function componentFile({ optionsOf, JOB_OPTIONS }, { variableName, artifactBase }) {
  const options = [...optionsOf('gitlab'), ...JOB_OPTIONS]
  const passed = options.filter((option) => !JOB_OPTIONS.includes(option) || ['source', 'ref'].includes(option.name))
  // Inputs reach the script as variables, never as shell text. A space after a boolean makes it the text that a
  // variable must be.
  const variables = Object.fromEntries(
    passed.map(({ name, type }) => [variableName('input', name), input(name) + (type === 'boolean' ? ' ' : '')]),
  )
  const jobName = (command) => `${input('name')}:${command}`
  const shared = `.${jobName('base')}`

  const job = (command, stage, rules, { reports, ...more } = {}) => {
    const base = artifactBase(input('name'), command)
    return {
      extends: shared,
      stage: input(stage),
      variables: { [variableName('input', 'command')]: command },
      ...more,
      rules,
      artifacts: {
        when: 'always',
        access: 'developer',
        expire_in: '30 days',
        paths: [`${base}.*`],
        reports: { dotenv: `${base}.env`, ...reports },
      },
    }
  }
  const jobs = {
    [shared]: {
      image: input('image'),
      resource_group: input('name'),
      interruptible: false,
      variables,
      script: [fs.readFileSync(new URL('job.sh', import.meta.url), 'utf8')],
    },
    [jobName('plan')]: job(
      'plan',
      'plan-stage',
      [{ if: '$CI_PIPELINE_SOURCE == "merge_request_event"' }, { if: ON_DEFAULT_BRANCH }],
      {
        reports: { terraform: `${artifactBase(input('name'), 'plan')}.widget.json` },
      },
    ),
    [jobName('apply')]: job(
      'apply',
      'apply-stage',
      [{ if: `${ON_DEFAULT_BRANCH} && "${input('auto-apply')}" == "true"` }, { if: ON_DEFAULT_BRANCH, when: 'manual' }],
      { dependencies: [jobName('plan')] },
    ),
    [jobName('destroy')]: job(
      'destroy',
      'apply-stage',
      [{ if: `${ON_DEFAULT_BRANCH} && "${input('destroy-job')}" == "true"`, when: 'manual', allow_failure: true }],
      {
        needs: [],
      },
    ),
  }
  const spec = { inputs: Object.fromEntries(options.map((option) => [option.name, specOf(option)])) }
  return `${GENERATED}${toYaml({ spec })}---\n${toYaml(jobs)}`
}
