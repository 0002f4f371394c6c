import { type Option, optionsOf, type RawOptions } from './table.ts'
import { unknownOption } from './unknown.ts'

export interface CommandLine {
  options: RawOptions
  /** The first thing that is wrong. Reading goes on past it, so that the report can still be written. */
  problem?: string
}

function flagValue(option: Option, inline: string | undefined, rest: string[]): string | undefined {
  if (inline !== undefined) return inline
  if (option.type !== 'boolean') return rest[0]?.startsWith('--') ? undefined : rest.shift()
  return rest[0] === 'true' || rest[0] === 'false' ? rest.shift() : 'true'
}

/** Reads `command --name value --name=value`. One dash does as well as two, as with the engine. */
export function readFlags(argv: readonly string[]): CommandLine {
  const known = optionsOf('cli')
  const options = new Map<string, string[]>()
  const problems: string[] = []
  const rest = [...argv]
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, name, inline] = /^--?([^=]+)(?:=(.*))?$/s.exec(word) ?? []
    const option = known.find((each) => each.name === name)
    if (name === undefined) {
      // A stray word may be half of a secret that lost its quotes, so it is not repeated.
      if (options.has('command'))
        problems.push(
          `Argument ${argv.length - rest.length} belongs to no option. Quote a value that has spaces in it.`,
        )
      else options.set('command', [word])
    } else if (option) {
      const value = flagValue(option, inline, rest)
      if (value === undefined) problems.push(`--${name} needs a value.`)
      else if (value !== '') options.set(name, [...(option.type === 'list' ? (options.get(name) ?? []) : []), value])
    } else problems.push(unknownOption(name, 'cli'))
  }
  if (!options.has('command')) problems.push('A command is needed: apply, plan or destroy. See --help.')
  return { options, problem: problems[0] }
}
