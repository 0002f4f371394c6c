import { addAbortSignal } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { HttpClient } from '@actions/http-client'
import { messageOf } from '../../model/failure.ts'
import { VERSION } from '../../model/version.ts'

/** Fetches a file. The client follows redirects, honours proxy variables, and tries a busy server again. */
export async function download(url: string, signal: AbortSignal): Promise<Buffer> {
  const client = new HttpClient(`tf-crd-apply/${VERSION}`, [], {
    allowRetries: true,
    maxRetries: 3,
    socketTimeout: 30_000,
  })
  try {
    const { message } = await client.get(url)
    const body = await buffer(addAbortSignal(signal, message))
    if (message.statusCode !== 200) throw new Error(`HTTP ${message.statusCode}`)
    return body
  } catch (error) {
    throw new Error(`${url} could not be fetched (${messageOf(error)})`)
  } finally {
    client.dispose()
  }
}
