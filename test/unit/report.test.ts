import { marked } from 'marked'
import nock from 'nock'
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest'
import { githubLog } from '../../src/github/log.ts'
import { managedState } from '../../src/gitlab/state.ts'
import { Secrets } from '../../src/model/secrets.ts'
import { commentOnPullRequest } from '../../src/report/comments/github.ts'
import { noteOnMergeRequest } from '../../src/report/comments/gitlab.ts'
import { markerFor } from '../../src/report/comments/thread.ts'
import { summaryOf } from '../../src/report/markdown.ts'
import { printable } from '../../src/report/wording.ts'

function outcomeWith(text, count = 1) {
  const changes = Array.from({ length: count }, (_, index) => ({
    address: `a.b[${JSON.stringify(text + index)}]`,
    action: index === count - 1 ? 'delete' : 'create',
  }))
  const phase = { changes, held: changes, deferred: [{ address: 'c.d', reason: text }] }
  const report = {
    drift: [{ address: `e.f[${JSON.stringify(text)}]`, action: 'update' }],
    status: 'failed',
    command: 'apply',
    seconds: 1,
    subject: { directory: text, workspace: text },
    phases: [phase, phase],
    waits: [{ afterPhase: 1, subject: text, seconds: 1 }],
    documents: changes.map(({ address }) => ({ address, declared: 2, applied: 1 })),
    warnings: [{ message: text }],
    failure: { reason: 'apply-failed', message: text },
  }
  return { report, diffs: [text.repeat(count * 10), text] }
}

test.each([
  '<img src=x>',
  '`<img src=x>`',
  '``` \n```\n<img src=x>',
  '| <img src=x> \\| <img src=x>',
  '</details><img src=x>',
  '"]\n```\n![x](y)',
])('%j stays text in Markdown', (text) => {
  const html = marked.parse(summaryOf(outcomeWith(text), 65_000))
  expect(html).not.toContain('<img')
  expect(html.match(/<\/details>/g)).toHaveLength(html.match(/<details>/g).length)
  expect(html.match(/<table>/g)).toHaveLength(8)
})

test.each([65_536, 1_000_000])('a summary of 5,000 changes fits %i bytes, and keeps its deletes', (limit) => {
  const summary = summaryOf(outcomeWith('é漢 long line of a diff\n', 5000), limit)
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(limit)
  expect(summary).toMatch(/\*\*delete\*\*.*4999[\s\S]*cut to fit/)
  expect(summary.match(/^```/gm).length % 2).toBe(0)
})

test('secrets and control characters are kept out of text', () => {
  const secrets = new Secrets()
  for (const value of ['true', 'hunter2', 'hunter2-long']) secrets.add(value)
  expect(secrets.mask('true hunter2-long https://me:pw@host/a')).toBe('true *** https://me:***@host/a')
  expect(printable('\x1b[0Ksection_end:1:x\x07\r\x1b[31mred')).toBe('section_end:1:x\nred')
})

test('past ten annotations, warnings are plain lines that cannot be commands', () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true)
  const log = githubLog('.', false)
  for (let count = 0; count < 11; count++) log.warning({ message: 'a\n::error::b' })
  const lines = write.mock.calls.map(([text]) => text)
  write.mockRestore()
  expect(lines.slice(0, 10)).toEqual(Array(10).fill('::warning title=tf-crd-apply::a%0A::error::b\n'))
  expect(lines[10]).toMatch(/^::stop-commands::(\S+)\nWarning: a\n::error::b\n::\1::\n$/)
})

const rendered = (outcome) => (limit) => summaryOf(outcome, limit)

describe('comments', () => {
  const marker = markerFor(['infra', 'default'])
  const env = {
    GITHUB_EVENT_PATH: 'test/fixtures/pull-request.json',
    GITHUB_REPOSITORY: 'o/r',
    GITHUB_API_URL: 'https://api.test',
  }
  const comments = '/repos/o/r/issues/4/comments'
  beforeAll(() => nock.disableNetConnect())
  afterEach(() => expect(nock.pendingMocks()).toEqual([]))

  test("its own is found on a later page, past a stranger's copy, and is cut to fit", async () => {
    const page = Array.from({ length: 100 }, (_, id) => ({
      id,
      body: id === 5 ? marker : 'text',
      user: { id: 1, type: 'User' },
    }))
    nock('https://api.test')
      .get(comments)
      .query({ per_page: 100, page: 1 })
      .reply(200, page)
      .get('/user')
      .reply(403)
      .get(comments)
      .query({ per_page: 100, page: 2 })
      .reply(200, [{ id: 200, body: `${marker}\nold`, user: { id: 2, type: 'Bot' } }])
      .patch('/repos/o/r/issues/comments/200', ({ body }) => body.startsWith(marker) && body.length <= 65_536)
      .reply(200, {})
    await commentOnPullRequest(env, 'token', marker, rendered(outcomeWith('text\n', 5000)), {})
  })

  test('a read-only token is explained', async () => {
    nock('https://api.test').get(comments).query(true).reply(200, []).post(comments).reply(403)
    const line = vi.fn()
    await commentOnPullRequest(env, 'token', marker, rendered(outcomeWith('text')), { line })
    expect(line).toHaveBeenCalledWith(expect.stringContaining('from a fork'))
  })

  test("a note of the token's own user is updated", async () => {
    const notes = '/projects/1/merge_requests/2/notes'
    nock('https://gitlab.test', { reqheaders: { 'private-token': 't' } })
      .get(notes)
      .query(true)
      .reply(200, [{ id: 9, body: markerFor(['app']), author: { id: 3 } }])
      .get('/user')
      .reply(200, { id: 3 })
      .put(`${notes}/9`)
      .reply(200, {})
    await noteOnMergeRequest(
      { CI_API_V4_URL: 'https://gitlab.test', CI_PROJECT_ID: '1', CI_MERGE_REQUEST_IID: '2', GITLAB_TOKEN: 't' },
      'app',
      rendered(outcomeWith('text')),
    )
  })

  test('a state keeps its marker when its credentials change, and no two share one', () => {
    expect(markerFor(['key=a', 'password=1'])).toBe(markerFor(['key=a', 'password=2']))
    expect(new Set([['key=a'], ['key=b'], ['infra/secret'], ['infra/token']].map(markerFor)).size).toBe(4)
  })
})

test("managed state sets only what is unset, and keeps the job's token from other servers", () => {
  const env = {
    CI_API_V4_URL: 'https://gitlab.test/api/v4',
    CI_PROJECT_ID: '1',
    CI_JOB_TOKEN: 't',
    TF_HTTP_USERNAME: 'me',
  }
  const state = managedState(undefined, 'a b', env)
  expect(state).toMatchObject({
    TF_HTTP_LOCK_ADDRESS: 'https://gitlab.test/api/v4/projects/1/terraform/state/a%20b/lock',
    TF_HTTP_PASSWORD: 't',
  })
  expect(state).not.toHaveProperty('TF_HTTP_USERNAME')
  expect(managedState('https://other.test/state', 'a', env)).toEqual({})
})
