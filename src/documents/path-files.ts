import fs from 'node:fs/promises'
import { glob } from 'tinyglobby'
import { type Instance, textAt } from '../model/instance.ts'
import { splitsFiles } from '../model/resource-types.ts'
import type { SourceTexts } from './inventory.ts'

async function textsOf({ values }: Instance, cwd: string): Promise<string[]> {
  const pattern = textAt(values, 'pattern')
  if (!pattern) return []
  // The provider's patterns know no `**`, braces or other extensions.
  const plain = pattern.replace(/\*+/g, '*').replace(/[(){}!]/g, '\\$&')
  const files = await glob(plain, { cwd, absolute: true, dot: true, expandDirectories: false })
  const texts = await Promise.all(files.sort().map((file) => fs.readFile(file, 'utf8')))
  return texts.filter((text) => values.disable_template === true || !/[$%]\{/.test(text))
}

/** `kubectl_path_documents` keeps only what its splitter found, so its files are read to see what that missed. */
export async function readPathFiles(instances: readonly Instance[], cwd: string): Promise<SourceTexts> {
  const sources = instances.filter(({ address }) => splitsFiles(address))
  return new Map(
    await Promise.all(sources.map(async (source) => [source.address, await textsOf(source, cwd)] as const)),
  )
}
