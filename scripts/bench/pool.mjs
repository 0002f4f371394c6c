// What the provider pool asks of the API server, and of memory. It reads /proc, so it needs Linux.
import fs from 'node:fs'
import { enforce } from './limits.mjs'
import { fill } from './roots.mjs'
import { onWorkbench, seconds } from './workbench.mjs'

/** For each process after the first. The engine would start the first anyway, and it has more room for garbage. */
const MOST_MEGABYTES = 120
const SAMPLE_MS = 100

/** Notes the most memory of its own that each kubernetes provider in `cwd` has held. All share the program's pages. */
function sampleMemory(cwd, peaks) {
  for (const pid of fs.readdirSync('/proc').filter(Number)) {
    try {
      if (fs.readlinkSync(`/proc/${pid}/cwd`) !== cwd) continue
      if (!fs.readlinkSync(`/proc/${pid}/exe`).includes('terraform-provider-kubernetes')) continue
      const [, kilobytes = 0] = /^RssAnon:\s+(\d+)/m.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8')) ?? []
      peaks.set(pid, Math.max(peaks.get(pid) ?? 0, kilobytes / 1024))
    } catch {
      // It has ended, or is another user's.
    }
  }
}

const rowOf = (processes) => () =>
  onWorkbench(
    async (bench) => {
      await fill(bench, 150)
      const [before, peaks] = [bench.cluster.audited().length, new Map()]
      const sampler = setInterval(sampleMemory, SAMPLE_MS, fs.realpathSync(bench.cwd), peaks)
      const total = await seconds(() => bench.product('plan', `--provider-processes=${processes}`)).finally(() =>
        clearInterval(sampler),
      )
      const times = bench.cluster
        .audited()
        .slice(before)
        .map(({ requestReceivedTimestamp }) => Date.parse(requestReceivedTimestamp))
      const busiest = Math.max(
        ...times.map((from) => times.filter((time) => time >= from && time < from + 1000).length),
      )
      // Alone, the engine starts its provider anew for each step.
      const [first, ...further] = processes > 1 ? peaks.values() : [Math.max(...peaks.values())]
      const largest = further.length > 0 ? Math.max(...further) : Number.NaN
      if (processes > 1) enforce(`pool-${processes}`, largest, MOST_MEGABYTES, ' MB')
      const memory = [first, largest].map((megabytes) => (megabytes > 0 ? `${megabytes.toFixed(0)} MB` : ''))
      return [processes, `${total.toFixed(1)} s`, times.length, busiest, ...memory].map(String)
    },
    { audit: true },
  )

export const pool = {
  header: [
    '`provider-processes`',
    '`plan`',
    'Requests',
    'In the busiest second',
    'First process',
    'Largest of the rest',
  ],
  rows: Object.fromEntries([1, 8].map((processes) => [`pool-${processes}`, rowOf(processes)])),
}
