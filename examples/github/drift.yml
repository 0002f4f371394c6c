# Fails every night while main and the real objects differ. The job summary says what was changed outside Terraform.
name: Drift

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  KUBE_HOST: ${{ vars.KUBE_HOST }}
  KUBE_CLUSTER_CA_CERT_DATA: ${{ vars.KUBE_CA }}
  KUBE_TOKEN: ${{ secrets.KUBE_TOKEN }}

jobs:
  drift:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - id: plan
        uses: org/tf-crd-apply@v1
        with:
          command: plan
          working-directory: infra
          # This plan is never applied, so it need not hold up one that is.
          lock: false
      - name: Fail if an apply would change anything, or a release was edited by hand
        if: steps.plan.outputs.status == 'planned' || steps.plan.outputs.drift != '0'
        env:
          DRIFT: ${{ steps.plan.outputs.drift }}
        run: |
          echo "::error::The cluster differs from main. Resources changed outside Terraform: $DRIFT."
          exit 1
