// Most commands are only handed on, so all that is not needed for that is imported late.
import fs from 'node:fs'
import path from 'node:path'
import { failureOf, invalidInput } from '../model/failure.ts'
import type { Environment } from '../model/settings.ts'
import { runAsChild } from '../setup/replace-process.ts'
import { NESTED } from '../terraform/locate.ts'
import { chdirOf, readCommandLine } from './command-line.ts'
import { handOn } from './hand-on.ts'
import { findRealEngine, PROBE } from './real-engine.ts'
import type { Call } from './request.ts'
import { planFileOf, routeOf } from './route.ts'
import { kindOfPlan } from './signature.ts'
import type { UnitRun } from './unit.ts'

async function dispatch(argv: readonly string[], env: Environment): Promise<number> {
  const line = readCommandLine(argv, env)
  const directory = path.resolve(chdirOf(argv) ?? '.')
  if (!fs.statSync(directory, { throwIfNoEntry: false })?.isDirectory())
    throw invalidInput(`-chdir: there is no directory ${directory}.`)
  const engine = (probes: boolean): string => findRealEngine({ directory, self: process.argv[1] ?? '', probes }, env)
  const pass = (): Promise<number> => handOn(engine(Boolean(env[NESTED])), argv, env)
  if (argv[chdirOf(argv) ? 1 : 0] === 'test' && !env[NESTED])
    return (await import('./test-command.ts')).runTest(engine(true), argv, env)
  if (!line) return pass()

  const file = path.resolve(directory, planFileOf(line) ?? '')
  const asUnit = async (): Promise<UnitRun> => new (await import('./unit.ts')).UnitRun(directory, env)
  const call = (): Call => ({ line, directory, env, program: engine(true) })
  switch (routeOf(line, kindOfPlan(file), env)) {
    case 'hand-on': {
      const unit = line.command === 'apply' && planFileOf(line) && !env[NESTED] ? await asUnit() : undefined
      return unit?.isShown ? unit.around(() => runAsChild(engine(false), argv, { ...env, [NESTED]: '1' })) : pass()
    }
    case 'show':
      return (await import('./show.ts')).showSavedPlan(call, line, file)
    case 'show-objects':
      return (await import('./show.ts')).showWithObjects(call(), file)
    case 'guard':
      return (await asUnit()).around(async () => (await import('./guard.ts')).applyEnginePlan(call(), file))
    case 'phases':
      return (await import('./phases.ts')).runInPhases(call())
  }
}

/** The `tf-crd-apply-engine` command. Returns its exit code. */
export async function runEngine(argv: readonly string[], env: Environment): Promise<number> {
  if (env[PROBE]) {
    process.stdout.write(`${PROBE}\n`)
    return 0
  }
  return dispatch(argv, env).catch((error: unknown) => {
    process.stderr.write(`Error: ${failureOf(error).message}\n`)
    return 1
  })
}
