// npx tsx scripts/bench/charts.mjs FOLDER [NAME...]
// Installs and upgrades real charts, and compares what each plan says with what its apply writes. FOLDER has
// NAME/old/ and NAME/new/, two versions of a chart as they are packaged. It may have NAME/values.yaml, and NAME/more.tf.
// The logs, the summary and the plan JSON of each version are left in NAME/output/.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { markdownTable } from 'markdown-table'
import { parse } from 'yaml'
import { resource } from '../../test/support/hcl.ts'
import { snapshot, wrongAbout } from '../../test/support/written.ts'
import { onWorkbench, seconds } from './workbench.mjs'

const [folder, ...asked] = process.argv.slice(2)
if (!folder) {
  console.error('Usage: npx tsx scripts/bench/charts.mjs FOLDER [NAME...]')
  process.exit(1)
}

async function repositoryOf(home) {
  const files = {}
  const charts = ['old', 'new'].map((side) => {
    files[`/${side}.tgz`] = execFileSync('tar', ['-czf', '-', '-C', home, side], { maxBuffer: 1e8 })
    const { name, version } = parse(fs.readFileSync(path.join(home, side, 'Chart.yaml'), 'utf8'))
    return { apiVersion: 'v2', name, version, urls: [`${side}.tgz`] }
  })
  files['/index.yaml'] = JSON.stringify({ apiVersion: 'v1', entries: { [charts[0].name]: charts } })
  const server = http.createServer(({ url }, reply) => reply.end(files[url]))
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return { url: `http://127.0.0.1:${server.address().port}`, charts }
}

const changesIn = (file) => JSON.parse(fs.readFileSync(file, 'utf8')).object_changes

async function tryChart(name, { cluster, cwd, configure, product, output }) {
  const { url, charts } = await repositoryOf(path.join(folder, name))
  const values = path.resolve(folder, name, 'values.yaml')
  const review = path.join(cwd, '..', 'review.json')
  const outputs = path.resolve(folder, name, 'output')
  fs.mkdirSync(outputs, { recursive: true })
  const more = path.join(folder, name, 'more.tf')
  const options = ['--upgrade-crds', 'helm_release.chart', '--wait-timeout', '30s']
  const rows = []
  for (const chart of charts) {
    const kept = (file) => path.join(outputs, `${chart.version}-${file}`)
    const planJson = kept('plan.json')
    configure(
      fs.existsSync(more) ? fs.readFileSync(more, 'utf8') : '',
      resource(
        'helm_release',
        'chart',
        ...Object.entries({ name, namespace: name, repository: url, chart: chart.name, version: chart.version }).map(
          ([key, value]) => `${key} = ${JSON.stringify(value)}`,
        ),
        `values = [${fs.existsSync(values) ? `file(${JSON.stringify(values)})` : ''}]`,
        'create_namespace = true',
        // No pod runs in this cluster, so nothing would get ready and no hook would end.
        'wait = false',
        'disable_webhooks = true',
      ),
    )
    await product('plan', '--plan-json', planJson)
    fs.writeFileSync(kept('plan-without-upgrade-crds.log'), output())
    const again = changesIn(planJson)
    let usage
    const planSeconds = await seconds(async () => {
      usage = await product(
        'plan',
        ...options,
        '--plan-json',
        planJson,
        '--report',
        review,
        '--summary',
        kept('summary.md'),
      )
    })
    fs.writeFileSync(kept('plan.log'), output())
    const before = await snapshot(cluster)
    const applied = await product('apply', ...options, '--reviewed', review)
    fs.writeFileSync(kept('apply.log'), output())
    await product('plan', ...options, '--report', review)
    fs.writeFileSync(kept('next-plan.log'), output())
    const changes = changesIn(planJson)
    const wrong = wrongAbout(changes, before, await snapshot(cluster), again)
    if (JSON.parse(fs.readFileSync(review, 'utf8')).status !== 'no-changes') wrong.push('the next plan has changes')
    for (const line of wrong) console.error(`${name} ${chart.version}: ${line}`)
    const counts = ['create', 'update', 'delete'].map(
      (action) => changes.filter((each) => each.action === action).length,
    )
    const megabytes = Math.round(Math.max(usage.megabytes, applied.megabytes))
    rows.push([name, chart.version, ...counts, wrong.length, planSeconds.toFixed(1), megabytes])
    console.error(rows.at(-1).join(' | '))
  }
  return rows
}

const table = [['Chart', 'Version', 'Create', 'Update', 'Delete', 'Differences', 'Plan, s', 'Own memory, MB']]
for (const name of asked.length > 0 ? asked : fs.readdirSync(folder))
  table.push(...(await onWorkbench((bench) => tryChart(name, bench))))
console.log(markdownTable(table, { alignDelimiters: false }))
