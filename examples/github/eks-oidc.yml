# An EKS cluster and its add-ons in one configuration, with no stored AWS keys.
#
# The providers log in with the runner's own `aws`, and so does the discovery check:
#
#   provider "kubernetes" {
#     host                   = module.eks.cluster_endpoint
#     cluster_ca_certificate = base64decode(module.eks.cluster_certificate_authority_data)
#     exec {
#       api_version = "client.authentication.k8s.io/v1beta1"
#       command     = "aws"
#       args        = ["eks", "get-token", "--cluster-name", module.eks.cluster_name]
#     }
#   }
name: EKS

on:
  push:
    branches: [main]

permissions:
  contents: read
  id-token: write

concurrency: terraform

jobs:
  apply:
    runs-on: ubuntu-latest
    environment: production
    steps:
      - uses: actions/checkout@v5
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.AWS_ROLE_ARN }}
          aws-region: eu-west-1
      - uses: org/tf-crd-apply@v1
        with:
          working-directory: infra
          var-file: production.tfvars
          backend-config: |
            bucket=${{ vars.STATE_BUCKET }}
            key=production.tfstate
            region=eu-west-1
          wait-timeout: 10m
