import { invalidInput } from '../model/failure.ts'
import type { Environment } from '../model/settings.ts'
import { readInputs } from '../options/inputs.ts'
import { optionsOf, type RawOptions } from '../options/table.ts'
import { closestOption } from '../options/unknown.ts'
import { REFUSED_OPTIONS, variableName } from '../options/variables.ts'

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
