# Several root modules that do not depend on each other, one in each folder of clusters/. Each has its own comment on
# a pull request. On main, each is applied once the reviewers of the environment of its name have read its plan.
name: Clusters

on:
  pull_request:
  push:
    branches: [main]

concurrency: clusters-${{ github.ref }}

jobs:
  plan:
    strategy:
      fail-fast: false
      matrix:
        root: [staging, production-eu, production-us]
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
      # Log in to the root's cluster and backend here.
      - uses: org/tf-crd-apply@v1
        with:
          command: plan
          working-directory: clusters/${{ matrix.root }}
          lock-timeout: 5m
          report: plan.json
      - uses: actions/upload-artifact@v5
        with:
          name: plan-${{ matrix.root }}
          path: plan.json

  apply:
    needs: plan
    if: github.event_name == 'push'
    strategy:
      # Otherwise one root's failure cancels the others half-way.
      fail-fast: false
      matrix:
        root: [staging, production-eu, production-us]
    runs-on: ubuntu-latest
    environment: ${{ matrix.root }}
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
      # Log in to the root's cluster and backend here.
      - uses: actions/download-artifact@v6
        with:
          name: plan-${{ matrix.root }}
      - uses: org/tf-crd-apply@v1
        with:
          working-directory: clusters/${{ matrix.root }}
          lock-timeout: 5m
          reviewed: plan.json
