// The product beside the commands that an expert would write, taking turns.
import { setTimeout as sleep } from 'node:timers/promises'
import { median, onWorkbench, seconds } from './workbench.mjs'
import { WORKS } from './works.mjs'

/** A step is the engine's arguments, or a pause in milliseconds. */
async function byHand(bench, steps) {
  for (const step of steps) await (typeof step === 'number' ? sleep(step) : bench.engine(...step))
}

const TIMERS = {
  hand: (bench) => (steps) => seconds(() => byHand(bench, steps)),
  product:
    (bench) =>
    (_steps, ...args) =>
      seconds(() => bench.product(...args)),
}

/** The side that goes first changes with each round, so that a machine that warms or tires favours neither. */
async function takeTurns(work, { name, rounds }, withBench) {
  const order = Array.from({ length: rounds }, (_, round) => (round % 2 ? ['product', 'hand'] : ['hand', 'product']))
  const times = { hand: [], product: [] }
  for (const [number, side] of order.flat().entries()) {
    const elapsed = await withBench((bench) => work.turn(bench, TIMERS[side](bench), number, side))
    times[side].push(elapsed)
    console.error(`${name}, ${side}: ${elapsed.toFixed(1)} s`)
  }
  return times
}

function timeWork(work, options) {
  if (!work.prepare) return takeTurns(work, options, onWorkbench)
  return onWorkbench(async (bench) => {
    await work.prepare(bench)
    return takeTurns(work, options, (use) => use(bench))
  })
}

const shown = (times) =>
  `${median(times).toFixed(1)} s (${Math.min(...times).toFixed(1)} to ${Math.max(...times).toFixed(1)})`

const rowOf = (work) => async (options) => {
  const { hand, product } = await timeWork(work, options)
  const ratio = (median(product) / median(hand)).toFixed(2)
  if (Number(ratio) > work.limit)
    console.error(`Warning: ${options.name} is ${ratio}x, over its limit of ${work.limit}x.`)
  return [work.title, shown(hand), shown(product), `${ratio}x`]
}

export const speed = {
  header: ['Work', 'By hand', 'tf-crd-apply', 'Ratio'],
  rows: Object.fromEntries(Object.entries(WORKS).map(([name, work]) => [name, rowOf(work)])),
}
