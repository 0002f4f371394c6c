import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  split
} from "./chunk-I52XCPIN.js";
import {
  invalidInput
} from "./chunk-UZA53TXC.js";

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

// src/model/collections.ts
var unique = (items) => [...new Set(items)];
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
var uniqueBy = (items, keyOf) => [...groupBy(items, keyOf).values()].flatMap((group) => group.slice(0, 1));
function closure(start, next) {
  const found = new Set(start);
  for (const item of found) for (const other of next(item)) found.add(other);
  return found;
}
function memoize(compute) {
  const known = /* @__PURE__ */ new Map();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key);
  };
}
var lazy = (compute) => memoize(compute);

// src/model/address.ts
var KEY = String.raw`\[(?:\d+|"(?:[^"\\]|\\.)*")\]`;
var NAME = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_-]*`;
var KEYS = new RegExp(KEY, "gsu");
var STEPS = new RegExp(`(${NAME})(${KEY})?`, "gsu");
var WHOLE = new RegExp(`^${NAME}(?:${KEY})?(?:\\.${NAME}(?:${KEY})?)+$`, "su");
var LAST_KEY = new RegExp(`^((?:${NAME}(?:${KEY})?\\.)*${NAME})${KEY}$`, "su");
function parseAddress(address) {
  const steps = [...address.matchAll(STEPS)].map(([, name = "", key = ""]) => ({ name, key }));
  const modules = [];
  while (steps[0]?.name === "module" && steps[1]) modules.push(...steps.splice(0, 2).slice(1));
  const prefix = steps.length === 3 ? steps.shift()?.name : void 0;
  const [type, last] = steps;
  if (!type || !last) return { modules };
  const mode = prefix === "data" || prefix === "ephemeral" ? prefix : "managed";
  return { modules, resource: { ...last, mode, type: type.name } };
}
function isAddress(text) {
  if (!WHOLE.test(text)) return false;
  return /^(module\.[^.]+(\.|$))*((data\.)?(?!module\.|data\.)[^.]+\.[^.]+)?$/.test(blockOf(text));
}
var blockOf = memoize((address) => address.replace(KEYS, ""));
var resourceOf = (address) => LAST_KEY.exec(address)?.[1] ?? address;
var typeOf = memoize((address) => blockOf(address).split(".").at(-2) ?? "");
var isData = memoize((address) => parseAddress(address).resource?.mode === "data");
var modulePrefix = (modules) => modules.map(({ name, key }) => `module.${name}${key}.`).join("");
function covers(scope, address) {
  if (scope === address) return true;
  const inner = [...address.matchAll(STEPS)];
  return [...scope.matchAll(STEPS)].every(
    ([, name, key], index) => inner[index]?.[1] === name && (key === void 0 || inner[index]?.[2] === key)
  );
}
var ESCAPES = { "\n": "\\n", "\r": "\\r", "	": "\\t", '"': '\\"', "\\": "\\\\" };
function escapeCharacter(character) {
  const code = character.codePointAt(0) ?? 0;
  const hex = code.toString(16);
  return ESCAPES[character] ?? (code > 65535 ? `\\U${hex.padStart(8, "0")}` : `\\u${hex.padStart(4, "0")}`);
}
var quoteHcl = (text) => `"${text.replace(/["\\]|(?! )[\p{C}\p{Z}]/gu, escapeCharacter).replace(/([$%])\{/g, "$1$1{")}"`;
function formatKey(key) {
  if (key === null || key === void 0) return "";
  return `[${typeof key === "number" ? key : quoteHcl(key)}]`;
}
var addressesOf = (items) => items.map(({ address }) => address);
var { compare } = new Intl.Collator("en", { numeric: true });
var inOrder = (items) => items.toSorted((a, b) => compare(a.address, b.address));

// src/options/values.ts
var UNITS = { ms: 1, s: 1e3, m: 6e4, h: 36e5 };
var PART = /(\d+(?:\.\d+)?)(ms|s|m|h)/g;
function parseDuration(text) {
  if (/^\d+(\.\d+)?$/.test(text)) return Math.round(Number(text) * 1e3);
  if (text === "" || text.replace(PART, "") !== "") return void 0;
  return Math.round(
    [...text.matchAll(PART)].reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (UNITS[unit] ?? 0), 0)
  );
}
var OptionValues = class {
  #raw;
  constructor(raw) {
    this.#raw = raw;
  }
  list(name) {
    return [...this.#raw.get(name) ?? []];
  }
  text(name) {
    const option = OPTIONS.find((each) => each.name === name);
    const value = this.#raw.get(name)?.at(-1) ?? option?.default;
    if (value !== void 0 && option?.choices && !option.choices.includes(value))
      throw invalidInput(`${name}: "${value}" is not one of ${option.choices.join(", ")}.`);
    return value;
  }
  matching(name, pattern, expected) {
    const value = this.text(name);
    if (value !== void 0 && !pattern.test(value)) throw invalidInput(`${name}: "${value}" is not ${expected}.`);
    return value;
  }
  flag(name) {
    return this.matching(name, /^(true|false)$/i, "true or false")?.toLowerCase() === "true";
  }
  durationMs(name) {
    const value = this.text(name);
    if (value === void 0) return void 0;
    const ms = parseDuration(value);
    if (ms === void 0)
      throw invalidInput(`${name}: "${value}" is not a duration. Write 90s, 5m, or a number of seconds.`);
    return ms;
  }
  /** Split as a shell would, with nothing expanded. */
  words(name) {
    try {
      const words = split(this.text(name) ?? "");
      return words.length > 0 ? words : void 0;
    } catch {
      throw invalidInput(`${name}: a quote is never closed.`);
    }
  }
  addresses(name) {
    const wrong = this.list(name).find((value) => !isAddress(value));
    if (wrong !== void 0)
      throw invalidInput(
        `${name}: ${wrong} is not an address. Give one at a time, as in module.addons or helm_release.app["eu"].`
      );
    return this.list(name);
  }
};

// src/model/secret-forms.ts
var json = (text) => JSON.stringify(text).slice(1, -1);
var goJson = (text) => json(text).replace(/[<>&\u2028\u2029]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
var hcl = (text) => quoteHcl(text).slice(1, -1);
var query = (text) => new URLSearchParams({ "": text }).toString().slice(1).replaceAll("*", "%2A").replaceAll("%7E", "~");
function base64(text) {
  const bytes = Buffer.from(text);
  const inside = [0, 1, 2].map((skip) => bytes.subarray(skip, bytes.length - (bytes.length - skip) % 3));
  return [bytes, ...inside].map((part) => part.toString("base64"));
}
var COMMON_LINE = /^(-----.*|\S+:|\S+ ?[:=] ?(true|false|null|\{\}|\[\]|\{|\[),?)$/;
function formsOf(value) {
  const lines = value.includes("\n") ? value.split("\n").map((line) => line.trim()) : [];
  const escaped = [value, json(value), goJson(value), value.replaceAll("'", "''")];
  return [
    ...escaped.flatMap((form) => [form, json(form), hcl(form)]),
    query(value),
    query(value).replaceAll("+", "%20"),
    ...[...new Set(escaped)].flatMap(base64),
    ...lines.filter((line) => !COMMON_LINE.test(line)).flatMap((line) => [line, json(line)])
  ];
}

// src/model/secrets.ts
var SECRET_NAME = /(token|secret|password|passwd|passphrase|credentials|key_data|private_key|(access|api|secret)_?key|conn_str)$/i;
var SHORTEST = 6;
var soundsSecret = (name) => SECRET_NAME.test(name);
var secretsOfEnvironment = (env) => Object.entries(env).flatMap(
  ([name, value]) => value && (soundsSecret(name) || name.startsWith("TF_TOKEN_")) ? [value] : []
);
var secretsOfPairs = (pairs, isSecret) => pairs.flatMap((pair) => {
  const [name = "", ...value] = pair.split("=");
  return isSecret(name) ? [value.join("=")] : [];
});
var bucketAt = (text, start) => text.charCodeAt(start) * 961 + text.charCodeAt(start + 2) * 31 + text.charCodeAt(start + SHORTEST - 1) & 65535;
var Secrets = class {
  #values = /* @__PURE__ */ new Set();
  #short = /* @__PURE__ */ new Set();
  #buckets = new Uint8Array(65536);
  #byStart = /* @__PURE__ */ new Map();
  /** Returns whether the value is newly hidden. */
  add(value) {
    if (value.length < SHORTEST && /^(?![a-z]+$).{4}/.test(value)) this.#short.add(JSON.stringify(value));
    if (value.trim().length < SHORTEST || this.#values.has(value)) return false;
    this.#values.add(value);
    for (const form of formsOf(value).filter(({ length }) => length >= SHORTEST)) {
      const start = form.slice(0, SHORTEST);
      this.#buckets[bucketAt(form, 0)] = 1;
      this.#byStart.set(start, (this.#byStart.get(start) ?? /* @__PURE__ */ new Set()).add(form));
    }
    return true;
  }
  /** For text in which each value is a JSON string. There a short secret, such as a PIN, is known when it stands alone. */
  maskValues(text) {
    return this.mask(text).replace(/"(?:[^"\\]|\\.)*"/g, (value) => this.#short.has(value) ? '"***"' : value);
  }
  /** Secrets that overlap are masked as one, so that no end of either shows. */
  mask(text) {
    let masked = "";
    let hiddenTo = 0;
    for (let at = 0; at <= text.length - SHORTEST && this.#values.size > 0; at++) {
      if (!this.#buckets[bucketAt(text, at)]) continue;
      for (const form of this.#byStart.get(text.slice(at, at + SHORTEST)) ?? []) {
        if (!text.startsWith(form, at)) continue;
        if (at >= hiddenTo) masked += `${text.slice(hiddenTo, at)}***`;
        hiddenTo = Math.max(hiddenTo, at + form.length);
      }
    }
    return (masked + text.slice(hiddenTo)).replace(/(:\/\/[^\s/:@]{0,200}:)[^\s/@]{1,2000}@/g, "$1***@");
  }
};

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
  optionsOf,
  plural,
  duration,
  capped,
  inline,
  indented,
  shellWord,
  mostAlike,
  unique,
  groupBy,
  uniqueBy,
  closure,
  memoize,
  lazy,
  parseAddress,
  isAddress,
  blockOf,
  resourceOf,
  typeOf,
  isData,
  modulePrefix,
  covers,
  quoteHcl,
  formatKey,
  addressesOf,
  compare,
  inOrder,
  OptionValues,
  SHORTEST,
  soundsSecret,
  secretsOfEnvironment,
  secretsOfPairs,
  Secrets
};
