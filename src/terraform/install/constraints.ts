import semver from 'semver'

const TERM = /^(=|!=|>=|<=|>|<|~>)?\s*v?(\d+(?:\.\d+){0,2})(-[\w.-]+)?$/

/**
 * One term of the engine's constraint syntax as an npm range. A bare `1.9` means the newest 1.9, as version managers
 * have it.
 */
function rangeOf(term: string): string | undefined {
  if (term === 'latest') return '*'
  const [, operator, numbers, prerelease = ''] = TERM.exec(term) ?? []
  if (!numbers) return term === '' ? undefined : (semver.validRange(term) ?? undefined)
  const [major = 0, minor, patch] = numbers.split('.').map(Number)
  const full = `${major}.${minor ?? 0}.${patch ?? 0}${prerelease}`
  if (!operator) return numbers + prerelease
  if (operator === '!=') return `<${full} || >${full}`
  if (operator !== '~>') return operator + full
  if (minor === undefined) return `>=${full}`
  return `>=${full} <${patch === undefined ? `${major + 1}.0` : `${major}.${minor + 1}`}.0`
}

const rangesOf = (constraint: string): (string | undefined)[] =>
  constraint.split(',').map((term) => rangeOf(term.trim()))

export const isConstraint = (text: string): boolean => rangesOf(text).every(Boolean)

export const satisfies = (version: string, constraint: string): boolean =>
  rangesOf(constraint).every((range) => range !== undefined && semver.satisfies(version, range))

/** The one version that a constraint names, if it names only one. */
export const exactVersion = (constraint: string): string | undefined =>
  semver.valid(constraint.replace(/^=\s*/, '')) ?? undefined

/** Builds such as `1.9.0+ent` are other products. */
export const newest = (versions: readonly string[], constraint: string): string | undefined =>
  semver.rsort(versions.filter((version) => !version.includes('+') && satisfies(version, constraint)))[0]
