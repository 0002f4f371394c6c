import type { Address } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import type { Blocker } from '../phases/blockers/blocker.ts'

/** How far a run has come. None of it outlives the run. */
export class Progress {
  readonly applied = new Set<Address>()
  /** Addresses that an apply has created or replaced, or has failed to. */
  readonly created = new Set<Address>()
  /** The applied addresses that may bring a kind. */
  readonly installed = new Set<Address>()
  /** The kinds that discovery has reported as served. */
  readonly served = new Set<string>()
  /** What later plans must still be told to replace. */
  readonly replace: Set<Address>
  /** The part of `replace` that `replace_triggered_by` called for. */
  readonly owed = new Set<Address>()
  /** What the last apply failed on, until a phase or a wait has had its chance to cure it. */
  applyBlockers: Blocker[] = []
  /**
   * Since the last progress: the plans that were repeated with no word from discovery, and the applies that were
   * repeated.
   */
  backoffs = 0
  retries = 0
  tokenRenewed = false
  #triedInVain = new Set<Address>()
  #waitingSince?: number

  constructor(replace: readonly Address[]) {
    this.replace = new Set(replace)
  }

  get attempted(): Set<Address> {
    return new Set([...this.applied, ...this.#triedInVain])
  }

  /** The clock starts when it is first read, so that a long plan does not use up the wait before it begins. */
  waitedMs(): number {
    this.#waitingSince ??= performance.now()
    return performance.now() - this.#waitingSince
  }

  giveUpOn(addresses: readonly Address[]): void {
    for (const address of addresses) this.#triedInVain.add(address)
  }

  /** Returns whether any of these is applied for the first time in this run, which is what progress means. */
  complete(changes: readonly Change[]): boolean {
    const before = this.applied.size
    for (const { address, action } of changes) {
      this.applied.add(address)
      if (action === 'update' || action === 'move') continue
      this.replace.delete(address)
      this.owed.delete(address)
    }
    if (this.applied.size === before) return false
    this.#waitingSince = undefined
    this.#triedInVain = new Set()
    this.backoffs = 0
    this.retries = 0
    this.tokenRenewed = false
    return true
  }

  owe(address: Address): void {
    this.replace.add(address)
    this.owed.add(address)
  }
}
