import os from 'node:os'
import type { Supply } from './dispatcher.ts'
import { stampOfKubeconfigs } from './kubeconfigs.ts'
import { type Program, ProviderProcess } from './provider-process.ts'

export interface PoolLimits {
  limitedTypes: readonly string[]
  mostProcesses: number
  /** The free memory that the pool leaves alone. */
  keptBytes: number
}

/** The processes of one program, for all its configurations. `first` is running already. */
export function supplyOf(first: ProviderProcess, program: Program, limits: PoolLimits, debug: Supply['debug']): Supply {
  const { limitedTypes, mostProcesses, keptBytes } = limits
  const cores = os.availableParallelism()
  let spare: Promise<ProviderProcess> | undefined = Promise.resolve(first)
  return {
    spare: () => (spare ??= ProviderProcess.start(program)),
    take() {
      const taken = spare ?? ProviderProcess.start(program)
      spare = undefined
      return taken
    },
    // Whatever room the engine has for garbage, a further copy stays small.
    add: () => ProviderProcess.start({ ...program, env: { ...program.env, GOGC: undefined } }),
    room: () => ({ mostProcesses, cores, spareBytes: process.availableMemory() - keptBytes }),
    stamp: ({ body }) => stampOfKubeconfigs(body, program),
    limitedTypes,
    debug,
  }
}
