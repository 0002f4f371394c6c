import fs from 'node:fs'
import { appendObjectChanges } from '../report/objects.ts'
import { isOn } from '../terraform/flags.ts'
import { type Call, checkCommandLine } from './request.ts'
import { parseAnnex, parseSavedPlan } from './saved-plan.ts'
import { decrypterFor, readingSession } from './session.ts'

function print(text: string): number {
  // A reader such as `head` may leave early.
  process.stdout.on('error', () => {}).write(text)
  return 0
}

/** `show` of a phased plan. Unless that is encrypted, it needs no engine. Returns the exit code. */
export async function showSavedPlan(call: () => Call, line: Call['line'], file: string): Promise<number> {
  checkCommandLine(line)
  const { report, text, json } = await parseSavedPlan(fs.readFileSync(file, 'utf8'), file, decrypterFor(call))
  const asJson = isOn(line, 'json')
  if (asJson && report.preview?.complete === false)
    process.stderr.write(
      'Warning: This plan is not complete: it lacks the resources that cannot be seen until a phase is applied. Without -json, show lists them.\n',
    )
  return print(asJson ? json : text)
}

/** `show -json` of the engine's own plan, with the objects that were saved beside it. */
export async function showWithObjects(call: Call, file: string): Promise<number> {
  const { runner, args } = await readingSession(call).reader()
  const json = await runner.text(args.show('-json', file), 'plan-failed')
  const { objects } = await parseAnnex(
    fs.readFileSync(file),
    file,
    decrypterFor(() => call),
  )
  return print(appendObjectChanges(json, objects))
}
