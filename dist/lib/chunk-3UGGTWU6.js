import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/options/table.ts
var OPTIONS = [
  {
    name: "command",
    type: "string",
    default: "apply",
    choices: ["apply", "plan", "destroy", "setup"],
    description: "What to run. `setup` runs nothing: it provides `tf-crd-apply-engine` to later steps.",
    only: ["github"]
  },
  { name: "working-directory", type: "string", placeholder: "DIR", default: ".", description: "The root module." },
  {
    name: "binary",
    type: "string",
    placeholder: "NAME",
    description: "The engine: `terraform`, `tofu` or a path. Detected when absent."
  },
  {
    name: "engine-version",
    type: "string",
    placeholder: "VERSION",
    description: "A version, a constraint or `latest`. It is downloaded unless the engine on PATH fits."
  },
  {
    name: "engine-mirror",
    type: "string",
    placeholder: "URL",
    description: "Where to download the engine from, in place of its publisher."
  },
  {
    name: "engine-mirror-key",
    type: "string",
    placeholder: "FINGERPRINT",
    description: "For a mirror that signs its own builds: the fingerprint to trust in place of the publisher's."
  },
  { name: "var", type: "list", placeholder: "NAME=VALUE", description: "Input variables. They beat `var-file`." },
  {
    name: "var-file",
    type: "list",
    placeholder: "FILE",
    description: "Variable files, relative to the working directory."
  },
  {
    name: "backend-config",
    type: "list",
    placeholder: "SETTING",
    description: "Backend settings: `key=value`, or a file relative to the working directory."
  },
  {
    name: "workspace",
    type: "string",
    placeholder: "NAME",
    description: "The workspace to select. `apply` creates it if need be."
  },
  { name: "target", type: "list", placeholder: "ADDRESS", description: "Addresses that bound the whole run." },
  { name: "replace", type: "list", placeholder: "ADDRESS", description: "Instances to replace, once each." },
  {
    name: "destroy",
    type: "boolean",
    default: "false",
    description: "With `plan`: preview a destroy.",
    only: ["cli", "github"]
  },
  {
    name: "parallelism",
    type: "string",
    placeholder: "N",
    description: "How many operations the engine runs at once."
  },
  {
    name: "provider-processes",
    type: "string",
    placeholder: "N",
    default: "8",
    description: "The most copies of the kubernetes provider for one provider configuration. `1` leaves the engine alone."
  },
  { name: "refresh", type: "boolean", default: "true", description: "Whether plans read the real objects first." },
  {
    name: "upgrade",
    type: "boolean",
    default: "false",
    description: "Whether `init` takes the newest providers and modules that are allowed."
  },
  {
    name: "reconfigure",
    type: "boolean",
    default: "false",
    description: "Whether `init` forgets the backend that the folder was last set up for. No state is moved."
  },
  {
    name: "lockfile",
    type: "string",
    placeholder: "MODE",
    choices: ["readonly"],
    description: "With `readonly`, `init` fails where it would change the lock file."
  },
  { name: "lock", type: "boolean", default: "true", description: "Whether the engine locks the state." },
  {
    name: "lock-timeout",
    type: "string",
    placeholder: "DURATION",
    description: "How long the engine waits for a held state lock."
  },
  {
    name: "wait-timeout",
    type: "string",
    placeholder: "DURATION",
    default: "5m",
    description: "The longest wait without progress: `90s`, `5m`. A bare number is seconds."
  },
  {
    name: "documents",
    type: "string",
    placeholder: "MODE",
    default: "error",
    choices: ["error", "warn", "off"],
    description: "What a dropped YAML document does to the run."
  },
  {
    name: "allow-dropped-documents",
    type: "list",
    placeholder: "ADDRESS",
    description: "Addresses whose dropped documents only warn. A module covers its contents."
  },
  {
    name: "allow-early-destroy",
    type: "list",
    placeholder: "ADDRESS",
    description: "Addresses that an early phase may delete or replace. A module covers its contents."
  },
  {
    name: "allow-object-loss",
    type: "list",
    placeholder: "ADDRESS",
    description: "Addresses whose loss of an object only warns. A module covers its contents."
  },
  {
    name: "allow-rejected",
    type: "list",
    placeholder: "ADDRESS",
    description: "Addresses whose rejection by the API server only warns. A module covers its contents."
  },
  {
    name: "upgrade-crds",
    type: "list",
    placeholder: "ADDRESS",
    description: "Releases whose `crds/` folder is kept up to date. A module covers its contents."
  },
  {
    name: "preview",
    type: "boolean",
    default: "true",
    description: "Whether to plan the deferred resources before any change."
  },
  {
    name: "plan-json",
    type: "string",
    placeholder: "FILE",
    description: "With `plan`: where to write the whole plan, as `show -json` gives it. It holds secrets."
  },
  {
    name: "policy-command",
    type: "string",
    placeholder: "COMMAND",
    description: "A program and its arguments, run with no shell. It gets the path of each plan's JSON last, and any exit code but 0 stops the run."
  },
  {
    name: "review-binds",
    type: "string",
    placeholder: "WHAT",
    default: "values",
    choices: ["addresses", "values"],
    description: "With `values`, a change whose values are not those reviewed is refused. With `addresses`, it only warns."
  },
  {
    name: "diff",
    type: "string",
    placeholder: "MODE",
    default: "compact",
    choices: ["compact", "full", "none"],
    description: "`compact` folds CRD schemas, what a provider computes, and version labels. `full` folds nothing. Both hide Secrets."
  },
  { name: "summary", type: "string", placeholder: "FILE", description: "Where to write the Markdown summary." },
  {
    name: "detailed-exitcode",
    type: "boolean",
    default: "false",
    only: ["cli"],
    description: "With `plan`: exit with 2 when changes are pending."
  },
  {
    name: "debug",
    type: "boolean",
    default: "false",
    description: "Log every engine command, each decision with its reason, and stack traces. The runner's debug mode turns it on too."
  },
  {
    name: "kubeconfig",
    type: "string",
    placeholder: "FILE",
    description: "Where to check discovery, in place of the provider's own cluster."
  },
  {
    name: "report",
    type: "string",
    placeholder: "FILE",
    description: "Where to write the JSON report, on failure too. The action defaults to a file in `RUNNER_TEMP`.",
    only: ["cli", "github"]
  },
  {
    name: "reviewed",
    type: "string",
    placeholder: "FILE",
    description: "A report from `plan`. Nothing that it does not cover is applied.",
    only: ["cli", "github"]
  },
  {
    name: "auto-approve",
    type: "boolean",
    default: "false",
    description: "Do not ask before each phase. Needed where there is no terminal.",
    only: ["cli"]
  },
  {
    name: "comment",
    type: "boolean",
    default: "true",
    description: "Whether to keep the summary in a comment on the pull or merge request. On GitLab it needs a `GITLAB_TOKEN` variable.",
    only: ["github", "gitlab"]
  },
  {
    name: "comment-key",
    type: "string",
    default: "${{ strategy.job-index }}",
    description: "With `setup`: jobs of one name share a comment unless this differs. By default each job of a matrix has its own.",
    only: ["github"]
  },
  {
    name: "github-token",
    type: "string",
    default: "${{ github.token }}",
    description: "The token for the comment. It needs `pull-requests: write`.",
    only: ["github"]
  },
  {
    name: "name",
    type: "string",
    default: "terraform",
    description: "Names the jobs and their resource group. Give each include its own.",
    only: ["gitlab"]
  },
  {
    name: "state-name",
    type: "string",
    description: "The GitLab-managed state to use when the backend is `http`. Defaults to `name`.",
    only: ["gitlab"]
  }
];
var optionsOf = (surface) => OPTIONS.filter(({ only }) => !only || only.includes(surface));

// src/model/text.ts
var plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
function duration(seconds) {
  if (seconds < 9.95) return `${seconds.toFixed(1)}s`;
  const whole = Math.round(seconds);
  if (whole < 60) return `${whole}s`;
  return `${Math.floor(whole / 60)}m${whole % 60 ? ` ${whole % 60}s` : ""}`;
}
var capped = (items, limit) => items.length > limit ? [...items.slice(0, limit), `and ${items.length - limit} more`] : [...items];
var inline = (items, limit = 5) => capped(items, limit).join(", ");
var indented = (items, limit = 50) => capped(items, limit).join("\n").replace(/^(?=.)/gm, "  ");
var shellWord = (text) => /^[\w./=:@-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
var pairsOf = (text) => new Set([...text].map((_, index) => text.slice(index, index + 2).toLowerCase()));
function mostAlike(text, candidates, least) {
  const pairs = pairsOf(text);
  const scored = candidates.map((candidate) => {
    const others = pairsOf(candidate);
    return { candidate, score: 2 * [...pairs].filter((pair) => others.has(pair)).length / (pairs.size + others.size) };
  });
  return scored.filter(({ score }) => score >= least).sort((a, b) => b.score - a.score)[0]?.candidate;
}

export {
  OPTIONS,
  optionsOf,
  plural,
  duration,
  capped,
  inline,
  indented,
  shellWord,
  mostAlike
};
