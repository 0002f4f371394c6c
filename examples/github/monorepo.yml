# Many root modules, each a Terragrunt unit in live/. A pull request plans the units that it touches, and gets one
# comment for all. After the merge they are applied in Terragrunt's order, each with only what its plan showed.
# docs/monorepo.md shows how a unit names the shared modules and charts that it uses.
name: Monorepo

on:
  pull_request:
    branches: [main]
  push:
    branches: [main]

# Merges are applied one after another. By default a run that waits is cancelled by the next.
concurrency:
  group: monorepo-${{ github.ref }}
  queue: max

env:
  TG_NON_INTERACTIVE: "true"
  KUBE_HOST: ${{ vars.KUBE_HOST }}
  KUBE_CLUSTER_CA_CERT_DATA: ${{ vars.KUBE_CA }}
  KUBE_TOKEN: ${{ secrets.KUBE_TOKEN }}

jobs:
  plan:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      # This is the merge of the pull request. Its first parent is main.
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
      # This installs Terragrunt from a line of .tool-versions: terragrunt 1.0.6
      - uses: jdx/mise-action@v3
      - uses: org/tf-crd-apply@v1
        with:
          command: setup
          binary: tofu
          lock-timeout: 5m
          report: ${{ runner.temp }}/reviews/
      # Each changed file, and each folder above it, selects the unit that is there and the units that read it. An empty
      # list would select all units, so the first line selects none.
      - name: Choose the units
        run: |
          mkdir -p "$RUNNER_TEMP/reviews"
          git diff --name-only --no-renames -z HEAD^ HEAD > "$RUNNER_TEMP/changed"
          tr '\0' '\n' < "$RUNNER_TEMP/changed" |
            awk -F/ 'BEGIN { print "./.git" }
              { p = ""; for (i = 1; i <= NF && $i !~ /[^A-Za-z0-9._-]/; i++) { p = p $i; print "./" p; print "reading=" p; p = p "/" } }' |
            sort -u > "$RUNNER_TEMP/reviews/units"
      - name: Plan
        run: terragrunt run --all --filters-file "$RUNNER_TEMP/reviews/units" --queue-ignore-errors --parallelism 4 -- plan
      # Reports hold no values.
      - uses: actions/upload-artifact@v5
        with:
          name: reviews
          path: ${{ runner.temp }}/reviews
          overwrite: true

  apply:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    environment: production
    permissions:
      actions: read
      contents: read
      pull-requests: read
    steps:
      - uses: actions/checkout@v5
      - name: Find the plans of the merged pull request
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
          name: reviews
          path: ${{ runner.temp }}/reviews
          run-id: ${{ steps.reviewed.outputs.run }}
          github-token: ${{ github.token }}
      - uses: jdx/mise-action@v3
      - uses: org/tf-crd-apply@v1
        with:
          command: setup
          binary: tofu
          lock-timeout: 5m
          reviewed: ${{ runner.temp }}/reviews/
      # A unit that fails holds back those that depend on it, and no others.
      - name: Apply
        run: terragrunt run --all --filters-file "$RUNNER_TEMP/reviews/units" --parallelism 4 -- apply
