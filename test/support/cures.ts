// Following a failure's message as its reader would.
import { expect } from 'vitest'
import { installClients } from '../../scripts/stack/install.mjs'
import { execute, type Project } from './project.ts'

/** Runs lines in a shell in the root module, with the engine, and with helm and kubectl if there is a cluster. */
export async function shell({ dir, env, cluster }: Project, ...lines: string[]): Promise<string> {
  const clients = cluster && { PATH: `${installClients()}:${env.PATH}`, KUBECONFIG: cluster.kubeconfig }
  const { code, output } = await execute('sh', ['-ec', lines.join('\n')], { cwd: dir, env: { ...env, ...clients } })
  expect(code, `${lines.join('\n')}\n${output}`).toBe(0)
  return output
}

/** The first group of the first match, or all of the match. */
export function printed(message: string, pattern: RegExp): string {
  expect(message).toMatch(pattern)
  return pattern.exec(message).slice(0, 2).at(-1)
}
