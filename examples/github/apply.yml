# One step applies whatever is merged.
name: Apply

on:
  push:
    branches: [main]

permissions:
  contents: read

# One run at a time, and none is cancelled half-way.
concurrency: terraform

jobs:
  apply:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Write the kubeconfig
        env:
          KUBECONFIG_TEXT: ${{ secrets.KUBECONFIG }}
        run: |
          (umask 077 && printenv KUBECONFIG_TEXT > "$RUNNER_TEMP/kubeconfig")
          echo "KUBE_CONFIG_PATH=$RUNNER_TEMP/kubeconfig" >> "$GITHUB_ENV"
      - uses: org/tf-crd-apply@v1
        with:
          working-directory: infra
