export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)]

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

export const uniqueBy = <T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] =>
  [...groupBy(items, keyOf).values()].flatMap((group) => group.slice(0, 1))

/** The starting items and all that `next` leads to from them. */
export function closure<T>(start: Iterable<T>, next: (item: T) => Iterable<T>): Set<T> {
  const found = new Set(start)
  for (const item of found) for (const other of next(item)) found.add(other)
  return found
}

/** Computes a value for each key at most once. */
export function memoize<K, V>(compute: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>()
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key))
    return known.get(key) as V
  }
}

/** Computes a value when it is first asked for. */
export const lazy = <V>(compute: () => V): (() => V) => memoize<void, V>(compute)
