// Each process reads the kubeconfig when it starts. One that started after `kubectl config use-context` would talk to
// another cluster than the first.
import fs from 'node:fs'
import path from 'node:path'
import type { Program } from './provider-process.ts'

/** The string or the list of strings at an offset of MessagePack, and where it ends. Anything else gives none. */
function stringsAt(bytes: Buffer, at: number): { strings: string[]; end: number } {
  const tag = bytes[at] ?? 0
  const sized = (width: number, mask: number): [size: number, start: number] => [
    width ? bytes.readUIntBE(at + 1, width) : tag & mask,
    at + 1 + width,
  ]
  if (tag >> 5 === 0b101 || tag === 0xd9 || tag === 0xda) {
    const [length, start] = sized(Math.max(tag - 0xd8, 0), 0x1f)
    return { strings: [bytes.toString('utf8', start, start + length)], end: start + length }
  }
  if (tag >> 4 !== 0b1001 && tag !== 0xdc) return { strings: [], end: at + 1 }
  const [count, start] = sized(tag === 0xdc ? 2 : 0, 0x0f)
  const list = { strings: [] as string[], end: start }
  for (let index = 0; index < count; index++) {
    const { strings, end } = stringsAt(bytes, list.end)
    list.strings.push(...strings)
    list.end = end
  }
  return list
}

function argument(configuration: Buffer, name: string): string[] {
  const key = Buffer.from([0xa0 + name.length, ...Buffer.from(name)])
  const at = configuration.indexOf(key)
  return at < 0 ? [] : stringsAt(configuration, at + key.length).strings
}

/** Differs once any kubeconfig that a provider's configuration or environment names has been written. */
export function stampOfKubeconfigs(configuration: Buffer, { cwd, env }: Pick<Program, 'cwd' | 'env'>): string {
  const names = [
    ...argument(configuration, 'config_path'),
    ...argument(configuration, 'config_paths'),
    env.KUBE_CONFIG_PATH ?? '',
    ...(env.KUBE_CONFIG_PATHS ?? '').split(path.delimiter),
  ]
  return names
    .filter(Boolean)
    .map((name) =>
      path.resolve(
        cwd,
        name.replace(/^~/, () => env.HOME ?? '~'),
      ),
    )
    .map((file) => (fs.existsSync(file) ? fs.statSync(file) : undefined))
    .map((stats) => `${stats?.ino} ${stats?.ctimeMs}`)
    .join()
}
