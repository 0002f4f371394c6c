import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'

// Only Windows can send SIGBREAK, so the event is raised by hand, in a process that may keep the handlers.
test('Ctrl-Break is an interrupt like the others', () => {
  const script = `import { interruptSignal } from '${new URL('../../src/setup/host.ts', import.meta.url)}'
    const signal = interruptSignal()
    console.log(signal.aborted, process.emit('SIGBREAK'), signal.aborted)`
  const output = execFileSync(process.execPath, ['--import=tsx', '--input-type=module', '-e', script], { env: {} })
  expect(String(output)).toBe('false true true\n')
})
