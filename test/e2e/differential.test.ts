// Splitting an apply must not change its outcome. Each seed is a generated configuration and an edit of it.
//
//   SEEDS=1-200,1001-1300   the seeds to run; those up to 1000 use a cluster and real CRDs
//   SEEDS_LEDGER=FILE       keeps the results there, and skips the seeds that have passed
//   SEEDS_REVIEWED=1        binds every apply to a review, and not only some
//   SEEDS_CROWDED=1         gives every root on a cluster enough manifests for the provider pool to grow, and not only some
//   SEEDS_AT_ONCE=2         how many run side by side
//   SEEDS_MINUTES=10        starts no seed after that long
import { afterAll, describe, expect, test, vi } from 'vitest'
import { messageOf } from '../../src/model/failure.ts'
import { filesOf } from '../support/differential/files.ts'
import { Lab } from '../support/differential/lab.ts'
import { Ledger } from '../support/differential/ledger.ts'
import type { Scenario } from '../support/differential/model.ts'
import { scenario, seedsIn } from '../support/differential/scenario.ts'
import { Site } from '../support/differential/site.ts'
import { FEWEST_TO_JUDGE, tally } from '../support/differential/tally.ts'
import { runTrial } from '../support/differential/trial.ts'
import { stack } from '../support/project.ts'

const { SEEDS = '3,92,1001-1009', SEEDS_LEDGER, SEEDS_AT_ONCE = '2', SEEDS_MINUTES = 'Infinity' } = process.env
const seeds = seedsIn(SEEDS)
const isRecent = stack.name !== 'terraform-1.5'
const scenarios = seeds.map((seed) => scenario(seed, { ephemeral: isRecent, removed: stack.name === 'terraform' }))

const lastStart = Date.now() + Number(SEEDS_MINUTES) * 60_000
const lab = new Lab()
const ledger = new Ledger(SEEDS_LEDGER)
afterAll(() => lab.close())
vi.setConfig({ maxConcurrency: Number(SEEDS_AT_ONCE), testTimeout: 900_000 })

const listing = (made: Scenario): string =>
  (['before', 'after'] as const)
    .map((side) => `# ${side}\n${filesOf(made, side)[made.home ? 'stack/main.tf' : 'main.tf']}`)
    .join('\n')

/** The two sides of a failed assertion, which its message cuts short. */
const comparisonIn = (error: unknown): object =>
  error instanceof Error && 'actual' in error && 'expected' in error
    ? { actual: error.actual, expected: error.expected }
    : {}

async function trySeed(made: Scenario): Promise<void> {
  const { seed, onCluster, edits } = made
  const site = new Site(lab, made)
  const startedAt = Date.now()
  const facts = (): Parameters<Ledger['add']>[0] => ({
    seed,
    onCluster,
    edits,
    seconds: (Date.now() - startedAt) / 1000,
  })
  try {
    const findings = await runTrial(site)
    ledger.add({ ...facts(), findings })
  } catch (error) {
    ledger.add({ ...facts(), error: messageOf(error), ...comparisonIn(error) })
    console.error(listing(made))
    throw error
  } finally {
    await site.close()
  }
}

describe('an apply ends as a plain one does, or stops before harm', () => {
  for (const made of scenarios)
    test.concurrent(`seed ${made.seed}: ${made.edits.join('; ')}`, { skip: ledger.hasPassed(made.seed) }, ({ skip }) =>
      Date.now() > lastStart ? skip('out of time') : trySeed(made),
    )
})

test.runIf(seeds.length >= FEWEST_TO_JUDGE)('most seeds reach two phases, and some stop', () => {
  const { lines, outOfBounds } = tally(ledger.resultsOf(seeds))
  console.log(lines.join('\n'))
  expect(outOfBounds).toEqual([])
})
