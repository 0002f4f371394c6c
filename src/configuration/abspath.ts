// In a shadow folder, abspath() would give a path that is about to vanish, and so plan a change that is not there.
// `path.cwd` is still the root module, so the shadow's copy of each call starts from that.
import { type Call, loadCallFinder } from './parser.ts'
import type { SourceFile } from './sources.ts'

const OPENING = '[for p in ['
const CLOSING = '] : abspath(can(regex("^(/|[A-Za-z]:)", p)) ? p : "${path.cwd}/${p}")][0]'
const [BEFORE_TEMPLATE, AFTER_TEMPLATE] = ['x = <<END_OF_TEMPLATE\n', '\nEND_OF_TEMPLATE\n']

function anchored(hcl: string, calls: readonly Call[]): string {
  const edits = calls.flatMap(({ start, open, end }) => [
    { from: start, to: open, text: OPENING },
    { from: end - 1, to: end, text: CLOSING },
  ])
  return edits
    .sort((a, b) => b.from - a.from)
    .reduce((result, { from, to, text }) => result.slice(0, from) + text + result.slice(to), hcl)
}

/** The files that call abspath(), by name, each as a shadow folder needs it. Every line keeps its number. */
export async function anchoredFiles(files: readonly SourceFile[]): Promise<[string, string][]> {
  const findCalls = await loadCallFinder()
  const inHcl = (hcl: string): string => anchored(hcl, findCalls(hcl, 'abspath'))
  const inTemplate = (text: string): string =>
    inHcl(BEFORE_TEMPLATE + text + AFTER_TEMPLATE).slice(BEFORE_TEMPLATE.length, -AFTER_TEMPLATE.length)
  const inJson = (json: string): string =>
    json.replace(/"(?:[^"\\]|\\.)*"/g, (string) =>
      string.includes('abspath') ? JSON.stringify(inTemplate(JSON.parse(string))) : string,
    )
  return files
    .filter(({ text }) => text.includes('abspath'))
    .map(({ name, text }) => [name, name.endsWith('.json') ? inJson(text) : inHcl(text)])
}
