import fs from 'node:fs'
import { valueAt } from '../../model/instance.ts'
import type { Environment } from '../../model/settings.ts'
import type { Log } from '../log.ts'
import { ApiError, type Render, type Thread, upsertComment } from './thread.ts'

const COMMENT_LIMIT = 65_536

/** The pull request that the workflow runs for, if any. A comment event on one names it as an issue. */
function pullRequestNumber({ GITHUB_EVENT_PATH: file }: Environment): number | undefined {
  const event: unknown = file && fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : undefined
  const number =
    valueAt(event, 'pull_request', 'number') ??
    (valueAt(event, 'issue', 'pull_request') && valueAt(event, 'issue', 'number'))
  return typeof number === 'number' ? number : undefined
}

export async function commentOnPullRequest(
  env: Environment,
  token: string,
  marker: string,
  render: Render,
  log: Log,
): Promise<void> {
  const number = pullRequestNumber(env)
  if (number === undefined) return
  const api = env.GITHUB_API_URL || 'https://api.github.com'
  const issues = `${api}/repos/${env.GITHUB_REPOSITORY}/issues`
  const thread: Thread = {
    url: `${issues}/${number}/comments`,
    userUrl: `${api}/user`,
    update: { method: 'PATCH', url: (id) => `${issues}/comments/${id}` },
    headers: { authorization: `Bearer ${token}`, accept: 'application/vnd.github+json' },
    limitBytes: COMMENT_LIMIT,
  }
  try {
    await upsertComment(thread, marker, render)
  } catch (error) {
    if (!(error instanceof ApiError && [403, 404].includes(error.status))) throw error
    log.line(
      'No comment was posted: the token lacks pull-requests: write, as it always does on a pull request from a fork. The job summary has the same text.',
    )
  }
}
