import fs from 'node:fs'
import path from 'node:path'
import { buffer } from 'node:stream/consumers'
import { memoize } from '../model/collections.ts'
import { invalidInput } from '../model/failure.ts'
import { textAt } from '../model/instance.ts'

const LIMIT_MB = 64
const LIMIT = LIMIT_MB * 1024 * 1024

/** A pipe gives its content once to a whole process, so that is how long the content is kept. */
const contentOf = memoize((file: string) => buffer(fs.createReadStream(file, { end: LIMIT })))

/** The file that the option `name` gives. It may be a pipe, and reads alike however often it is asked for. */
export async function readOnce(name: string, file: string, directory: string): Promise<Buffer> {
  const resolved = path.resolve(directory, file)
  const content = await contentOf(resolved).catch((error: unknown) => {
    const code = textAt(error, 'code')
    const problem = code === 'ENOENT' ? `there is no file ${file}` : `${file} cannot be read: ${code}`
    throw invalidInput(`${name}: ${problem} (looked for ${resolved}).`)
  })
  if (content.length > LIMIT) throw invalidInput(`${name}: ${file} is over ${LIMIT_MB} MB, the most that is read.`)
  return content
}
