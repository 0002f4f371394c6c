# A pull request gets a plan as a comment. On main, the apply waits for the reviewers of the `production`
# environment, and then applies nothing that the plan did not cover.
name: Plan and apply

on:
  pull_request:
  push:
    branches: [main]

concurrency: terraform-${{ github.ref }}

env:
  KUBE_HOST: ${{ vars.KUBE_HOST }}
  KUBE_CLUSTER_CA_CERT_DATA: ${{ vars.KUBE_CA }}
  KUBE_TOKEN: ${{ secrets.KUBE_TOKEN }}

jobs:
  plan:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    outputs:
      status: ${{ steps.plan.outputs.status }}
    steps:
      - uses: actions/checkout@v5
      - id: plan
        uses: org/tf-crd-apply@v1
        with:
          command: plan
          working-directory: infra
          lock-timeout: 5m
          report: plan.json
      - uses: actions/upload-artifact@v5
        with:
          name: plan
          path: plan.json

  apply:
    needs: plan
    if: github.event_name == 'push' && needs.plan.outputs.status == 'planned'
    runs-on: ubuntu-latest
    environment: production
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          name: plan
      - uses: org/tf-crd-apply@v1
        with:
          working-directory: infra
          lock-timeout: 5m
          reviewed: plan.json
