import fs from 'node:fs'
import path from 'node:path'
import type { Subject } from '../model/report.ts'
import { runProcess } from '../terraform/process.ts'
import type { Host } from './host.ts'

/** Names the root module so that two checkouts of one commit, in different jobs, agree. */
export async function placeOf(
  directory: string,
  { env, signal }: Pick<Host, 'env' | 'signal'>,
): Promise<Omit<Subject, 'workspace'>> {
  const git = await runProcess('git', ['rev-parse', 'HEAD', '--show-prefix'], { cwd: directory, env, signal }).catch(
    () => undefined,
  )
  const [commit, prefix = ''] = git?.ok ? git.stdout.split(/\r?\n/) : []
  if (commit) return { directory: prefix.replace(/\/$/, '') || '.', commit }
  // A job may have its files with no git, or one that distrusts their owner.
  const checkout = env.GITHUB_WORKSPACE || env.CI_PROJECT_DIR
  const place = checkout ? path.relative(checkout, directory) || '.' : fs.realpathSync(directory)
  return { directory: place.replaceAll(path.sep, '/'), commit: env.GITHUB_SHA || env.CI_COMMIT_SHA || undefined }
}
