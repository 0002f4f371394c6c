// The provider looks only at a chart's version, so an edit of a local chart plans no change.
import fs from 'node:fs'
import path from 'node:path'
import { documentsIn, parseWhole, Unreadable } from '../documents/yaml.ts'
import type { InstalledRelease } from '../model/chart.ts'
import { unique } from '../model/collections.ts'
import { textAt, type Values, valueAt } from '../model/instance.ts'
import { differences } from '../objects/fields.ts'

/** No upgrade writes anything from these. */
const INERT = /^(crds\/|\.|LICENSE|templates\/NOTES\.txt$|[^/]*\.md(\.gotmpl)?$)/

/** Helm turns these keys into `true` and `false`. */
const BOOLEAN = /^(y|n|yes|no|on|off|true|false)$/i

const plain = (text: string): string => text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n')

const isFile = (file: string): boolean => fs.existsSync(file) && fs.statSync(file).isFile()

const textOf = (file: string): string | undefined => (isFile(file) ? plain(fs.readFileSync(file, 'utf8')) : undefined)

/** The templates that Helm would load. A rule of .helmignore is a glob, for a path or for a name at any depth. */
function templatesIn(folder: string): string[] {
  const rules = (textOf(path.join(folder, '.helmignore')) ?? '')
    .split('\n')
    .map((line) => line.trim().replace(/^\/|\/$/g, ''))
    .filter((line) => /^[^#!]/.test(line))
    .map((line) =>
      line
        .replace(/[^\w*?]/g, '\\$&')
        .replaceAll('*', '[^/]*')
        .replaceAll('?', '[^/]'),
    )
  const ignored = new RegExp(`(^|/)(${['\\.[^/]+', ...rules].join('|')})(/|$)`)
  const templates = path.join(folder, 'templates')
  return (fs.existsSync(templates) ? fs.readdirSync(templates, { recursive: true, encoding: 'utf8' }) : [])
    .map((name) => `templates/${name.replaceAll(path.sep, '/')}`)
    .filter((name) => !ignored.test(name) && isFile(path.join(folder, name)))
}

function hasOtherDefaults(folder: string, { defaults, hasSubcharts }: InstalledRelease): boolean {
  try {
    const documents = [...documentsIn(textOf(path.join(folder, 'values.yaml')) ?? '')]
    const values = Object.assign({}, ...documents.map((document) => parseWhole(document)))
    return differences(values, defaults ?? {}).some((place) => {
      const [now, then] = [valueAt(values, ...place), valueAt(defaults, ...place)]
      // The record has the defaults of subcharts merged in.
      const isEdit = hasSubcharts ? (now ?? undefined) !== undefined : (now ?? then ?? undefined) !== undefined
      return isEdit && !BOOLEAN.test(String(place.at(-1)))
    })
  } catch (error) {
    // Helm's own error, at the plan, says more.
    if (error instanceof Unreadable) return false
    throw error
  }
}

/** The files of a release's chart folder that differ from Helm's record. None if the chart is no local folder. */
export function editedFiles(root: string, values: Values | undefined, installed: InstalledRelease): string[] {
  const folder = path.resolve(root, textAt(values, 'repository') ?? '', textAt(values, 'chart') ?? '')
  if (!isFile(path.join(folder, 'Chart.yaml'))) return []
  const recorded = (name: string): string | undefined => {
    const data = installed.files.get(name)
    return data === undefined ? undefined : plain(Buffer.from(data, 'base64').toString())
  }
  const edited = unique([...installed.files.keys(), ...templatesIn(folder)]).filter(
    (name) => !INERT.test(name) && recorded(name) !== textOf(path.join(folder, name)),
  )
  return [...edited, ...(hasOtherDefaults(folder, installed) ? ['values.yaml'] : [])].sort()
}
