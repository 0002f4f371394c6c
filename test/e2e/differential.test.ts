// Splitting an apply must not change its outcome. SEEDS=1-100,1001-1300 runs more than the few that CI does.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { startCluster } from '../../scripts/stack/cluster.mjs'
import { withObjects } from '../support/cluster.ts'
import { Project, stack } from '../support/project.ts'
import { addressOf, definition, LAST_ON_CLUSTER, render, scenario } from '../support/scenario.ts'

const seeds = (process.env.SEEDS ?? '1-3,1001-1006').split(',').flatMap((range) => {
  const [first, last = first] = range.split('-').map(Number)
  return Array.from({ length: last - first + 1 }, (_, index) => first + index)
})

let cluster: ReturnType<typeof withObjects>
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tca-'))
beforeAll(async () => {
  cluster = withObjects(await startCluster(stack.clusterBin, folder, { audit: false }))
})
afterAll(() => {
  cluster?.stop()
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
})

class Side extends Project {
  static async create(name, { before, after }) {
    const side = Object.assign(new Side(cluster), { name })
    fs.mkdirSync(side.path('log'))
    await cluster.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } })
    onTestFinished(() => Promise.allSettled(['Gadget', 'Widget'].map((kind) => cluster.remove(definition(kind, name)))))
    side.configure(render(before, name))
    await side.plainApply()
    side.original = await side.identities()
    side.configure(render(after, name))
    return side
  }

  async objects() {
    const lists = [`/api/v1/namespaces/${this.name}/configmaps`, `/apis/${this.name}.test/v1/widgets`]
    return (await Promise.all(lists.map((url) => cluster.request('GET', url)))).flatMap(({ body }) => body.items ?? [])
  }

  /** What tells an object, or a resource outside the cluster, from its replacement. */
  async identities() {
    const outside = Object.entries(this.state()).filter(([address]) =>
      /^(random_id|random_pet|terraform_data)\./.test(address),
    )
    return new Map([
      ...outside.map(([address, { id }]) => [id, address]),
      ...(await this.objects()).map(({ metadata }) => [metadata.uid, metadata.name]),
    ])
  }

  async outcome() {
    const logs = fs.readdirSync(this.path('log')).map((name) => [name, fs.readFileSync(this.path('log', name), 'utf8')])
    return {
      state: Object.fromEntries(
        Object.entries(this.state()).map(([address, { id, output }]) => [
          address,
          { output, kept: this.original.has(id) },
        ]),
      ),
      objects: (await this.objects()).map(({ metadata, data, spec }) => ({
        name: metadata.name,
        data,
        spec,
        kept: this.original.has(metadata.uid),
      })),
      provisioners: Object.fromEntries(logs),
    }
  }
}

/** No option allows a replacement in the wrong order, and no plan can record a move that sits behind unknown keys. */
const isDeadEnd = ({ message = '' }) =>
  /inherits create_before_destroy|^Pending moves.*\n.*Invalid for_each/.test(message) &&
  message.endsWith('Nothing was changed.')

test.for(seeds)('seed %i ends as a plain apply does, or stops before harm', async (seed, { skip }) => {
  const made = scenario(seed)
  const [phased, plain] = await Promise.all([Side.create(`phased${seed}`, made), Side.create(`plain${seed}`, made)])
  if (seed <= LAST_ON_CLUSTER) await cluster.create(definition('Widget', plain.name))
  const wait = ['--wait-timeout', '20s']
  let [run, reference] = await Promise.all([
    phased.run('apply', wait),
    plain.plain('init').then(() => plain.plain('apply', '-auto-approve')),
  ])
  skip(reference.output.includes('Error: Cycle:'), 'the plain engine cannot apply this edit either')
  expect(reference.code, reference.output).toBe(0)

  if (run.report.status === 'failed') {
    const now = await phased.identities()
    const lost = [...phased.original].filter(([identity]) => !now.has(identity)).map(([, name]) => name)
    expect(lost, run.output).toEqual([])
    if (isDeadEnd(run)) return
    expect(run.report.failure.reason, run.output).toBe('early-destroy')
    const everything = [...made.before, ...made.after].flatMap((node) => ['--allow-early-destroy', addressOf(node)])
    run = await phased.run('apply', [...wait, ...everything])
    if (isDeadEnd(run)) return
  }
  expect(run.code, run.output).toBe(0)
  expect(await phased.outcome(), run.output).toEqual(await plain.outcome())
})
