// What a plan says of a release is what its apply writes. Each seed is a generated chart, installed and then upgraded.
//
//   CHART_SEEDS=1-200   the seeds to run
//   SEEDS_AT_ONCE=2     how many run side by side
import fs from 'node:fs'
import path from 'node:path'
import { afterAll, expect, test, vi } from 'vitest'
import { generatedChart } from '../support/differential/charts.ts'
import { Lab } from '../support/differential/lab.ts'
import { seedsIn } from '../support/differential/scenario.ts'
import { configMap } from '../support/hcl.ts'
import { DIST, execute, stack } from '../support/project.ts'
import { snapshot, wrongAbout } from '../support/written.ts'

const lab = new Lab()
afterAll(() => lab.close())
vi.setConfig({ maxConcurrency: Number(process.env.SEEDS_AT_ONCE ?? 2) })

async function trySeed(seed) {
  const blocks = stack.name === 'terraform-1.5'
  const { name, files, handEdits, collections, flags } = generatedChart(seed, { blocks })
  const cluster = await lab.cluster()
  const [cwd, planJson, review] = ['root', 'plan.json', 'review.json'].map((each) => path.join(lab.folder, name, each))
  await lab.install(blocks || seed % 2 ? ['helm', 'kubernetes'] : ['helm'], cwd)
  fs.renameSync(path.join(cwd, 'main.tf'), path.join(cwd, 'versions.tf'))
  await cluster.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } })
  await cluster.create({ ...configMap('seed', { word: 'found' }), metadata: { name: 'seed', namespace: name } })

  const run = async (...args) => {
    const words = [path.join(DIST, 'cli.js'), ...args, '--binary', stack.binaryPath, '--lockfile', 'readonly', ...flags]
    const env = { ...lab.env, KUBE_CONFIG_PATH: cluster.kubeconfig }
    const { code, output } = await execute(process.execPath, words, { cwd, env })
    expect(code, output).toBe(0)
    expect(output).not.toMatch(/hidden-|aGlkZGVu|could not be rehearsed/)
    return output
  }
  const ownObjects = async () =>
    new Map([...(await snapshot(cluster, collections))].filter(([id]) => new RegExp(`${name}\\D`).test(id)))

  for (const side of ['old', 'new']) {
    fs.rmSync(path.join(cwd, 'chart'), { recursive: true, force: true })
    for (const [file, text] of Object.entries(files[side])) {
      fs.mkdirSync(path.dirname(path.join(cwd, file)), { recursive: true })
      fs.writeFileSync(path.join(cwd, file), text)
    }
    for (const edit of side === 'new' ? handEdits : [])
      expect((await cluster.request(edit.patch ? 'PATCH' : 'DELETE', edit.path, edit.patch)).status).toBe(200)
    const shown = await run('plan', '--plan-json', planJson, '--report', review)
    const before = await ownObjects()
    await run('apply', '--auto-approve', '--reviewed', review)
    const wrong = wrongAbout(JSON.parse(fs.readFileSync(planJson, 'utf8')).object_changes, before, await ownObjects())
    expect(
      wrong.filter((line) => !line.endsWith('did not get the planned data.random')),
      shown,
    ).toEqual([])
  }
}

for (const seed of seedsIn(process.env.CHART_SEEDS ?? '1-2')) test.concurrent(`chart ${seed}`, () => trySeed(seed))
