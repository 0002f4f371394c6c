// npm run bench -- [PART...] [--rows A,B] [--rounds N] [--product-only]. docs/benchmarks.md has the method.
import os from 'node:os'
import { parseArgs } from 'node:util'
import { markdownTable } from 'markdown-table'
import { documents } from './documents.mjs'
import { breaches } from './limits.mjs'
import { pool } from './pool.mjs'
import { releases } from './releases.mjs'
import { scale } from './scale.mjs'
import { speed } from './speed.mjs'
import { verdict } from './verdict.mjs'

/** Each has a `header`, and `rows` by name. A row is a function that gives its cells. */
const PARTS = { speed, pool, scale, releases, verdict, documents }

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rows: { type: 'string' }, rounds: { type: 'string' }, 'product-only': { type: 'boolean' } },
})
const rounds = values.rounds === undefined ? undefined : Number(values.rounds)
const askedRows = values.rows?.split(',')
const askedParts = positionals.length > 0 ? positionals : Object.keys(PARTS)
const rowsOf = (part) => Object.keys(PARTS[part]?.rows ?? {})

const isUnderstood =
  (rounds === undefined || (Number.isInteger(rounds) && rounds > 0)) &&
  askedParts.every((part) => rowsOf(part).length > 0) &&
  (askedRows ?? []).every((row) => askedParts.flatMap(rowsOf).includes(row))
if (!isUnderstood) {
  console.error('Usage: npm run bench -- [PART...] [--rows A,B] [--rounds N] [--product-only]')
  for (const part of Object.keys(PARTS)) console.error(`  ${part}: ${rowsOf(part).join(', ')}`)
  process.exit(1)
}

console.log(`${os.availableParallelism()} cores of ${os.cpus()[0].model}, Node ${process.versions.node}`)
for (const part of askedParts) {
  const { header, rows } = PARTS[part]
  const table = [header]
  for (const name of rowsOf(part).filter((row) => askedRows?.includes(row) ?? true)) {
    try {
      table.push(await rows[name]({ name, rounds, productOnly: values['product-only'] }))
      console.error(table.at(-1).join(' | '))
    } catch (error) {
      breaches.push(`${name}: ${error.message}`)
    }
  }
  if (table.length > 1) console.log(`\n${markdownTable(table, { alignDelimiters: false })}\n`)
}
for (const breach of breaches) console.error(`Error: ${breach}`)
if (breaches.length > 0) process.exitCode = 1
