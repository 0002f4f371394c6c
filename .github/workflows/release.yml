# Pushing a tag such as v1.2.3 publishes it, and moves v1 to it.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

concurrency: release

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  release:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - name: Check that the tag is the bundle's version
        run: test "v$(node dist/cli.js --version)" = "$GITHUB_REF_NAME"
      - name: Publish
        run: gh release create "$GITHUB_REF_NAME" "$(npm pack --silent)" --generate-notes --verify-tag
      - name: Move the major tag to the newest release
        run: |
          major=${GITHUB_REF_NAME%%.*}
          newest=$(git tag --list "$major.*" --sort=-version:refname | grep -v -e - | head -n 1)
          git tag --force "$major" "$newest^{commit}"
          git push --force origin "refs/tags/$major"
