import fc from 'fast-check'
import { expect, test } from 'vitest'
import { logEvents } from '../../src/report/console.ts'
import { summaryOf } from '../../src/report/markdown.ts'
import { plainLog } from '../../src/report/terminal.ts'
import { World } from '../support/simulator.ts'

/** The core is what must not show. What surrounds it is what encoders rewrite. */
const secret = fc.record({
  core: fc.stringMatching(/^[A-Z][a-z0-9]{11}$/),
  parts: fc.array(fc.constantFrom('"', '\\', '<', '&', ' ', "'", '${', '%', 'é', '/', '+', '|', '`', 'x'), {
    minLength: 2,
    maxLength: 6,
  }),
})

const FORMS = [
  (text) => text,
  (text) => JSON.stringify(text),
  (text) => JSON.stringify(JSON.stringify({ password: text })),
  (text) => new URLSearchParams({ password: text }).toString(),
]

test('a secret of the plan is in no output, in whatever form the engine prints it', async () => {
  const property = fc.asyncProperty(
    secret,
    fc.constantFrom(...FORMS),
    fc.constantFrom('plan', 'apply'),
    async ({ core, parts }, form, command) => {
      const value = `${parts[0]}${core}${parts.slice(1).join('')}z`
      const encoded = Buffer.from(value).toString('base64')
      const text = `before ${form(value)} and ${encoded} after`
      const said = (severity) => ({ severity, summary: text, detail: text })
      const world = new World(
        {
          'helm_release.a': { action: 'create', brings: 'Widget' },
          'kubernetes_manifest.b': { action: 'create', uses: 'Widget', fails: [[said('error')]] },
        },
        {
          secrets: [value],
          warnings: [said('warning')],
          diff: `  # helm_release.a will be created\n  + resource "helm_release" "a" {\n      + note = ${text}\n    }\n`,
        },
      )
      const { outcome } = await world.run(command, '--debug', '--diff=full')
      let log = ''
      const print = logEvents(plainLog(false, (line) => (log += line)))
      for (const event of world.events) print(event)
      for (const output of [log, summaryOf(outcome, 60_000), JSON.stringify(outcome)]) {
        expect(output).toContain('***')
        expect(output).not.toContain(core)
        expect(output).not.toContain(encoded)
      }
    },
  )
  await fc.assert(property, { seed: 2026, numRuns: 100 })
})
