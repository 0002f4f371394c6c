import type { Environment } from '../model/settings.ts'
import { replaceProcess } from '../setup/replace-process.ts'
import { NESTED } from '../terraform/locate.ts'

/** Has the real engine run a command, with this process's input, output, signals and exit code. */
export const handOn = (program: string, args: readonly string[], env: Environment): Promise<number> =>
  replaceProcess(program, args, { ...env, [NESTED]: '1' })
