import fs from 'node:fs'
import path from 'node:path'
import type { Environment } from '../model/settings.ts'
import { type EngineIdentity, parseIdentity } from './identity.ts'
import { runProcess } from './process.ts'

/** Set for every engine that is started. If tf-crd-apply-engine sees it, it may have been taken for the engine. */
export const NESTED = 'TF_CRD_APPLY_NESTED'

const SUFFIX = process.platform === 'win32' ? '.exe' : ''

function runnable(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.X_OK)
    return fs.statSync(file).isFile()
  } catch {
    return false
  }
}

/**
 * The wrappers of setup-terraform and setup-opentofu hide exit codes, copy stdout into step outputs and pass no signal
 * on. The real program has -bin after its name, and lies beside its wrapper or in the folder that a variable names.
 */
function programAt(file: string): string | undefined {
  const base = file.replace(/\.exe$/i, '')
  return [`${base}-bin${SUFFIX}`, `${base}${SUFFIX}`, file].find(runnable)
}

function isScript(file: string): boolean {
  const start = Buffer.alloc(2)
  const descriptor = fs.openSync(file, 'r')
  fs.readSync(descriptor, start)
  fs.closeSync(descriptor)
  return start.toString() === '#!'
}

/** Finds a program by its absolute path, or by its name on PATH. */
export function locate(binary: string, env: Environment): string | undefined {
  if (path.isAbsolute(binary)) return programAt(binary)
  const folders = (env.PATH ?? env.Path ?? '').split(path.delimiter).filter(Boolean)
  const found = folders.map((folder) => programAt(path.resolve(folder, binary))).find(Boolean)
  const wrapperHome = { terraform: env.TERRAFORM_CLI_PATH, tofu: env.TOFU_CLI_PATH }[binary]
  const wrapped = wrapperHome && (!found || isScript(found)) ? programAt(path.resolve(wrapperHome, binary)) : undefined
  return wrapped ?? found
}

/** Asks a program which engine it is. Version managers answer by the folder, so it runs in the root module. */
export async function identify(
  program: string,
  options: { cwd: string; env: Environment; signal: AbortSignal },
): Promise<EngineIdentity | undefined> {
  const result = await runProcess(program, ['version'], options).catch(() => undefined)
  return parseIdentity(result?.stdout ?? '')
}
