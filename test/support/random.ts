import fc from 'fast-check'

export interface Dice {
  below(limit: number): number
  chance(percent: number): boolean
  pick<T>(items: readonly T[]): T
}

/** Dice that always fall the same way for one seed. */
export function dice(seed: number): Dice {
  const rolls = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 2000 })
  function below(limit: number): number {
    const roll = rolls.pop()
    if (roll === undefined) throw new Error(`seed ${seed} has used all its rolls`)
    return roll % limit
  }
  function pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new Error('there is nothing to pick from')
    return items[below(items.length)] as T
  }
  return { below, chance: (percent) => below(100) < percent, pick }
}
