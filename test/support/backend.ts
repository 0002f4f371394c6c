import http from 'node:http'
import { text } from 'node:stream/consumers'
import { listen, type Project } from './project.ts'

/** Moves a project's state to an http backend on loopback. A test makes it fail through the fields that it returns. */
export async function httpBackend(project: Project) {
  const backend = {
    state: '',
    /** The holder's lock information, as JSON. */
    lock: '',
    /** The methods that get a 403. */
    forbidden: [] as string[],
    unlockedWrites: 0,
    addresses: (): string[] =>
      JSON.parse(backend.state)
        .resources.map(({ type, name }) => `${type}.${name}`)
        .sort(),
  }
  const answer = (method: string, body: string): [number, string?] => {
    if (backend.forbidden.includes(method)) return [403]
    if (method === 'GET') return backend.state ? [200, backend.state] : [404]
    if (method === 'LOCK' && backend.lock) return [423, backend.lock]
    if (method === 'POST') {
      backend.state = body
      if (!backend.lock) backend.unlockedWrites++
    } else backend.lock = method === 'LOCK' ? body : ''
    return [200]
  }
  const server = http.createServer(async (request, reply) => {
    const [status, body] = answer(request.method, await text(request))
    reply.writeHead(status).end(body)
  })
  const url = `http://127.0.0.1:${await listen(server)}/state`
  project.write('backend.tf', 'terraform {\n  backend "http" {}\n}\n')
  Object.assign(project.env, {
    TF_HTTP_ADDRESS: url,
    TF_HTTP_LOCK_ADDRESS: url,
    TF_HTTP_UNLOCK_ADDRESS: url,
    TF_HTTP_RETRY_MAX: '0',
  })
  return backend
}
