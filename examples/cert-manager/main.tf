# `terraform plan` cannot plan this: the two manifests need CRDs that the release has not installed yet.

terraform {
  required_version = ">= 1.5"
  required_providers {
    helm       = { source = "hashicorp/helm" }
    kubernetes = { source = "hashicorp/kubernetes" }
  }
}

resource "kubernetes_namespace_v1" "cert_manager" {
  metadata {
    name = "cert-manager"
  }
}

# The local chart stands in for cert-manager's, so that the example needs no network and no nodes.
resource "helm_release" "cert_manager" {
  name      = "cert-manager"
  chart     = "${path.module}/chart"
  namespace = kubernetes_namespace_v1.cert_manager.metadata[0].name
  wait      = false
}

resource "kubernetes_manifest" "issuer" {
  manifest = {
    apiVersion = "cert-manager.io/v1"
    kind       = "ClusterIssuer"
    metadata   = { name = "self-signed" }
    spec       = { selfSigned = {} }
  }
  depends_on = [helm_release.cert_manager]
}

resource "kubernetes_manifest" "certificate" {
  manifest = {
    apiVersion = "cert-manager.io/v1"
    kind       = "Certificate"
    metadata   = { name = "shop", namespace = helm_release.cert_manager.namespace }
    spec = {
      secretName = "shop-tls"
      dnsNames   = ["shop.example.com"]
      issuerRef  = { kind = "ClusterIssuer", name = kubernetes_manifest.issuer.object.metadata.name }
    }
  }
}
