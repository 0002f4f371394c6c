// The engine's machine-readable stream, for a run of any number of phases: one version, one plan and one result.
// What it says of resources and outputs is the engine's own lines, each told once.
import { type Address, addressesOf, isAddress, modulePrefix, parseAddress } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import type { RunEvent } from '../model/events.ts'
import type { Notice } from '../model/failure.ts'
import { textAt, valueAt } from '../model/instance.ts'
import { changesOf } from '../model/report.ts'
import type { Log } from '../report/log.ts'
import { describeUnseen } from '../report/preview.ts'
import { type EngineIdentity, since, TITLES } from '../terraform/identity.ts'
import { completeLine, countsOf, planLine } from './engine-lines.ts'
import type { Presenter, Told } from './presenter.ts'

const uiVersion = (engine: EngineIdentity): string =>
  since(engine, { terraform: 15 }) ? '1.3' : since(engine, { terraform: 6, tofu: 6 }) ? '1.2' : '1.1'

/** What a line is about, whichever plan it comes from. */
function topicOf(text: string): { type?: string; address?: Address; action?: string; key: string } {
  const message: unknown = JSON.parse(text)
  const about = valueAt(message, 'change') ?? valueAt(message, 'hook')
  const [type, address, action] = [textAt(message, 'type'), textAt(about, 'resource', 'addr'), textAt(about, 'action')]
  return { type, address, action, key: JSON.stringify([type, address, action, valueAt(message, 'invocation')]) }
}

/** An instance key is an HCL literal, which has a few escapes that JSON lacks. */
function keyOf(key: string): string | number | null {
  const literal = key
    .slice(1, -1)
    .replace(/\\(?:U([0-9a-f]{8})|.)/gs, (escaped, code?: string) =>
      code ? String.fromCodePoint(Number.parseInt(code, 16)) : escaped,
    )
    .replace(/([$%])\1\{/g, '$1{')
  return JSON.parse(literal || 'null')
}

function resourceAt(address: Address): object {
  const { modules, resource: { type = '', name = '', key = '' } = {} } = parseAddress(address)
  const prefix = modulePrefix(modules)
  return {
    addr: address,
    module: prefix.slice(0, -1),
    resource: address.slice(prefix.length),
    implied_provider: type.split('_')[0],
    resource_type: type,
    resource_name: name,
    resource_key: keyOf(key),
  }
}

/** A notice begins each of its errors with the place and the address. The stream has a field for each of those. */
function diagnosticsOf({ message, location }: Notice): { summary: string }[] {
  return message.split(/\n(?=\S+:\d+ )/).map((text) => {
    const [head = '', ...detail] = text.split('\n')
    const [, filename = location?.file, line = location?.line, rest = head] = /^(\S+):(\d+) (.*)/.exec(head) ?? []
    const [, subject = '', words = ''] = /^(.+?): (.*)/.exec(rest) ?? []
    const position = { line: Number(line), column: 1, byte: 0 }
    return {
      summary: isAddress(subject) ? words : rest,
      detail: detail.map((each) => each.replace(/^ {2}/, '')).join('\n'),
      address: isAddress(subject) ? subject : undefined,
      range: filename && { filename, start: position, end: position },
    }
  })
}

export function jsonPresenter({ command, isSaved }: Told, write: (text: string) => void): Presenter {
  let engine: EngineIdentity | undefined
  const told = new Set<string>()
  const drift: Change[] = []
  let plannedOutputs: string | undefined
  let isCounted = isSaved

  const send = (type: string, message: string, fields: object = {}, level = 'info'): void => {
    const head = {
      '@level': level,
      '@message': message,
      '@module': `${engine?.name ?? 'terraform'}.ui`,
      '@timestamp': new Date().toISOString(),
    }
    write(`${JSON.stringify({ ...head, ...fields, type })}\n`)
  }
  const diagnose = (severity: 'warning' | 'error', notice: Notice): void => {
    const [label, level] = severity === 'error' ? ['Error', 'error'] : ['Warning', 'warn']
    for (const diagnostic of diagnosticsOf(notice))
      send('diagnostic', `${label}: ${diagnostic.summary}`, { diagnostic: { severity, ...diagnostic } }, level)
  }
  const log: Log = {
    colour: false,
    line: (text) => send('log', text),
    section: (_title, body) => send('log', body),
    warning: (notice) => diagnose('warning', notice),
    error: (notice) => diagnose('error', notice),
    mask() {},
  }
  const isNews = (key: string): boolean => !told.has(key) && Boolean(told.add(key))
  /** For what the product knows and the engine does not say, such as drift inside a release. */
  const add = (type: string, message: string, { address, action, reason }: Change): void => {
    if (isNews(JSON.stringify([type, address, action, null])))
      send(type, `${address}: ${message}`, { change: { resource: resourceAt(address), action, reason } })
  }
  const announce = (changes: readonly Change[]): void => {
    for (const change of drift.splice(0)) add('resource_drift', `Drift detected (${change.action})`, change)
    for (const change of changes) add('planned_change', `Plan to ${change.action}`, change)
  }
  const summarise = (operation: string, changes: readonly Change[]): void => {
    const counts = countsOf(changes, engine)
    const message = operation === 'plan' ? planLine(counts) : completeLine(operation, counts)
    send('change_summary', message, { changes: { ...counts, operation } })
    if (operation === 'plan' && plannedOutputs) write(`${plannedOutputs}\n`)
    isCounted = true
  }

  function relay(changes: readonly Change[], messages: readonly string[]): void {
    // A preview may hold changes that are not believed.
    const believed = new Set(addressesOf(changes))
    for (const text of messages) {
      const { type, address = '', action, key } = topicOf(text)
      const isFalse = type === 'planned_change' && action !== 'read' && !believed.has(address)
      // Once a phase is applied, a refresh finds the run's own work.
      const isLate = isCounted && /^(refresh_|resource_drift)/.test(type ?? '')
      if (type === 'outputs') plannedOutputs ??= text
      else if (!isFalse && !isLate && isNews(key)) write(`${text}\n`)
    }
    announce(changes)
    if (command !== 'plan' && !isCounted) summarise('plan', changes)
  }

  function hear(event: RunEvent): void {
    if (event.type === 'note' || event.type === 'debug') log.line(event.text)
    else if (event.type === 'warning') log.warning(event.notice)
    else if (event.type === 'drift') drift.push(...event.drift)
    else if (event.type === 'plan') relay(event.changes, event.messages)
    else if (event.type === 'phase') log.line(`Phase ${event.number}`)
    else if (event.type === 'message' && !/^(planned_|outputs)/.test(topicOf(event.text).type ?? ''))
      write(`${event.text}\n`)
    else if (event.type === 'preview') {
      const { preview } = event
      announce(preview.changes)
      const unseen = preview.unseen.map(({ address, reason }) => `${address} ${reason}`)
      if (unseen.length > 0) log.warning({ message: [describeUnseen(preview), ...unseen].join('\n') })
    }
  }

  return {
    log,
    hear,
    async begin(reader) {
      engine = (await reader()).identity
      const { name, version } = engine
      send('version', `${TITLES[name]} ${version}`, { [name]: version, ui: uiVersion(engine) })
    },
    end(report) {
      announce([])
      if (report.failure) log.error(report.failure)
      else summarise(command, changesOf(report))
    },
    async outputs(reader) {
      const outputs = await reader.outputs()
      send('outputs', `Outputs: ${Object.keys(outputs).length}`, { outputs })
    },
  }
}
