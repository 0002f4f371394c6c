import { expect, test } from 'vitest'
import { noteOnMergeRequest } from '../../src/report/comments/gitlab.ts'
import { forge } from '../support/forge.ts'

test('a missing GITLAB_TOKEN is named in a merge request, and nowhere else', async () => {
  const env = { CI_API_V4_URL: 'http://127.0.0.1/api/v4' }
  await expect(noteOnMergeRequest(env, 'terraform', undefined)).resolves.toBeUndefined()
  await expect(noteOnMergeRequest({ ...env, CI_MERGE_REQUEST_IID: '3' }, 'terraform', undefined)).rejects.toThrow(
    'GITLAB_TOKEN is not set. A protected variable',
  )
})

test.each([
  [{}, ['ops%2Finfra/merge_requests/7', 'up%2Fstream%2Finfra/merge_requests/12']],
  [{ CI_MERGE_REQUEST_IID: '7', CI_MERGE_REQUEST_PROJECT_ID: '4' }, ['4/merge_requests/7']],
])('with %j, the note goes to %j', async (own, requests) => {
  const gitlab = await forge()
  const env = { CI_API_V4_URL: gitlab.url, GITLAB_TOKEN: 't', CI_OPEN_MERGE_REQUESTS: 'ops/infra!7,up/stream/infra!12' }
  await noteOnMergeRequest({ ...env, ...own }, 'terraform', () => 'text')
  const written = gitlab.requests.filter(({ method }) => method !== 'GET')
  expect(written.map(({ url }) => /^\/projects\/(.*)\/notes/.exec(url)[1])).toEqual(requests)
})
