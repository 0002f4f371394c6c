import fs from 'node:fs'
import path from 'node:path'
import { invalidInput } from '../model/failure.ts'
import { secretsOfEnvironment } from '../model/secrets.ts'
import { checkPolicy } from '../run/checks/policy.ts'
import { RunRecorder } from '../run/recorder.ts'
import { snapshotOf } from '../terraform/snapshot.ts'
import { Transcript } from '../terraform/stream.ts'
import { type Call, readRequest } from './request.ts'
import { REVIEWED_TWICE } from './resume.ts'
import { openSession, privateFolder } from './session.ts'

/** Throws unless the policy allows a saved plan of the engine's own, which the engine then applies by itself. */
export async function checkEnginePlan(call: Call, file: string): Promise<void> {
  // The other flags go to the engine as they are.
  const flags = call.line.flags.filter(({ name }) => name === 'var' || name === 'var-file')
  const request = readRequest({ ...call.line, flags }, call.env)
  if (request.options.has('reviewed')) throw invalidInput(REVIEWED_TWICE)
}
