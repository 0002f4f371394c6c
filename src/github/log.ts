import { randomUUID } from 'node:crypto'
import path from 'node:path'
import * as core from '@actions/core'
import type { Notice } from '../model/failure.ts'
import type { Log } from '../report/log.ts'

/** The runner shows this many annotations of a type for a step, and this much of each. */
const MOST_ANNOTATIONS = 10
const LONGEST_ANNOTATION = 4000

const COMMAND = /^\s*::|##\[/m

/** Writes text that the runner must not take for a workflow command. `##[` counts anywhere in a line. */
function inert(text: string): void {
  const token = COMMAND.test(text) && randomUUID()
  core.info(token ? `::stop-commands::${token}\n${text}\n::${token}::` : text)
}

/** `directory` is the root module, relative to the checkout. */
export function githubLog(directory: string, colour: boolean): Log {
  const annotator = (label: string, annotate: typeof core.error): ((notice: Notice) => void) => {
    let count = 0
    return ({ message, location }) => {
      const shown = ++count <= MOST_ANNOTATIONS
      const text = message.replaceAll('##[', '## [').slice(0, LONGEST_ANNOTATION)
      if (!shown || message.length > LONGEST_ANNOTATION) inert(`${label}: ${message}`)
      const place = location && { file: path.posix.join(directory, location.file), startLine: location.line }
      if (shown) annotate(text, { title: 'tf-crd-apply', ...place })
    }
  }
  return {
    colour,
    line: inert,
    section(title, body) {
      core.startGroup(title)
      inert(body)
      core.endGroup()
    },
    warning: annotator('Warning', core.warning),
    error: annotator('Error', core.error),
    mask: core.setSecret,
  }
}
