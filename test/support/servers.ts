import fs from 'node:fs'
import https from 'node:https'
import { json } from 'node:stream/consumers'
import { listen } from './project.ts'

export const certificateOf = ({ caFile, keyFile }) => ({ cert: fs.readFileSync(caFile), key: fs.readFileSync(keyFile) })

/**
 * Registers an admission webhook for Widgets. `verdict` gives its response, or nothing to act as a webhook that is
 * down.
 */
export async function admissionWebhook(cluster, verdict) {
  const tls = certificateOf(cluster)
  const server = https.createServer(tls, async (request, reply) => {
    const review = await json(request)
    const response = verdict()
    if (!response) return request.socket.destroy()
    const answer = {
      apiVersion: review.apiVersion,
      kind: review.kind,
      response: { ...response, uid: review.request.uid },
    }
    reply.setHeader('content-type', 'application/json').end(JSON.stringify(answer))
  })
  const webhook = {
    name: 'check.shop.test',
    clientConfig: { url: `https://127.0.0.1:${await listen(server)}/`, caBundle: tls.cert.toString('base64') },
    rules: [{ operations: ['CREATE', 'UPDATE'], apiGroups: ['shop.test'], apiVersions: ['*'], resources: ['widgets'] }],
    admissionReviewVersions: ['v1'],
    sideEffects: 'None',
  }
  await cluster.create({
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind: 'ValidatingWebhookConfiguration',
    metadata: { name: 'check' },
    webhooks: [webhook],
  })
}

/**
 * A server in front of the cluster's own. `interfere(request, reply)` returns true when it has dealt with a request.
 */
export async function frontOf(cluster, interfere) {
  const tls = certificateOf(cluster)
  const server = https.createServer(tls, (request, reply) => {
    if (interfere(request, reply)) return
    const { method, headers } = request
    const forwarded = https.request(cluster.host + request.url, { method, headers, ca: tls.cert }, (answer) =>
      answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
    )
    request.pipe(forwarded.on('error', () => reply.destroy()))
  })
  return `https://127.0.0.1:${await listen(server)}`
}

export const isOwn = (request) => request.headers['user-agent']?.startsWith('tf-crd-apply/')
