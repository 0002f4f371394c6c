// Makes a small configuration, and an edit of it, from a seed.
import { type Dice, dice } from '../random.ts'
import { newDraft, type Setting } from './draft.ts'
import { EDITS, type Edit } from './edits.ts'
import type { Abilities, Scenario } from './model.ts'

/** Seeds up to this one use a cluster and real CRDs. */
export const LAST_ON_CLUSTER = 1000

/** `1-3,7` gives 1, 2, 3 and 7. */
export const seedsIn = (ranges: string): number[] =>
  ranges.split(',').flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map(Number)
    return Array.from({ length: last - first + 1 }, (_, index) => first + index)
  })

type Named = [name: string, edit: Edit]

const agree = (one: Partial<Setting> = {}, other: Partial<Setting> = {}): boolean =>
  Object.entries(one).every(([key, value]) => !(key in other) || other[key as keyof Setting] === value)

/** Consecutive seeds take the edits in turn, so that any range covers them evenly. Some add a second, harmless one. */
function chooseEdits(roll: Dice, seed: number, onCluster: boolean): Named[] {
  const possible = Object.entries(EDITS).filter(([, edit]) => onCluster || !edit.clusterOnly)
  const first = possible[seed % possible.length] as Named
  const others = possible.filter(
    ([name, edit]) => name !== first[0] && !edit.clusterOnly && agree(edit.needs, first[1].needs),
  )
  return roll.chance(onCluster ? 30 : 60) ? [first, roll.pick(others)] : [first]
}

function chooseSetting(roll: Dice, onCluster: boolean, needs: Partial<Setting>): Setting {
  const upgraded = needs.upgraded ?? roll.chance(60)
  if (!onCluster) return { installer: 'terraform_data', upgraded, lack: 'kind', delivery: undefined }
  const installer =
    needs.installer ??
    roll.pick([
      'kubernetes_manifest',
      'kubernetes_manifest',
      'kubernetes_manifest',
      'kubectl_manifest',
      'helm_release',
    ] as const)
  const lack = upgraded ? roll.pick(['kind', 'kind', 'kind', 'field', 'version'] as const) : 'kind'
  const delivery = installer === 'helm_release' && !upgraded && roll.chance(40) ? 'crds folder' : undefined
  return { installer, upgraded, lack, delivery, ...needs }
}

export function scenario(seed: number, abilities: Abilities): Scenario {
  const roll = dice(seed)
  const onCluster = seed <= LAST_ON_CLUSTER
  const edits = chooseEdits(roll, seed, onCluster)
  const setting = chooseSetting(roll, onCluster, Object.assign({}, ...edits.map(([, { needs }]) => needs)))
  const draft = newDraft(roll, onCluster, setting, abilities)
  for (const [, edit] of edits) edit.make(draft)
  const { slots, mishaps, replace, forgotten, mayStop, mustStop } = draft
  return {
    seed,
    name: `seed${seed}`,
    onCluster,
    edits: edits.map(([name]) => name),
    home: roll.chance(25) ? roll.pick(['once', 'count', 'for_each'] as const) : undefined,
    before: slots.flatMap(({ before }) => before ?? []),
    after: slots.flatMap(({ after }) => after ?? []),
    mishaps,
    replace,
    forgotten,
    mayStop,
    mustStop,
    allowsEarlyDestroy: roll.chance(50),
    reviewed: roll.chance(35) || Boolean(process.env.SEEDS_REVIEWED),
    crowded: onCluster && (seed % 5 === 3 || Boolean(process.env.SEEDS_CROWDED)),
  }
}
