import fc from 'fast-check'

/** Dice that always fall the same way for one seed. */
export function dice(seed) {
  const rolls = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 2000 })
  const below = (limit) => rolls.pop() % limit
  return { below, chance: (percent) => below(100) < percent, pick: (items) => items[below(items.length)] }
}
