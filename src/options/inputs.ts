import { optionsOf, type RawOptions, type Surface } from './table.ts'

/** Collects a CI system's inputs, which `read` gives by name. An empty input means the default. */
export function readInputs(surface: Surface, read: (name: string) => string | undefined): RawOptions {
  const entries = optionsOf(surface).map(({ name, type }): [string, string[]] => {
    const text = read(name) ?? ''
    const values = type === 'list' ? text.split(/\r?\n/) : [text]
    return [name, values.map((value) => value.trim()).filter(Boolean)]
  })
  return new Map(entries.filter(([, values]) => values.length > 0))
}
