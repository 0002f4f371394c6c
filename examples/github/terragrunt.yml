# Terragrunt orders the units in live/, and each unit is applied in as many phases as it needs. On main, the saved
# plans are applied once the reviewers of the environment have read them.
name: Terragrunt

on:
  pull_request:
  push:
    branches: [main]

concurrency: terragrunt-${{ github.ref }}

permissions:
  contents: read

env:
  TG_NON_INTERACTIVE: "true"
  KUBE_HOST: ${{ vars.KUBE_HOST }}
  KUBE_CLUSTER_CA_CERT_DATA: ${{ vars.KUBE_CA }}
  KUBE_TOKEN: ${{ secrets.KUBE_TOKEN }}

jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      # This installs Terragrunt from a line of .tool-versions: terragrunt 1.0.6
      - uses: jdx/mise-action@v3
      - uses: org/tf-crd-apply@v1
        with:
          command: setup
          binary: tofu
          lock-timeout: 5m
      - run: terragrunt run --all --working-dir live --out-dir "$RUNNER_TEMP/plans" -- plan
      # Saved plans hold secrets, and whoever can read the repository can download an artifact.
      - name: Encrypt the plans
        if: github.event_name == 'push'
        env:
          PLAN_PASSPHRASE: ${{ secrets.PLAN_PASSPHRASE }}
        run: |
          tar -C "$RUNNER_TEMP" -czf "$RUNNER_TEMP/plans.tgz" plans
          printenv PLAN_PASSPHRASE | gpg --batch --passphrase-fd 0 --symmetric --output plans.gpg "$RUNNER_TEMP/plans.tgz"
      - uses: actions/upload-artifact@v5
        if: github.event_name == 'push'
        with:
          name: plans
          path: plans.gpg
          retention-days: 7

  apply:
    needs: plan
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    environment: production
    steps:
      - uses: actions/checkout@v5
      - uses: jdx/mise-action@v3
      - uses: org/tf-crd-apply@v1
        with:
          command: setup
          binary: tofu
          lock-timeout: 5m
      - uses: actions/download-artifact@v6
        with:
          name: plans
      - name: Decrypt the plans
        env:
          PLAN_PASSPHRASE: ${{ secrets.PLAN_PASSPHRASE }}
        run: |
          printenv PLAN_PASSPHRASE | gpg --batch --passphrase-fd 0 --decrypt --output "$RUNNER_TEMP/plans.tgz" plans.gpg
          tar -C "$RUNNER_TEMP" -xzf "$RUNNER_TEMP/plans.tgz"
      - run: terragrunt run --all --working-dir live --out-dir "$RUNNER_TEMP/plans" -- apply
