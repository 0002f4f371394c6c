# A pull request gets the whole plan as a comment. After the merge, the apply makes only the changes of that plan,
# with the values that it showed.
name: Plan, and apply on merge

on:
  pull_request:
    branches: [main]
  push:
    branches: [main]

env:
  KUBE_HOST: ${{ vars.KUBE_HOST }}
  KUBE_CLUSTER_CA_CERT_DATA: ${{ vars.KUBE_CA }}
  KUBE_TOKEN: ${{ secrets.KUBE_TOKEN }}

jobs:
  plan:
    if: github.event_name == 'pull_request'
    concurrency: terraform-${{ github.ref }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
      - uses: org/tf-crd-apply@v1
        with:
          command: plan
          working-directory: infra
          lock-timeout: 5m
          report: ${{ runner.temp }}/plan.json
      - uses: actions/upload-artifact@v5
        with:
          name: plan
          path: ${{ runner.temp }}/plan.json
          overwrite: true

  apply:
    if: github.event_name == 'push'
    # Each merge was reviewed by itself, so each must be applied. By default a job that waits is cancelled by the next.
    concurrency:
      group: terraform-apply
      queue: max
    runs-on: ubuntu-latest
    environment: production
    permissions:
      actions: read
      contents: read
      pull-requests: read
    steps:
      - uses: actions/checkout@v5
      - name: Find the plan of the merged pull request
        id: reviewed
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          head=$(gh api "repos/$GITHUB_REPOSITORY/commits/$GITHUB_SHA/pulls" \
            --jq 'map(select(.merge_commit_sha == env.GITHUB_SHA))[0].head.sha // empty')
          if [ -z "$head" ]; then
            echo "::error::No pull request was merged as $GITHUB_SHA, so no plan was reviewed."
            exit 1
          fi
          run=$(gh run list --workflow "$GITHUB_WORKFLOW" --event pull_request --commit "$head" --status success \
            --json databaseId --jq '.[0].databaseId // empty')
          if [ -z "$run" ]; then
            echo "::error::The last commit of the pull request, $head, has no plan that succeeded."
            exit 1
          fi
          echo "run=$run" >> "$GITHUB_OUTPUT"
      - uses: actions/download-artifact@v6
        with:
          name: plan
          path: ${{ runner.temp }}/reviewed
          run-id: ${{ steps.reviewed.outputs.run }}
          github-token: ${{ github.token }}
      - uses: org/tf-crd-apply@v1
        with:
          working-directory: infra
          lock-timeout: 5m
          reviewed: ${{ runner.temp }}/reviewed/plan.json
