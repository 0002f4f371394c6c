// The engine's machine-readable stream, for a run of any number of phases: one version, one plan and one result.
import { type Address, modulePrefix, parseAddress } from '../model/address.ts'
import { type Change, describeChange } from '../model/change.ts'
import type { RunEvent } from '../model/events.ts'
import type { Notice } from '../model/failure.ts'
import { changesOf } from '../model/report.ts'
import { duration } from '../model/text.ts'
import type { Log } from '../report/log.ts'
import { describeUnseen } from '../report/preview.ts'
import { TITLES } from '../terraform/identity.ts'
import { completeLine, countsOf, planLine } from './engine-lines.ts'
import type { Presenter } from './presenter.ts'

/** The version of the stream's format that has every message below. */
const UI_VERSION = '1.2'
const HOOKS = {
  running: ['apply_progress', 'is still at work'],
  done: ['apply_complete', 'is complete'],
  failed: ['apply_errored', 'failed'],
} as const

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

export function jsonPresenter(command: string, write: (text: string) => void): Presenter {
  let engine = 'terraform'
  const told = new Set<string>()

  const send = (type: string, message: string, fields: object = {}, level = 'info'): void => {
    const head = {
      '@level': level,
      '@message': message,
      '@module': `${engine}.ui`,
      '@timestamp': new Date().toISOString(),
    }
    write(`${JSON.stringify({ ...head, ...fields, type })}\n`)
  }
  const diagnose = (severity: 'warning' | 'error', { message, location }: Notice): void => {
    const [summary = '', ...rest] = message.split('\n')
    const position = { line: location?.line, column: 1, byte: 0 }
    const range = location && { filename: location.file, start: position, end: position }
    const [label, level] = severity === 'error' ? ['Error', 'error'] : ['Warning', 'warn']
    send(
      'diagnostic',
      `${label}: ${summary}`,
      { diagnostic: { severity, summary, detail: rest.join('\n'), range } },
      level,
    )
  }
  const log: Log = {
    colour: false,
    line: (text) => send('log', text),
    section: (_title, body) => send('log', body),
    warning: (notice) => diagnose('warning', notice),
    error: (notice) => diagnose('error', notice),
    mask() {},
  }
  const sendChange = (type: string, message: string, { address, action, reason }: Change): void =>
    send(type, `${address}: ${message}`, { change: { resource: resourceAt(address), action, reason } })
  const announce = (changes: readonly Change[]): void => {
    for (const change of changes) {
      if (!told.has(describeChange(change))) sendChange('planned_change', `Plan to ${change.action}`, change)
      told.add(describeChange(change))
    }
  }

  function hear(event: RunEvent): void {
    if (event.type === 'note' || event.type === 'debug') log.line(event.text)
    else if (event.type === 'warning') log.warning(event.notice)
    else if (event.type === 'drift')
      for (const change of event.drift) sendChange('resource_drift', `Drift detected (${change.action})`, change)
    else if (event.type === 'preview') {
      const { preview } = event
      announce(preview.changes)
      const unseen = preview.unseen.map(({ address, reason }) => `${address} ${reason}`)
      if (unseen.length > 0) log.warning({ message: [describeUnseen(preview), ...unseen].join('\n') })
    } else if (event.type === 'phase') {
      log.line(`Phase ${event.number}`)
      announce(event.phase.changes)
    } else if (event.type === 'progress') {
      const { address, action, state, seconds } = event
      const [type, words] = HOOKS[state]
      const hook = { resource: resourceAt(address), action, elapsed_seconds: Math.round(seconds) }
      send(type, `${address}: ${action} ${words} after ${duration(seconds)}`, { hook })
    } else if (event.type === 'provisioner')
      send('provision_progress', `${event.address}: ${event.text}`, {
        hook: { resource: resourceAt(event.address), output: event.text },
      })
  }

  return {
    log,
    hear,
    async begin(reader) {
      const { name, version } = (await reader()).identity
      engine = name
      send('version', `${TITLES[name]} ${version}`, { [name]: version, ui: UI_VERSION })
    },
    end(report) {
      if (report.failure) return log.error(report.failure)
      const changes = changesOf(report)
      const message = command === 'plan' ? planLine(changes) : completeLine(command, changes)
      send('change_summary', message, { changes: { ...countsOf(changes), operation: command } })
    },
    async outputs(reader) {
      const outputs = await reader.outputs()
      send('outputs', `Outputs: ${Object.keys(outputs).length}`, { outputs })
    },
  }
}
