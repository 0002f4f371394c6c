import type { Diagnostic } from '../model/diagnostic.ts'

/** Where the kubectl providers and Helm quote a body in an error, and what stands in for it. */
const QUOTES: readonly [RegExp, string][] = [
  [/(Error parsing yaml document: .*)\n[\s\S]*/, '$1'],
  [/(Object '\w+' is missing) in '[\s\S]*'/, '$1'],
  [/(cannot unmarshal !!\w+) `[^`]*`/g, '$1'],
  [/(error when applying patch:|for: "[^"]*": error when patching)\n[\s\S]*\nfor: /, '$1 (left out)\nfor: '],
]

const unquoted = (text: string): string =>
  QUOTES.reduce((result, [pattern, rest]) => result.replace(pattern, rest), text)

export const withoutBodies = (diagnostic: Diagnostic): Diagnostic => ({
  ...diagnostic,
  summary: unquoted(diagnostic.summary),
  detail: unquoted(diagnostic.detail),
})

const DECODE_FIX = `yamldecode reads one document, and this text has several. Give each its own kubernetes_manifest:

resource "kubernetes_manifest" "objects" {
  for_each = {
    for object in provider::kubernetes::manifest_decode_multi(<the text given to yamldecode>) :
    "\${object.kind}/\${try(object.metadata.namespace, "")}/\${object.metadata.name}" => object
  }
  manifest = each.value
}

The function needs Terraform 1.8 or OpenTofu 1.7, and the kubernetes provider 2.28, named in required_providers.`

export const adviceForDecode = ({ detail }: Diagnostic): string | undefined =>
  /yamldecode[\s\S]*unexpected extra content after value/.test(detail) ? DECODE_FIX : undefined
