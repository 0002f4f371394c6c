import { mostAlike } from '../model/text.ts'
import { optionsOf, type Surface } from './table.ts'

export const closestOption = (name: string, surface: Surface): string | undefined =>
  mostAlike(
    name.replaceAll('_', '-'),
    optionsOf(surface).map((option) => option.name),
    0.6,
  )

export function unknownOption(name: string, surface: Surface): string {
  const dashes = surface === 'cli' ? '--' : ''
  const closest = closestOption(name, surface)
  return `There is no option ${dashes}${name}.${closest ? ` Did you mean ${dashes}${closest}?` : ''}`
}
