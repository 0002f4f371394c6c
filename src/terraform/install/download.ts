import { addAbortSignal } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { HttpClient } from '@actions/http-client'
import { messageOf } from '../../model/failure.ts'
import { VERSION } from '../../model/version.ts'

const PAUSES_MS = [250, 1000, 3000]

/** An answer that asking again would not change. */
class Refused extends Error {}

async function get(url: string, signal: AbortSignal): Promise<Buffer> {
  const client = new HttpClient(`tf-crd-apply/${VERSION}`, [], { socketTimeout: 30_000 })
  try {
    const { message } = await client.get(url)
    const body = await buffer(addAbortSignal(signal, message))
    const status = message.statusCode ?? 0
    if (status === 200) return body
    throw new (status === 408 || status === 429 || status >= 500 ? Error : Refused)(`HTTP ${status}`)
  } finally {
    client.dispose()
  }
}

/**
 * Fetches a file, and tries again after a busy server or a broken connection. The client follows redirects and honours
 * proxy variables. `downloadTool` of @actions/tool-cache cannot be interrupted, and prints workflow commands.
 */
export async function download(url: string, signal: AbortSignal, pausesMs = PAUSES_MS): Promise<Buffer> {
  signal.throwIfAborted()
  try {
    return await get(url, signal)
  } catch (error) {
    const [pause, ...later] = pausesMs
    if (error instanceof Refused || pause === undefined)
      throw new Error(`${url} could not be fetched (${messageOf(error)})`)
    await sleep(pause, undefined, { signal })
    return download(url, signal, later)
  }
}
