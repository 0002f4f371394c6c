// A scenario's root module and objects, and the two ways to apply them.
import fs from 'node:fs'
import path from 'node:path'
import type { Report } from '../../../src/model/report.ts'
import { DIST, execute, stack } from '../project.ts'
import { addressOf, type Files, filesOf, importing, providersOf } from './files.ts'
import type { Lab } from './lab.ts'
import type { Mishap, Scenario } from './model.ts'
import { crdsOf, objectOf } from './objects.ts'
import { withOperators } from './operators.ts'
import type { Observation } from './outcome.ts'
import { readInstances, taint } from './state.ts'
import { Tenant } from './tenant.ts'

export interface Exit {
  code: number
  output: string
}

export interface ProductRun extends Exit {
  report: Report
  reportFile: string
  /** The objects whose operator went before it could finalize them. */
  abandoned: string[]
}

export class Site {
  readonly scenario: Scenario
  readonly folder: string
  readonly #lab: Lab
  readonly #root: string
  readonly #state: string
  readonly #log: string
  #tenant?: Tenant
  #runs = 0

  constructor(lab: Lab, scenario: Scenario) {
    this.scenario = scenario
    this.folder = path.join(lab.folder, scenario.name)
    this.#lab = lab
    this.#root = path.join(this.folder, 'root')
    this.#state = path.join(this.#root, 'terraform.tfstate')
    this.#log = path.join(this.folder, 'log')
  }

  /** Applies the first configuration and makes the edit. Returns a function that brings this moment back. */
  async open(): Promise<() => Promise<void>> {
    const { scenario } = this
    for (const folder of [this.#log, path.join(this.folder, 'tmp')]) fs.mkdirSync(folder, { recursive: true })
    await this.#lab.install(providersOf(scenario), this.#root)
    if (scenario.onCluster) this.#tenant = new Tenant(await this.#lab.cluster(), scenario.name)
    await this.#tenant?.open()
    if (scenario.before.length > 0) {
      await this.#configure('before')
      const { code, output } = await this.applyPlainly('before')
      if (code !== 0) throw new Error(`The first configuration does not apply:\n${output}`)
      await this.#tenant?.disown()
    }
    await this.#configure('after')
    for (const mishap of scenario.mishaps) await this.#suffer(mishap)
    this.#clearLog()
    const [records, state] = [await this.#tenant?.save(), fs.existsSync(this.#state) && fs.readFileSync(this.#state)]
    return async () => {
      if (records) await this.#tenant?.restore(records)
      if (state) fs.writeFileSync(this.#state, state)
      else fs.rmSync(this.#state, { force: true })
      this.#clearLog()
    }
  }

  async close(): Promise<void> {
    await this.#tenant?.close()
    fs.rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 })
  }

  write(files: Files): void {
    for (const [name, text] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(path.join(this.#root, name)), { recursive: true })
      fs.writeFileSync(path.join(this.#root, name), text)
    }
  }

  /** One apply by the engine alone, which it can make because the CRDs are put there first. */
  async applyPlainly(side: 'before' | 'after', flags: readonly string[] = []): Promise<Exit> {
    const { scenario } = this
    const imports: string[] = []
    for (const node of scenario[side].filter(({ role }) => role === 'installer')) {
      const crds = crdsOf(node, scenario.name)
      // A release and kubectl_manifest take over a CRD that exists. kubernetes_manifest must import it.
      for (const crd of (await this.#tenant?.provide(crds)) ?? []) {
        const address = `${addressOf(scenario, node)}["${node.definitions?.[crds.indexOf(crd)]?.kind}"]`
        const id = `apiVersion=${crd.apiVersion},kind=${crd.kind},name=${crd.metadata.name}`
        if (node.type === 'kubernetes_manifest') imports.push(importing(address, id))
      }
    }
    this.write({ 'crds.tf': imports.join('\n') })
    const applying = this.#engine('apply', '-auto-approve', '-var=plain=true', ...flags)
    const { result } = await withOperators(this.#tenant?.cluster, scenario, applying)
    fs.rmSync(path.join(this.#root, 'crds.tf'))
    return result
  }

  async runProduct(command: 'plan' | 'apply', flags: readonly string[]): Promise<ProductRun> {
    const reportFile = path.join(this.folder, `report-${++this.#runs}.json`)
    const fixed = [
      '--binary',
      stack.binaryPath,
      '--lockfile',
      'readonly',
      '--wait-timeout',
      '20s',
      '--report',
      reportFile,
    ]
    const approval = command === 'apply' ? ['--auto-approve'] : []
    const running = this.#execute(process.execPath, [
      path.join(DIST, 'cli.js'),
      command,
      ...fixed,
      ...approval,
      ...flags,
    ])
    const { result, abandoned } = await withOperators(this.#tenant?.cluster, this.scenario, running)
    if (!fs.existsSync(reportFile)) throw new Error(`The run left no report:\n${result.output}`)
    return { ...result, abandoned, reportFile, report: JSON.parse(fs.readFileSync(reportFile, 'utf8')) }
  }

  async observe(): Promise<Observation> {
    const logs = fs.readdirSync(this.#log).map((name) => [name, fs.readFileSync(path.join(this.#log, name), 'utf8')])
    return {
      instances: readInstances(this.#state),
      objects: (await this.#tenant?.objects()) ?? [],
      provisioners: Object.fromEntries(logs),
    }
  }

  async #configure(side: 'before' | 'after'): Promise<void> {
    const files = filesOf(this.scenario, side)
    this.write(files)
    // The product's own init fetches the modules of the edit.
    if (side === 'before' && /^module "/m.test(files['main.tf'] ?? '')) await this.#engine('get')
  }

  async #suffer({ kind, node }: Mishap): Promise<void> {
    if (kind === 'tainted') return taint(this.#state, addressOf(this.scenario, node))
    const object = objectOf(node, this.scenario.name, { value: 'by hand' })
    const cluster = await this.#lab.cluster()
    if (kind === 'deleted') await cluster.remove(object)
    else if (kind === 'altered') await cluster.patch(object, { data: object.data })
    else await cluster.create(object)
  }

  #clearLog(): void {
    for (const name of fs.readdirSync(this.#log)) fs.rmSync(path.join(this.#log, name))
  }

  #engine(command: string, ...flags: string[]): Promise<Exit> {
    return this.#execute(stack.binaryPath, [command, '-no-color', ...flags])
  }

  #execute(file: string, args: string[]): Promise<Exit> {
    const env = {
      ...this.#lab.env,
      TMPDIR: path.join(this.folder, 'tmp'),
      KUBE_CONFIG_PATH: this.#tenant?.cluster.kubeconfig,
    }
    return execute(file, args, { cwd: this.#root, env })
  }
}
