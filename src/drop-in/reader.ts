import * as v from 'valibot'
import type { Settings } from '../model/settings.ts'
import { chooseEngine } from '../setup/choose-engine.ts'
import type { Host } from '../setup/host.ts'
import { readInputs } from '../setup/inputs.ts'
import { Arguments } from '../terraform/arguments.ts'
import type { EngineIdentity } from '../terraform/identity.ts'
import { engineEnvironment, inheritedFlags } from '../terraform/inherited.ts'
import { Runner } from '../terraform/runner.ts'
import type { SavedPlan } from './saved-plan.ts'

const Snapshot = v.fallback(
  v.nullable(v.object({ lineage: v.pipe(v.string(), v.nonEmpty()), serial: v.number() })),
  null,
)
const Outputs = v.record(v.string(), v.looseObject({ sensitive: v.boolean() }))

export type Outputs = v.InferOutput<typeof Outputs>

/** The real engine, for the commands that only read, before and after a run. */
export class Reader {
  readonly identity: EngineIdentity
  readonly args: Arguments
  readonly runner: Runner

  private constructor(identity: EngineIdentity, args: Arguments, runner: Runner) {
    this.identity = identity
    this.args = args
    this.runner = runner
  }

  static async open(settings: Settings, host: Host, scratch: string): Promise<Reader> {
    const { program, identity } = await chooseEngine(settings, host, scratch)
    const place = { cwd: settings.workingDirectory, env: engineEnvironment(host.env), signal: host.signal }
    const inputs = await readInputs(settings, inheritedFlags(host.env, settings.destroy), identity.name, scratch)
    const runner = new Runner({ program, identity, ...place, fileNames: inputs.fileNames, onSlow() {}, onDebug() {} })
    return new Reader(identity, new Arguments(settings, inputs, identity), runner)
  }

  /** Which snapshot of the state is the latest. */
  state(): Promise<SavedPlan['state']> {
    return this.runner.json(this.args.statePull(), (json) => (json === undefined ? undefined : v.parse(Snapshot, json)))
  }

  /** The root module's outputs, without the values of those that are sensitive. */
  async outputs(): Promise<Outputs> {
    const all = await this.runner.json(this.args.output(), (json) => (v.is(Outputs, json) ? json : undefined))
    return Object.fromEntries(
      Object.entries(all).map(([name, output]) => [name, output.sensitive ? { ...output, value: undefined } : output]),
    )
  }

  /** The same, as the engine prints them after an apply. */
  outputsText(): Promise<string> {
    return this.runner.text(this.args.output().with(1, '-no-color'), 'apply-failed')
  }
}
