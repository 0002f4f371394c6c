(
  set -eu
  if ! node -e 'const [a, b] = process.versions.node.split(".").map(Number); process.exit(a > 20 || (a === 20 && b >= 19) ? 0 : 1)' 2>/dev/null; then
    echo "Error: tf-crd-apply needs Node 20.19 or later in the job's image. Set the image input, or install Node in before_script." >&2
    exit 1
  fi
  if ! command -v git >/dev/null; then
    echo "Error: tf-crd-apply needs git in the job's image, to fetch itself. Set the image input, or install git in before_script." >&2
    exit 1
  fi
  program=$(mktemp -d)
  trap 'rm -rf "$program"' EXIT
  git init --quiet "$program" 2>/dev/null
  if ! git -C "$program" fetch --quiet --depth 1 -- "$TF_CRD_APPLY_INPUT_SOURCE" "$TF_CRD_APPLY_INPUT_REF"; then
    echo "Error: tf-crd-apply could not fetch itself. Check the source and ref inputs." >&2
    exit 1
  fi
  git -C "$program" checkout --quiet FETCH_HEAD -- dist
  node "$program/dist/gitlab.js" "$TF_CRD_APPLY_INPUT_COMMAND"
)
