// V8 reserves 10 GB of address space for the HCL parser's WebAssembly, unless Node is started with a flag against that.
import fs from 'node:fs'
import { replaceProcess } from './replace-process.ts'

const FLAG = '--disable-wasm-trap-handler'
const LIMITS = '/proc/self/limits'
const LAUNCHER = 'TCA_LAUNCHER_PID'
const POLL_MS = 500

const isLimited = (): boolean =>
  fs.existsSync(LIMITS) && /^Max address space +\d/m.test(fs.readFileSync(LIMITS, 'utf8'))

/** Where Node cannot replace itself, the first process stays as the parent. A run must not go on once that is killed. */
function stopWith(launcher: number): void {
  const watch = setInterval(() => {
    if (process.ppid === launcher) return
    clearInterval(watch)
    process.kill(process.pid, 'SIGTERM')
  }, POLL_MS).unref()
}

/** Runs an entry point. Under `ulimit -v`, Node is first started again with the flag. */
export function withinAddressSpace(main: () => Promise<number>): Promise<number> {
  const { execPath, execArgv, argv, env, pid } = process
  if (!execArgv.includes(FLAG) && isLimited())
    return replaceProcess(execPath, [FLAG, ...execArgv, ...argv.slice(1)], { ...env, [LAUNCHER]: String(pid) })
  const launcher = Number(env[LAUNCHER] ?? pid)
  delete env[LAUNCHER]
  if (launcher !== pid) stopWith(launcher)
  return main()
}
