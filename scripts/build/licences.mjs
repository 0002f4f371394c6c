import fs from 'node:fs'
import path from 'node:path'

function notice(folder) {
  const { name, version, license } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'))
  const files = fs
    .readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
    .sort()
  const texts = files.map((file) => fs.readFileSync(path.join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim())
  return [`${name} ${version} (${license})`, ...texts].join('\n\n')
}

/** The licence of every package that one of `files` belongs to. */
export function licences(files) {
  const folders = new Set(files.map((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)[0]))
  const notices = new Set([...folders].map(notice).sort())
  return `${['This folder bundles the packages below.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`
}
