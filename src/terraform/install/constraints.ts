import semver from 'semver'

const TERM = /^(=|!=|>=|<=|>|<|~>)?\s*v?(\d+(?:\.\d+){0,2})(-[\w.-]+)?$/

/**
 * One term of the engine's constraint syntax as an npm range. A bare `1.9` means the newest 1.9, as version managers
 * have it.
 */
function rangeOf(term: string): string | undefined {
  if (term === 'latest' || term === 'latest-stable') return '*'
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

/** The one version that a constraint names, if it names only one. */
export function exactVersion(constraint: string): string | undefined {
  const parsed = semver.parse(constraint.replace(/^=\s*/, ''))
  return parsed ? [parsed.version, parsed.build.join('.')].filter(Boolean).join('+') : undefined
}

/** Which versions a constraint allows. Besides the engine's syntax, it may be one of the words of tfenv and tenv. */
function predicateOf(constraint: string): ((version: string) => boolean) | undefined {
  if (constraint === 'latest-pre') return () => true
  const pattern = /^(?:latest|min):(.*)/.exec(constraint)?.[1]
  if (pattern !== undefined) {
    try {
      const expression = new RegExp(pattern)
      return (version) => expression.test(version)
    } catch {
      return undefined
    }
  }
  const exact = exactVersion(constraint)
  if (exact?.includes('+')) return (version) => version === exact
  const ranges = rangesOf(constraint)
  if (!ranges.every((range) => range !== undefined)) return undefined
  return (version) => ranges.every((range) => semver.satisfies(version, range))
}

export const isConstraint = (text: string): boolean => predicateOf(text) !== undefined

export const satisfies = (version: string, constraint: string): boolean => predicateOf(constraint)?.(version) ?? false

/** Whether only the list of releases can tell which version is meant. */
export const needsIndex = (constraint: string): boolean => /^(latest|min:)/.test(constraint)

export interface ReleaseChoice {
  constraint: string
  /** Take the oldest release that fits, not the newest. */
  oldest?: boolean
  /** The constraint to try when no release fits the first. */
  otherwise?: string
}

/** Builds such as `1.9.0+ent` are other products, which are installed only by their full name. */
export function chooseRelease(versions: readonly string[], choice: ReleaseChoice): string | undefined {
  const { constraint, oldest = constraint.startsWith('min:'), otherwise } = choice
  const fitting = versions.filter((each) => semver.valid(each) && !each.includes('+') && satisfies(each, constraint))
  if (fitting.length === 0 && otherwise) return chooseRelease(versions, { constraint: otherwise, oldest })
  return semver.sort(fitting).at(oldest ? 0 : -1)
}
