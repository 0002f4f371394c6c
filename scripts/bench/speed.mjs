// The product beside the commands that an expert would write, taking turns.
import { setTimeout as sleep } from 'node:timers/promises'
import { enforce } from './limits.mjs'
import { median, onWorkbench, seconds } from './workbench.mjs'
import { WORKS } from './works.mjs'

/** A step is the engine's arguments, a pause in milliseconds, or a function. */
async function byHand(bench, steps) {
  for (const step of steps) {
    if (typeof step === 'number') await sleep(step)
    else await (Array.isArray(step) ? bench.engine(...step) : step())
  }
}

const TIMERS = {
  hand: (bench) => (steps) => seconds(() => byHand(bench, steps)),
  product:
    (bench) =>
    (_steps, ...args) =>
      seconds(() => bench.product(...args)),
}

/** The side that goes first changes with each round, so that a machine that warms or tires favours neither. */
async function takeTurns(work, { name, rounds = work.rounds, productOnly }, withBench) {
  const order = Array.from({ length: rounds }, (_, round) => (round % 2 ? ['product', 'hand'] : ['hand', 'product']))
  const times = { hand: [], product: [] }
  for (const [number, side] of order.flat().entries()) {
    if (productOnly && side === 'hand') continue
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

function shown(times) {
  const range = times.length > 1 ? ` (${Math.min(...times).toFixed(1)} to ${Math.max(...times).toFixed(1)})` : ''
  return `${median(times).toFixed(1)} s${range}`
}

const rowOf = (work) => async (options) => {
  const { name, productOnly } = options
  const { hand, product } = await timeWork(work, options)
  if (productOnly) return [`\`${name}\``, work.title, '', shown(product), '', `${work.limit}x`]
  const ratio = median(product) / median(hand)
  enforce(name, ratio, work.limit, 'x')
  return [`\`${name}\``, work.title, shown(hand), shown(product), `${ratio.toFixed(2)}x`, `${work.limit}x`]
}

export const speed = {
  header: ['Row', 'Work', 'By hand', 'tf-crd-apply', 'Ratio', 'Limit'],
  rows: Object.fromEntries(Object.entries(WORKS).map(([name, work]) => [name, rowOf(work)])),
}
