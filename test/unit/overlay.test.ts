import { expect, onTestFinished, test } from 'vitest'
import { CRDS } from '../../src/kubernetes/discovery.ts'
import { crdFrom } from '../../src/preview/crd.ts'
import { Overlay } from '../../src/preview/overlay.ts'
import { crd } from '../support/hcl.ts'

const LIVE = {
  '/apis': { groups: [{ name: 'shop.test', versions: [{ groupVersion: 'shop.test/v1beta1', version: 'v1beta1' }] }] },
  [CRDS]: { items: [crd('Widget', { versions: ['v1beta1'] }), crd('Gadget')] },
}

async function started() {
  const asked = []
  const client = {
    get: async (path) => asked.push(path) && LIVE[path],
    fetch: async (path) => asked.push(path) && { status: 200, body: '"forwarded"' },
  }
  const overlay = await Overlay.start()
  onTestFinished(() => overlay.close())
  const url = overlay.serve(client, [crdFrom(crd('Widget'))])
  return { overlay, url, asked, json: async (path) => (await fetch(url + path)).json() }
}

test('it lays a CRD over discovery, keeps the version that state may hold, and forwards other reads', async () => {
  const { json } = await started()
  expect((await json('/apis')).groups[0].versions.map(({ version }) => version)).toEqual(['v1beta1', 'v1'])
  expect((await json('/apis/shop.test/v1')).resources).toMatchObject([
    { name: 'widgets', kind: 'Widget', namespaced: false },
  ])
  expect((await json(CRDS)).items.map(({ spec }) => spec.versions.map(({ name }) => name))).toEqual([
    ['v1', 'v1beta1'],
    ['v1'],
  ])
  expect(await json('/api/v1/namespaces/default')).toBe('forwarded')
})

test('it listens on loopback, and answers nothing without its secret', async () => {
  const { overlay, url, asked } = await started()
  const { origin, hostname } = new URL(url)
  expect(hostname).toBe('127.0.0.1')
  for (const wrong of [origin, url.replace(overlay.secret, '0'.repeat(48)), url.replace(overlay.secret, 'short')]) {
    const answer = await fetch(`${wrong}/apis`)
    expect([answer.status, await answer.text()]).toEqual([404, ''])
  }
  expect(asked).toEqual([])
})

test('no write reaches the cluster, not even a dry run', async () => {
  const { url, asked } = await started()
  const send = (method, query = '') =>
    fetch(`${url}/apis/shop.test/v1/widgets/one${query}`, { method, body: '{"a":1}' })
  for (const method of ['POST', 'PUT', 'PATCH', 'DELETE']) expect((await send(method)).status).toBe(405)
  expect(await (await send('PATCH', '?dryRun=All')).json()).toEqual({ a: 1 })
  expect(asked).toEqual([])
})
