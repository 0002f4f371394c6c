// Loopback stand-ins for the hosted services: comment threads, GitLab's state backend, and a mirror of engine releases.
import { createHash } from 'node:crypto'
import http from 'node:http'
import { text } from 'node:stream/consumers'
import { zipSync } from 'fflate'
import * as openpgp from 'openpgp'
import { listen } from './project.ts'

/** Serves GitHub's issue comments, GitLab's notes and GitLab's Terraform states, all in memory, and `files` by path. */
export async function forge() {
  const world = { comments: [], files: new Map(), states: new Map(), locks: new Map(), requests: [] }
  const routes = {
    'GET /(comments|notes)$': () => [200, world.comments],
    'POST /(comments|notes)$': (body) => [
      201,
      world.comments.push({ id: world.comments.length + 1, user: { id: 7, type: 'Bot' }, ...JSON.parse(body) }),
    ],
    '(?:PATCH|PUT) /(?:comments|notes)/(\\d+)$': (body, id) => [
      200,
      Object.assign(world.comments[id - 1], JSON.parse(body)),
    ],
    'GET /state/([\\w-]+)$': (_, name) => (world.states.has(name) ? [200, world.states.get(name)] : [404]),
    'POST /state/([\\w-]+)$': (body, name) =>
      world.locks.has(name) ? [200, world.states.set(name, JSON.parse(body)).size] : [409],
    'POST /state/([\\w-]+)/lock$': (body, name) =>
      world.locks.has(name) ? [409, world.locks.get(name)] : [200, world.locks.set(name, JSON.parse(body)).size],
    'DELETE /state/([\\w-]+)/lock$': (_, name) => [200, world.locks.delete(name)],
  }
  const server = http.createServer(async (request, reply) => {
    const { method, headers } = request
    const [url, body] = [request.url.split('?')[0], await text(request)]
    world.requests.push({ method, url, headers })
    if (world.files.has(url)) return reply.end(world.files.get(url))
    for (const [route, answer] of Object.entries(routes)) {
      const match = new RegExp(`^${route.replace(' ', ' .*')}`).exec(`${method} ${url}`)
      if (!match) continue
      const [status, json] = answer(body, match[1])
      return reply.writeHead(status).end(JSON.stringify(json))
    }
    reply.writeHead(404).end()
  })
  return Object.assign(world, { url: `http://127.0.0.1:${await listen(server)}` })
}

export const newKey = () => openpgp.generateKey({ userIDs: [{ name: 'test' }], format: 'object' })

const MACHINES = ['linux_amd64', 'linux_arm64', 'darwin_amd64', 'darwin_arm64', 'windows_amd64']

/** A mirror of signed releases. `program(version, machine)` gives the text of each; `files` may be tampered with. */
export async function mirror(name, versions, program) {
  const { privateKey, publicKey } = await newKey()
  const files = new Map([
    ['/signing-key.asc', publicKey.armor()],
    ['/index.json', JSON.stringify({ versions: Object.fromEntries(versions.map((version) => [version, {}])) })],
    ['/api.json', JSON.stringify({ versions: versions.map((id) => ({ id })) })],
  ])
  for (const version of versions) {
    const base = `/${name === 'tofu' ? 'v' : ''}${version}/${name}_${version}`
    const lines = MACHINES.map((machine) => {
      const zip = zipSync({
        [machine.startsWith('windows') ? `${name}.exe` : name]: Buffer.from(program(version, machine)),
      })
      files.set(`${base}_${machine}.zip`, zip)
      return `${createHash('sha256').update(zip).digest('hex')}  ${name}_${version}_${machine}.zip\n`
    })
    const sums = Buffer.from(lines.join(''))
    const message = await openpgp.createMessage({ binary: sums })
    files.set(`${base}_SHA256SUMS`, sums)
    files.set(
      `${base}_SHA256SUMS${name === 'tofu' ? '.gpgsig' : '.72D7468F.sig'}`,
      await openpgp.sign({ message, signingKeys: privateKey, detached: true, format: 'binary' }),
    )
  }
  const requests = []
  const server = http.createServer(({ url }, reply) => {
    requests.push(url)
    reply.writeHead(files.has(url) ? 200 : 404).end(files.get(url))
  })
  return { url: `http://127.0.0.1:${await listen(server)}`, fingerprint: publicKey.getFingerprint(), files, requests }
}
