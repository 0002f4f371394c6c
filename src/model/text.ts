export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

/** `0.4s`, `41s`, `5m`, `2m 5s`. */
export function duration(seconds: number): string {
  if (seconds < 9.95) return `${seconds.toFixed(1)}s`
  const whole = Math.round(seconds)
  if (whole < 60) return `${whole}s`
  return `${Math.floor(whole / 60)}m${whole % 60 ? ` ${whole % 60}s` : ''}`
}

/** The first `limit` items, and then how many are left out. */
export const capped = (items: readonly string[], limit: number): string[] =>
  items.length > limit ? [...items.slice(0, limit), `and ${items.length - limit} more`] : [...items]

export const inline = (items: readonly string[], limit = 5): string => capped(items, limit).join(', ')

export const indented = (items: readonly string[], limit = 50): string =>
  capped(items, limit)
    .join('\n')
    .replace(/^(?=.)/gm, '  ')

/** One word for a POSIX shell, for commands that the user is told to run. */
export const shellWord = (text: string): string =>
  /^[\w./=:@-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`

const pairsOf = (text: string): Set<string> =>
  new Set([...text].map((_, index) => text.slice(index, index + 2).toLowerCase()))

/** The candidate that shares the most letter pairs with `text`, if it shares at least that part of them. */
export function mostAlike(text: string, candidates: readonly string[], least: number): string | undefined {
  const pairs = pairsOf(text)
  const scored = candidates.map((candidate) => {
    const others = pairsOf(candidate)
    return { candidate, score: (2 * [...pairs].filter((pair) => others.has(pair)).length) / (pairs.size + others.size) }
  })
  return scored.filter(({ score }) => score >= least).sort((a, b) => b.score - a.score)[0]?.candidate
}
