import { createHash } from 'node:crypto'
import { textAt } from '../model/instance.ts'
import type { ClusterSeal } from '../model/seals.ts'
import { type ApiClient, ignoreApiError } from './client.ts'

const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16)

/** Which cluster a client leads to. Where it may not read kube-system, or gets no answer, the address has to do. */
export async function identify(client: ApiClient): Promise<ClusterSeal> {
  const server = await client.server()
  const system = await client.get('/api/v1/namespaces/kube-system').catch(ignoreApiError)
  const uid = textAt(system, 'metadata', 'uid')
  return { server: digestOf(server.replace(/\/+$/, '')), uid: uid && digestOf(uid) }
}
