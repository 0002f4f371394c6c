// npm run bench -- [speed] [scale] [documents]. With no name, all three. docs/benchmarks.md has the method.
import os from 'node:os'
import { markdownTable } from 'markdown-table'

const SUITES = ['speed', 'scale', 'documents']
const asked = process.argv.slice(2)
if (asked.some((name) => !SUITES.includes(name))) {
  console.error(`The benchmarks are: ${SUITES.join(', ')}.`)
  process.exit(1)
}

console.log(`${os.availableParallelism()} cores of ${os.cpus()[0].model}, Node ${process.versions.node}`)
for (const name of asked.length > 0 ? asked : SUITES) {
  const { default: run } = await import(`./${name}.mjs`)
  console.log(`\n${markdownTable(await run(), { alignDelimiters: false })}`)
}
