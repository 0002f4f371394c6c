import { messageOf } from '../../model/failure.ts'
import { type Room, shouldGrow } from './growth.ts'
import { type Answer, type Call, isAbout, methodOf, UNAVAILABLE } from './grpc.ts'
import type { ProviderProcess } from './provider-process.ts'

/** Where processes come from. */
export interface Supply {
  /** A process that nobody has configured. It answers whatever needs no configuration, for every connection. */
  spare(): Promise<ProviderProcess>
  /** Takes the spare process for good, or starts another. */
  take(): Promise<ProviderProcess>
  /** Starts a further copy for a configuration. */
  add(): Promise<ProviderProcess>
  room(): Room
  /** Differs once the same configuration may lead to another cluster. */
  stamp(configuration: Call): string
  /** The types of resource whose calls share one rate limit. All others stay on the first process. */
  limitedTypes: readonly string[]
  debug(text: string): void
}

interface Member {
  process: ProviderProcess
  calls: number
  usedAt: number
  retirement?: NodeJS.Timeout
}

/** A call that changes nothing, and the size of its answer. The bytes would not do: a map's keys come in any order. */
interface Sample {
  call: Call
  size: number
}

const WRITE = 'ApplyResourceChange'
const REQUESTS = ['ReadResource', 'ReadDataSource', 'ImportResourceState', WRITE]
const SPREAD = [...REQUESTS, 'UpgradeResourceState', 'PlanResourceChange']
/** Calls that change nothing, and leave nothing in the process for a later call. */
const REPEATABLE = /^(Get|Validate|Upgrade|Read|Plan|Import|Move|CallFunction)/
/** The engine never says when it is done with a configuration. */
const IDLE_MS = 10_000

const asksForSchemas = (call: Call): boolean => /Schemas?$/.test(methodOf(call))

const answerOf = (process: ProviderProcess, call: Call): Promise<Answer> =>
  asksForSchemas(call) ? process.schema(call) : process.call(call)

const processDied = (call: Call, answer: Answer): boolean => answer === UNAVAILABLE && !call.cancelled?.aborted

/** Serves one connection of the engine, which is one provider configuration. */
export class Dispatcher {
  readonly #supply: Supply
  readonly #schemaCalls: Call[] = []
  /** The configuration, then the latest call of each kind. */
  readonly #samples = new Map<string, Sample>()
  readonly #requests = new Set<{ sentAt: number }>()
  #members: Member[] = []
  #leadsElsewhere?: () => boolean
  #firstAnswerAt?: number
  #starting = 0
  #made = 0
  #mayGrow = true

  constructor(supply: Supply) {
    this.#supply = supply
  }

  async answer(call: Call): Promise<Answer> {
    const method = methodOf(call)
    if (asksForSchemas(call)) this.#schemaCalls.push(call)
    const isConfigured = this.#samples.size > 0
    if (!isConfigured)
      return /^Configure(Provider)?$/.test(method) ? this.#configure(call) : answerOf(await this.#supply.spare(), call)
    if (method.startsWith('Stop')) return this.#stop(call)
    const answer = await this.#route(call)
    // A process may have run out of memory. There is one retry only, as the call itself may be what crashes it.
    return processDied(call, answer) && REPEATABLE.test(method) ? this.#route(call) : answer
  }

  close(): void {
    this.#mayGrow = false
    for (const { process } of this.#members) process.stop()
  }

  #living(): Member[] {
    this.#members = this.#members.filter(({ process }) => process.isAlive)
    return this.#members
  }

  #keep({ path, body }: Call, answer: Answer): void {
    this.#samples.set(path, { call: { path, body }, size: answer.body.length })
  }

  async #prepared(starting: Promise<ProviderProcess>): Promise<ProviderProcess> {
    const process = await starting
    for (const call of this.#schemaCalls) await process.schema(call)
    return process
  }

  async #configure(call: Call): Promise<Answer> {
    const stamp = this.#supply.stamp(call)
    this.#leadsElsewhere = () => this.#supply.stamp(call) !== stamp
    const process = await this.#prepared(this.#supply.take())
    this.#members.push({ process, calls: 0, usedAt: 0 })
    const answer = await process.call(call)
    this.#keep(call, answer)
    return answer
  }

  async #stop(call: Call): Promise<Answer> {
    this.#mayGrow = false
    const [first = UNAVAILABLE] = await Promise.all(this.#living().map(({ process }) => process.call(call)))
    return first
  }

  async #route(call: Call): Promise<Answer> {
    const isSpread = SPREAD.includes(methodOf(call)) && this.#supply.limitedTypes.some((type) => isAbout(call, type))
    const [member] = isSpread
      ? this.#living().toSorted((a, b) => a.calls - b.calls || a.usedAt - b.usedAt)
      : this.#living()
    if (!member) return UNAVAILABLE
    const answer = await (isSpread ? this.#askAndGrow(member, call) : answerOf(member.process, call))
    if (processDied(call, answer)) {
      this.#mayGrow = false
      member.process.stop()
      this.#supply.debug(`a process died in ${methodOf(call)}`)
    }
    return answer
  }

  async #askAndGrow(member: Member, call: Call): Promise<Answer> {
    const request = { sentAt: performance.now() }
    if (REQUESTS.includes(methodOf(call))) {
      this.#requests.add(request)
      this.#made++
    }
    const answer = await this.#ask(member, call)
    if (this.#requests.delete(request)) this.#firstAnswerAt ??= performance.now()
    if (call.cancelled?.aborted || answer === UNAVAILABLE) return answer
    if (methodOf(call) !== WRITE) this.#keep(call, answer)
    while (this.#wantsMore()) void this.#grow()
    return answer
  }

  async #ask(member: Member, call: Call): Promise<Answer> {
    clearTimeout(member.retirement)
    member.calls++
    member.usedAt = performance.now()
    const answer = await member.process.call(call)
    const retire = (): void => void (member === this.#living()[0] || member.process.stop())
    if (--member.calls === 0) member.retirement = setTimeout(retire, IDLE_MS)
    return answer
  }

  #wantsMore(): boolean {
    const [now, since] = [performance.now(), this.#firstAnswerAt]
    if (!this.#mayGrow || since === undefined) return false
    const waitsMs = [...this.#requests].map(({ sentAt }) => now - Math.max(sentAt, since))
    const load = { processes: this.#living().length, starting: this.#starting, requests: this.#made, waitsMs }
    return shouldGrow(load, this.#supply.room())
  }

  /**
   * A new process joins once it has answered the samples as the others did. So no call of the engine waits while it
   * reads the cluster's schemas, or fails because its login did.
   */
  async #grow(): Promise<void> {
    this.#starting++
    let process: ProviderProcess | undefined
    try {
      process = await this.#prepared(this.#supply.add())
      for (const { call, size } of [...this.#samples.values()]) {
        if (this.#leadsElsewhere?.()) throw new Error('a kubeconfig has changed')
        if ((await process.call(call)).body.length !== size)
          throw new Error(`a new process differs in ${methodOf(call)}`)
      }
      if (this.#mayGrow) this.#supply.debug(`${this.#members.push({ process, calls: 0, usedAt: 0 })} processes`)
      else process.stop()
    } catch (error) {
      process?.stop()
      if (this.#mayGrow) this.#supply.debug(`it grows no further, as ${messageOf(error)}`)
      this.#mayGrow = false
    } finally {
      this.#starting--
    }
  }
}
