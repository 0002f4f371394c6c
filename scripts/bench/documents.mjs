// Counts one body of 4 KB documents, in a process of its own for each size, so that its peak memory is its own.
import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { importSource } from '../build/bundle.mjs'

const self = fileURLToPath(import.meta.url)

async function countOnce(count) {
  const { countBody } = await importSource('src/documents/count.ts')
  const items = Array.from(
    { length: 71 },
    (_, index) => `  - name: item-${index}\n    value: "abc def ${index}"\n    n: [1, 2]\n`,
  ).join('')
  const body = Array.from(
    { length: count },
    (_, index) => `apiVersion: v1\nkind: Thing\nmetadata:\n  name: n${index}\nspec:\n${items}`,
  ).join('---\n')
  const startedAt = performance.now()
  const { objects } = countBody(body)
  const elapsed = (performance.now() - startedAt) / 1000
  return [
    String(objects.length),
    `${(body.length / 1e6).toFixed(0)} MB`,
    `${elapsed.toFixed(1)} s`,
    `${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MB`,
  ]
}

const rowOf = (count) => () => JSON.parse(execFileSync(process.execPath, [self, String(count)]))

export const documents = {
  header: ['Documents', 'YAML', 'Time', 'Peak memory'],
  rows: Object.fromEntries([1250, 2500, 5000, 10_000].map((count) => [`documents-${count}`, rowOf(count)])),
}

if (process.argv[1] === self) console.log(JSON.stringify(await countOnce(Number(process.argv[2]))))
