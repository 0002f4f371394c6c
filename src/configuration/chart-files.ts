import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { textAt, type Values } from '../model/instance.ts'

/** Where a chart shares its folder with Terraform files, only these are its own. */
const OF_A_CHART = /^(Chart\.yaml|values\..*|templates|crds|charts|files)$/

function filesIn(place: string, above: readonly string[], takes: (name: string) => boolean): string[] {
  const stat = fs.statSync(place, { throwIfNoEntry: false })
  if (!stat?.isDirectory()) return stat?.isFile() ? [place] : []
  // Helm follows links, and one may lead back up.
  const real = fs.realpathSync(place)
  if (above.includes(real)) return []
  return fs
    .readdirSync(place)
    .filter((name) => !name.startsWith('.') && takes(name))
    .sort()
    .flatMap((name) => filesIn(path.join(place, name), [...above, real], () => true))
}

/** A digest of the files of a release's chart, if that is a folder or an archive on this machine. */
export function chartDigest(root: string, release: Values | undefined): string | undefined {
  const [chart, repository = ''] = [textAt(release, 'chart'), textAt(release, 'repository')]
  const place = chart && path.resolve(root, repository, chart)
  if (!place || !fs.existsSync(place)) return undefined
  const isShared = fs.statSync(place).isDirectory() && fs.readdirSync(place).some((name) => /\.(tf|tofu)$/.test(name))
  // With dependency_update the provider writes these itself.
  const fetched = release?.dependency_update ? /^(Chart\.lock|charts\/[^/]+\.tgz)$/ : /^Chart\.lock$/
  const hash = createHash('sha256')
  for (const file of filesIn(place, [], (name) => !isShared || OF_A_CHART.test(name))) {
    const name = path.relative(place, file).replaceAll(path.sep, '/')
    if (!fetched.test(name))
      hash.update(JSON.stringify([name, fs.readFileSync(file, 'latin1').replaceAll('\r\n', '\n')]))
  }
  return hash.digest('hex')
}
