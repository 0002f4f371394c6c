import * as v from 'valibot'
import type { EngineName } from '../identity.ts'

/** Where one engine's releases are, and who must have signed them. */
export interface Publisher {
  indexUrl: string
  /** The versions that the index lists. */
  versions(index: unknown): string[]
  /** The folder that holds a version's files. */
  folderUrl(version: string): string
  /** What follows the name of the checksum file in the name of its signature. */
  signatureSuffix: string
  keyUrl: string
  /** Where else the key is. Whoever names a mirror expects no request to go elsewhere, so a mirror has none. */
  keyServerUrls: string[]
  fingerprint: string
}

export interface Mirror {
  url: string
  /** The fingerprint of the key that signs the mirror's own builds, in place of the publisher's. */
  fingerprint?: string
}

const TerraformIndex = v.object({ versions: v.record(v.string(), v.unknown()) })
const TofuIndex = v.object({ versions: v.array(v.object({ id: v.string() })) })

const FINGERPRINTS: Readonly<Record<EngineName, string>> = {
  terraform: 'C874011F0AB405110D02105534365D9472D7468F',
  tofu: 'E3E6E43D84CB852EADB0051D0C0AF313E5FD9F80',
}

const onKeyServers = (fingerprint: string): string[] => [
  `https://keyserver.ubuntu.com/pks/lookup?op=get&options=mr&search=0x${fingerprint}`,
  `https://keys.openpgp.org/vks/v1/by-fingerprint/${fingerprint}`,
]

// A key is downloaded, so that a renewed one is current, and is trusted only if it has the pinned fingerprint.
export function publisherOf(name: EngineName, mirror?: Mirror): Publisher {
  const base = mirror?.url.replace(/\/+$/, '')
  const mirroredKey = base && `${base}/signing-key.asc`
  const fingerprint = mirror?.fingerprint ?? FINGERPRINTS[name]
  const keyServerUrls = mirror ? [] : onKeyServers(fingerprint)
  if (name === 'terraform') {
    const root = base ?? 'https://releases.hashicorp.com/terraform'
    return {
      indexUrl: `${root}/index.json`,
      versions: (index) => Object.keys(v.parse(TerraformIndex, index).versions),
      folderUrl: (version) => `${root}/${version}`,
      signatureSuffix: '.72D7468F.sig',
      keyUrl: mirroredKey ?? 'https://www.hashicorp.com/.well-known/pgp-key.txt',
      keyServerUrls,
      fingerprint,
    }
  }
  return {
    indexUrl: `${base ?? 'https://get.opentofu.org/tofu'}/api.json`,
    versions: (index) => v.parse(TofuIndex, index).versions.map(({ id }) => id),
    folderUrl: (version) => `${base ?? 'https://github.com/opentofu/opentofu/releases/download'}/v${version}`,
    signatureSuffix: '.gpgsig',
    keyUrl: mirroredKey ?? 'https://get.opentofu.org/opentofu.asc',
    keyServerUrls,
    fingerprint,
  }
}

const SYSTEMS: Readonly<Record<string, string>> = { linux: 'linux', darwin: 'darwin', win32: 'windows' }
const PROCESSORS: Readonly<Record<string, string>> = { x64: 'amd64', arm64: 'arm64' }

/** The archives that run on a machine, best first. Windows on Arm also runs x64 builds, and often has no others. */
export function archiveNames(name: EngineName, version: string, platform: string, arch: string): string[] {
  const [system, processor] = [SYSTEMS[platform], PROCESSORS[arch]]
  if (!system || !processor) return []
  const processors = system === 'windows' && processor === 'arm64' ? [processor, 'amd64'] : [processor]
  return processors.map((each) => `${name}_${version}_${system}_${each}.zip`)
}
