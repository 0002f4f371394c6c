/** An index into the old list, the new one, or both where an item stays. */
export interface Pair {
  from?: number
  to?: number
}

/** Beyond this, two lists are told as one removed and one added. */
const MOST_CELLS = 4_000_000

/** Lines two lists up along their longest common subsequence. In each gap, what goes precedes what comes. */
export function align(before: readonly string[], after: readonly string[]): Pair[] {
  const shorter = Math.min(before.length, after.length)
  let [start, end] = [0, 0]
  while (start < shorter && before[start] === after[start]) start++
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++
  const [old, fresh] = [before.slice(start, before.length - end), after.slice(start, after.length - end)]

  const width = fresh.length + 1
  const fits = old.length * width <= MOST_CELLS
  const common = new Uint32Array(fits ? (old.length + 1) * width : 0)
  const at = (row: number, column: number): number => common[row * width + column] ?? 0
  for (let row = fits ? old.length - 1 : -1; row >= 0; row--)
    for (let column = fresh.length - 1; column >= 0; column--)
      common[row * width + column] =
        old[row] === fresh[column] ? at(row + 1, column + 1) + 1 : Math.max(at(row + 1, column), at(row, column + 1))

  const pairs: Pair[] = Array.from({ length: start }, (_, index) => ({ from: index, to: index }))
  for (let [row, column] = [0, 0]; row < old.length || column < fresh.length; ) {
    if (old[row] === fresh[column]) pairs.push({ from: start + row++, to: start + column++ })
    else if (row < old.length && (column === fresh.length || at(row + 1, column) >= at(row, column + 1)))
      pairs.push({ from: start + row++ })
    else pairs.push({ to: start + column++ })
  }
  for (let left = end; left > 0; left--) pairs.push({ from: before.length - left, to: after.length - left })
  return pairs
}
