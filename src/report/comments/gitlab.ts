import type { Environment } from '../../model/settings.ts'
import { markerFor, type Render, upsertComment } from './thread.ts'

export const NOTE_LIMIT = 1_000_000

/** Keeps the summary in a note. A job's own token cannot write one, so it takes GITLAB_TOKEN. */
export async function noteOnMergeRequest(env: Environment, name: string, render: Render): Promise<void> {
  const { CI_API_V4_URL: api, CI_MERGE_REQUEST_IID: request, GITLAB_TOKEN: token } = env
  if (!api || !request) return
  if (!token)
    throw new Error(
      'GITLAB_TOKEN is not set. A protected variable is absent from most merge request pipelines. To do without the note, set comment to false.',
    )
  const url = `${api}/projects/${env.CI_MERGE_REQUEST_PROJECT_ID ?? env.CI_PROJECT_ID}/merge_requests/${request}/notes`
  const update = { method: 'PUT', url: (id: number) => `${url}/${id}` } as const
  await upsertComment(
    { url, userUrl: `${api}/user`, update, headers: { 'private-token': token }, limitBytes: NOTE_LIMIT },
    markerFor([name]),
    render,
  )
}
