import fs from 'node:fs'
import { describeInput, GENERATED, toYaml } from './action.mjs'

const input = (name) => `$[[ inputs.${name} ]]`

/** What each job does with the environment. */
const ACTIONS = { plan: 'prepare', apply: 'start', destroy: 'stop' }
/** The options that the program refuses for other commands. */
const ONLY_FOR = { 'plan-json': ['plan'], replace: ['plan', 'apply'] }

function specOf(option) {
  const { name, type, choices, default: fallback = '' } = option
  return {
    description: describeInput(option),
    ...(type === 'boolean' ? { type, default: fallback === 'true' } : { default: fallback }),
    ...(type === 'array' && { type }),
    // GitLab checks the default against the options too.
    ...(choices && { options: fallback ? [...choices] : ['', ...choices] }),
    ...(name === 'name' && { regex: '^[A-Za-z0-9][A-Za-z0-9_-]*$' }),
  }
}

// Inputs reach the script as variables, never as shell text. A space after a boolean makes it the text that a variable
// must be.
const variablesOf = (options, variableName) =>
  Object.fromEntries(
    options.map(({ name, type }) => [variableName('input', name), input(name) + (type === 'boolean' ? ' ' : '')]),
  )

// GitLab refuses an environment with an empty name, and a key cannot be left out by an input. So a job extends a hidden
// job that is named after the input. With an empty input both keys below are the same, and the second one wins.
const environmentJob = (command, name = input('environment')) => `.tf-crd-apply:${command}-in:${name}`
const environmentJobs = (command) => ({
  [environmentJob(command)]: { environment: { name: input('environment'), action: ACTIONS[command] } },
  [environmentJob(command, '')]: { interruptible: false },
})

// The same, for a plan job with no `rules`, which runs in the pipelines that the project has. With an empty list of rules
// it would never run, and any rule may start a pipeline that holds this job alone.
const planRulesJob = (rules = input('plan-rules')) => `.tf-crd-apply:plan-with:${rules}`
const planRulesJobs = {
  [planRulesJob()]: { rules: input('plan-rules') },
  [planRulesJob('[]')]: { interruptible: false },
}

export function componentFile({ optionsOf, JOB_OPTIONS }, { variableName, artifactBase }) {
  const options = [...optionsOf('gitlab'), ...JOB_OPTIONS]
  // The script reads `source` and `ref`, and the default rules read the booleans.
  const passed = options.filter(
    (option) => !JOB_OPTIONS.includes(option) || ['source', 'ref'].includes(option.name) || option.type === 'boolean',
  )
  const common = passed.filter(({ name }) => !ONLY_FOR[name])
  const shared = `.${input('name')}:base`

  // No job has `needs` or `dependencies`: each must get the artifacts and dotenv variables that the plan got.
  const job = (command) => {
    const base = artifactBase(input('name'), command)
    const own = passed.filter(({ name }) => ONLY_FOR[name]?.includes(command))
    const isPlan = command === 'plan'
    return {
      extends: [environmentJob(command), ...(isPlan ? [planRulesJob()] : []), shared],
      stage: input(isPlan ? 'plan-stage' : 'apply-stage'),
      variables: { [variableName('input', 'command')]: command, ...variablesOf(own, variableName) },
      ...(!isPlan && { rules: input(`${command}-rules`) }),
      artifacts: {
        when: 'always',
        access: 'developer',
        expire_in: '30 days',
        // By name, so that a `plan-json` file beside them is not uploaded.
        paths: ['json', 'md', 'env', ...(isPlan ? ['widget.json'] : [])].map((ending) => `${base}.${ending}`),
        reports: { dotenv: `${base}.env`, ...(isPlan && { terraform: `${base}.widget.json` }) },
      },
    }
  }
  const commands = Object.keys(ACTIONS)
  const jobs = Object.assign(
    {
      [shared]: {
        image: input('image'),
        resource_group: input('name'),
        interruptible: false,
        variables: variablesOf(common, variableName),
        script: [fs.readFileSync(new URL('job.sh', import.meta.url), 'utf8')],
      },
    },
    planRulesJobs,
    ...commands.map((command) => ({ ...environmentJobs(command), [`${input('name')}:${command}`]: job(command) })),
  )
  const spec = { inputs: Object.fromEntries(options.map((option) => [option.name, specOf(option)])) }
  return `${GENERATED}${toYaml({ spec })}---\n${toYaml(jobs)}`
}
