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
/** The engine never says when it is done with a configuration. */
const IDLE_MS = 10_000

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
    const isConfigured = this.#samples.size > 0
    if (!isConfigured && /^Configure(Provider)?$/.test(method)) return this.#configure(call)
    if (isConfigured && method.startsWith('Stop')) return this.#stop(call)
    if (isConfigured && SPREAD.includes(method) && this.#supply.limitedTypes.some((type) => isAbout(call, type)))
      return this.#spread(call)
    const process = isConfigured ? this.#living()[0]?.process : await this.#supply.spare()
    if (!/Schemas?$/.test(method)) return process?.call(call) ?? UNAVAILABLE
    this.#schemaCalls.push(call)
    return process?.schema(call) ?? UNAVAILABLE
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

  async #spread(call: Call, mayRepeat = methodOf(call) !== WRITE): Promise<Answer> {
    const [member] = this.#living().toSorted((a, b) => a.calls - b.calls || a.usedAt - b.usedAt)
    if (!member) return UNAVAILABLE
    const request = { sentAt: performance.now() }
    if (REQUESTS.includes(methodOf(call))) {
      this.#requests.add(request)
      this.#made++
    }
    const answer = await this.#ask(member, call)
    if (this.#requests.delete(request)) this.#firstAnswerAt ??= performance.now()
    if (call.cancelled?.aborted) return answer
    if (answer === UNAVAILABLE) {
      // It may have died for want of memory. A read is asked once more, of another process, and a write never.
      this.#mayGrow = false
      member.process.stop()
      this.#supply.debug(`a process died in ${methodOf(call)}`)
      return mayRepeat ? this.#spread(call, false) : answer
    }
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
      this.#mayGrow = false
      this.#supply.debug(`it grows no further, as ${messageOf(error)}`)
    } finally {
      this.#starting--
    }
  }
}
