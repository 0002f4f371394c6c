import type { Environment } from '../../model/settings.ts'
import { markerFor, type Render, upsertComment } from './thread.ts'

export const NOTE_LIMIT = 1_000_000

/** The API's paths of a pipeline's merge requests. A branch pipeline lists its own as `group/project!7,other/project!9`. */
function requestsOf(env: Environment): string[] {
  const { CI_MERGE_REQUEST_IID: request, CI_OPEN_MERGE_REQUESTS: open = '' } = env
  if (request) return [`projects/${env.CI_MERGE_REQUEST_PROJECT_ID ?? env.CI_PROJECT_ID}/merge_requests/${request}`]
  return [...open.matchAll(/([^,!\s]+)!(\d+)/g)].map(
    ([, project = '', number]) => `projects/${encodeURIComponent(project)}/merge_requests/${number}`,
  )
}

/** Keeps the summary in a note. A job's own token cannot write one, so it takes GITLAB_TOKEN. */
export async function noteOnMergeRequest(env: Environment, name: string, render: Render): Promise<void> {
  const { CI_API_V4_URL: api, GITLAB_TOKEN: token } = env
  const requests = requestsOf(env)
  if (!api || requests.length === 0) return
  if (!token)
    throw new Error(
      'GITLAB_TOKEN is not set. A protected variable is absent from the pipelines of most merge requests. To do without the note, set comment to false.',
    )
  for (const request of requests) {
    const url = `${api}/${request}/notes`
    const update = { method: 'PUT', url: (id: number) => `${url}/${id}` } as const
    await upsertComment(
      { url, userUrl: `${api}/user`, update, headers: { 'private-token': token }, limitBytes: NOTE_LIMIT },
      markerFor([name]),
      render,
    )
  }
}
