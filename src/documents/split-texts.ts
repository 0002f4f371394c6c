// The texts that a `split` may be given. Its argument can be any expression, so this gathers more than it needs.
import fs from 'node:fs/promises'
import path from 'node:path'
import { glob } from 'tinyglobby'
import type { Module } from '../configuration/configuration.ts'
import { type Expression, expressionsIn } from '../configuration/syntax.ts'
import { unique } from '../model/collections.ts'
import type { Instance } from '../model/instance.ts'
import type { SplitText } from './cuts.ts'
import { LIMITS } from './yaml.ts'

const MANIFESTS = '**/*.{yaml,yml,tpl,tftpl,tmpl}'
const FILE_NAME = /^[^\n]{1,500}\.(ya?ml|tpl|tftpl|tmpl|txt)$/
const HEREDOC = /^<<-?\w+\r?\n([\s\S]*\n)[ \t]*\w+$/

const stringsOf = (expression: Expression): string[] =>
  expression.strings().map(({ start, end }) => expression.text.slice(start, end))

/** A path as it is written in HCL, as a pattern from the root module. What is not known may be any name. */
const patternOf = (written: string, { directory }: Module): string =>
  written
    .replace(/^path\.\w+$/, '${$&}')
    .replace(/^"|"$/g, '')
    .replaceAll('${path.module}', directory)
    .replace(/\$\{path\.(root|cwd)\}/g, '.')
    .replace(/^\$\{[^}]*\}(?=\/)/, '**')
    .replace(/\$\{[^}]*\}/g, '*')

function patternsIn(module: Module, expression: Expression): string[] {
  const calls = expression.calls().map(({ name, arguments: given }) => ({
    name,
    paths: given.map(({ text }) => (/^("|path\.\w+$)/.test(text) ? patternOf(text, module) : undefined)),
  }))
  return [
    ...stringsOf(expression)
      .map((text) => patternOf(text, module))
      .filter((pattern) => FILE_NAME.test(pattern)),
    ...calls.flatMap(({ name, paths: [first, second] }) => {
      if (name === 'fileset') return [`${first ?? '**'}/${second ?? MANIFESTS}`]
      if (name !== 'file' && name !== 'templatefile') return []
      return [first === undefined || first.endsWith('*') ? `${module.directory}/${MANIFESTS}` : first]
    }),
  ]
}

function writtenTexts(module: Module): SplitText[] {
  return module.allBlocks.flatMap((block) =>
    expressionsIn(block).flatMap((expression) =>
      [expression.constant(), ...stringsOf(expression).map((text) => HEREDOC.exec(text.trimEnd())?.[1])]
        .filter((text) => typeof text === 'string')
        .map((text) => ({ name: `a text in ${block.location.file}`, text: withoutIndent(text) })),
    ),
  )
}

function withoutIndent(text: string): string {
  const indent = [...text.matchAll(/^ *(?=\S)/gm)].reduce((least, [{ length }]) => Math.min(least, length), text.length)
  return text.replace(new RegExp(`^ {0,${indent}}`, 'gm'), '')
}

const textsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : typeof value === 'object' ? Object.values(value ?? {}).flatMap(textsIn) : []

async function readFiles(patterns: readonly string[], cwd: string): Promise<SplitText[]> {
  const texts: SplitText[] = []
  const files = await glob(patterns, { cwd, expandDirectories: false, ignore: ['**/node_modules/**'] })
  for (const name of files.sort()) {
    const file = path.resolve(cwd, name)
    // A file that cannot be read is not one that the plan has read.
    const text = await fs
      .stat(file)
      .then(({ size }) => (size > LIMITS.megabytes * 1e6 ? '' : fs.readFile(file, 'utf8')))
      .catch(() => '')
    texts.push({ name, text })
  }
  return texts
}

/** The files that the configuration names, the texts that it holds, and those of its variables and data sources. */
export async function splitTexts(
  modules: readonly Module[],
  given: readonly Instance[],
  cwd: string,
): Promise<SplitText[]> {
  const values = given.flatMap(({ address, values }) => textsIn(values).map((text) => ({ name: address, text })))
  const patterns = [
    ...modules.flatMap((module) => module.allBlocks.flatMap(expressionsIn).flatMap((each) => patternsIn(module, each))),
    ...values.map(({ text }) => text).filter((text) => FILE_NAME.test(text)),
  ]
  const files = await readFiles(unique(patterns), cwd)
  return [...files, ...modules.flatMap(writtenTexts), ...values].filter(({ text }) => text.includes('---'))
}
