import { variableName } from '../gitlab/names.ts'
import { invalidInput } from '../model/failure.ts'
import type { Environment } from '../model/settings.ts'
import { readInputs } from '../options/inputs.ts'
import { optionsOf, type RawOptions } from '../options/table.ts'
import { closestOption } from '../options/unknown.ts'

const ON_INIT = 'Give it to init, which is run as it is.'
const NO_DOWNLOAD = "Nothing is downloaded: install the engine, as the action's setup command does."

/** The options that would not reach the commands that are handed on, each with what to do instead. */
export const REFUSED_OPTIONS: Readonly<Record<string, string>> = {
  'working-directory': 'Use -chdir.',
  workspace: 'Use "workspace select", or TF_WORKSPACE.',
  'backend-config': ON_INIT,
  upgrade: ON_INIT,
  reconfigure: ON_INIT,
  lockfile: ON_INIT,
  'engine-version': NO_DOWNLOAD,
  'engine-mirror': NO_DOWNLOAD,
  'engine-mirror-key': NO_DOWNLOAD,
  destroy: 'Use -destroy.',
  'auto-approve': 'Use -auto-approve.',
  'detailed-exitcode': 'Use -detailed-exitcode.',
}

const PREFIX = `${variableName('input')}_`

/** The options in TF_CRD_APPLY_INPUT_ variables. A mistyped one is refused, as it may be the policy. */
export function optionsIn(env: Environment): RawOptions {
  const known = [...optionsOf('cli').map(({ name }) => name), 'comment', 'comment-key', 'github-token']
  for (const variable of Object.keys(env).filter((each) => each.startsWith(PREFIX) && env[each]?.trim())) {
    const name = variable.slice(PREFIX.length).toLowerCase().replaceAll('_', '-')
    if (Object.hasOwn(REFUSED_OPTIONS, name))
      throw invalidInput(`${variable} is not for tf-crd-apply-engine. ${REFUSED_OPTIONS[name]}`)
    if (known.includes(name)) continue
    const closest = closestOption(name, 'cli')
    throw invalidInput(`${variable} is no option.${closest ? ` Did you mean ${variableName('input', closest)}?` : ''}`)
  }
  return readInputs('cli', (name) => env[variableName('input', name)])
}
