import { expect, test } from 'vitest'
import { noteOnMergeRequest } from '../../src/report/comments/gitlab.ts'

test('a missing GITLAB_TOKEN is named in a merge request, and nowhere else', async () => {
  const env = { CI_API_V4_URL: 'http://127.0.0.1/api/v4' }
  await expect(noteOnMergeRequest(env, 'terraform', undefined)).resolves.toBeUndefined()
  await expect(noteOnMergeRequest({ ...env, CI_MERGE_REQUEST_IID: '3' }, 'terraform', undefined)).rejects.toThrow(
    'GITLAB_TOKEN is not set. A protected variable',
  )
})
