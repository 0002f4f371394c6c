import { execFile } from 'node:child_process'
import * as v from 'valibot'
import type { Environment } from '../model/settings.ts'
import type { Exec } from './access.ts'

const TIMEOUT_MS = 30_000

const Credential = v.object({
  status: v.object({
    token: v.optional(v.string()),
    clientCertificateData: v.optional(v.string()),
    clientKeyData: v.optional(v.string()),
  }),
})

export type Credential = v.InferOutput<typeof Credential>['status']

export interface ExecContext {
  /** The root module, where the provider runs. */
  cwd: string
  env: Environment
  signal: AbortSignal
}

/** Why the cluster cannot be asked. Its message is safe to print, unlike those of parsers and login programs. */
export class NoAccess extends Error {}

/**
 * Runs an exec plugin as kubectl does. The client library's own way has no time limit and omits KUBERNETES_EXEC_INFO.
 */
export function logIn(
  { apiVersion, command, args, env: extra }: Exec,
  { cwd, env, signal }: ExecContext,
): Promise<Credential> {
  const info = JSON.stringify({ apiVersion, kind: 'ExecCredential', spec: { interactive: false } })
  const options = { cwd, env: { ...env, ...extra, KUBERNETES_EXEC_INFO: info }, signal, timeout: TIMEOUT_MS }
  return new Promise((resolve, reject) => {
    const child = execFile(command, args, { ...options, killSignal: 'SIGKILL' }, (error, stdout) => {
      if (error)
        return reject(
          new NoAccess(`the login program ${command} ${error.killed ? 'took too long' : `failed (${error.code})`}`),
        )
      try {
        resolve(v.parse(Credential, JSON.parse(stdout)).status)
      } catch {
        reject(new NoAccess(`the login program ${command} gave no credential`))
      }
    })
    child.stdin?.end()
  })
}
