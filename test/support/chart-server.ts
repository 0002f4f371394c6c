// A chart repository and an OCI registry in one, behind a password.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import http from 'node:http'
import https from 'node:https'
import net from 'node:net'
import path from 'node:path'
import { listen } from './project.ts'
import { certificateOf } from './servers.ts'

export const LOGIN = { username: 'reader', password: 'chart-pass-9f2' }

const TLS_HANDSHAKE = 22

const digestOf = (bytes) => `sha256:${createHash('sha256').update(bytes).digest('hex')}`

/** Serves the chart in `folder`, whose Chart.yaml gives `name` and `version`. Returns host and port. */
export async function chartServer(cluster, folder, { name, version }) {
  const archive = execFileSync('tar', ['-czf', '-', '-C', path.dirname(folder), path.basename(folder)])
  const metadata = { apiVersion: 'v2', name, version }
  const config = Buffer.from(JSON.stringify(metadata))
  const part = (mediaType, bytes) => ({
    mediaType: `application/vnd.cncf.helm.${mediaType}`,
    digest: digestOf(bytes),
    size: bytes.length,
  })
  const mediaType = 'application/vnd.oci.image.manifest.v1+json'
  const manifest = JSON.stringify({
    schemaVersion: 2,
    mediaType,
    config: part('config.v1+json', config),
    layers: [part('chart.content.v1.tar+gzip', archive)],
  })
  const files = {
    '/index.yaml': JSON.stringify({ apiVersion: 'v1', entries: { [name]: [{ ...metadata, urls: ['chart.tgz'] }] } }),
    '/chart.tgz': archive,
    '/v2/': '{}',
    [`/v2/charts/${name}/tags/list`]: JSON.stringify({ name, tags: [version] }),
    [`/v2/charts/${name}/manifests/${version}`]: manifest,
    [`/v2/charts/${name}/manifests/${digestOf(manifest)}`]: manifest,
    [`/v2/charts/${name}/blobs/${digestOf(config)}`]: config,
    [`/v2/charts/${name}/blobs/${digestOf(archive)}`]: archive,
  }
  const answer = ({ url, headers }, reply) => {
    if (headers.authorization !== `Basic ${btoa(`${LOGIN.username}:${LOGIN.password}`)}`)
      return reply.writeHead(401, { 'www-authenticate': 'Basic realm="charts"' }).end()
    const body = files[url.split('?')[0]]
    if (!body) return reply.writeHead(404).end()
    const type = body === manifest ? mediaType : 'application/octet-stream'
    reply
      .writeHead(200, { 'content-type': type, 'content-length': body.length, 'docker-content-digest': digestOf(body) })
      .end(body)
  }
  // Helm provider 2 logs in to a registry on loopback over TLS, and then reads from it without.
  const [secure, plain] = [https.createServer(certificateOf(cluster), answer), http.createServer(answer)]
  const server = net.createServer((socket) =>
    socket
      .on('error', () => {})
      .once('data', (first) => {
        socket.pause().unshift(first)
        ;(first[0] === TLS_HANDSHAKE ? secure : plain).emit('connection', socket)
        process.nextTick(() => socket.resume())
      }),
  )
  return `127.0.0.1:${await listen(server)}`
}
