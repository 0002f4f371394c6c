// The cures for YAML that a provider or a function cannot read as one document.

const DECODE_EACH = `  resource "kubernetes_manifest" "objects" {
    for_each = {
      for object in provider::kubernetes::manifest_decode_multi(<the whole text>) :
      "\${object.kind}/\${try(object.metadata.namespace, "")}/\${object.metadata.name}" => object
    }
    manifest = each.value
  }
The function needs Terraform 1.8 or OpenTofu 1.7, and the kubernetes provider 2.28, named in required_providers.`

export const SEVERAL_DOCUMENTS = `yamldecode reads one document, and this text has several. Give each its own kubernetes_manifest:
${DECODE_EACH}`

export const EMPTY_PIECE = `The YAML is empty, or holds only comments. If it is a piece of a text that was split at "---", use a splitter that skips such pieces:
${DECODE_EACH}`

export const EMPTY_MANIFEST = `The manifest has no apiVersion, kind or metadata. It may come from a YAML document that is empty, or holds only comments. If so, use a splitter that skips those:
${DECODE_EACH}`

export const EMPTY_FIRST_DOCUMENT = `kubectl_manifest reads only the first document of yaml_body, and that one is empty, or holds only comments. Use a splitter that skips such documents:
  data "kubectl_file_documents" "objects" {
    content = <the whole text>
  }
  resource "kubectl_manifest" "objects" {
    for_each  = data.kubectl_file_documents.objects.manifests
    yaml_body = each.value
  }`
