import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Client,
  NoAccess,
  TransientApiError
} from "./chunk-RAYDDOKK.js";
import {
  array,
  boolean,
  custom,
  fallback,
  getDotPath,
  is,
  lazy as lazy2,
  literal,
  minValue,
  nullish,
  number,
  object,
  optional,
  parse,
  picklist,
  pipe,
  record,
  safeParse,
  string,
  union,
  unknown,
  variant
} from "./chunk-MFHDE6ZY.js";
import {
  apiVersionOf,
  capped,
  clusterObject,
  describeObject,
  describeType,
  duration,
  gvkKey,
  hasBody,
  indented,
  inline,
  isBuiltIn,
  isCrd,
  isManifest,
  isNamespaceResource,
  managedObject,
  mostAlike,
  parseGvk,
  plural,
  serves,
  shellWord
} from "./chunk-7YBP3LY7.js";
import {
  RunError,
  at,
  failureOf,
  invalidInput,
  messageOf
} from "./chunk-UZA53TXC.js";
import {
  textAt,
  valueAt
} from "./chunk-RKWI5MD4.js";
import {
  addressesOf,
  blockOf,
  closure,
  covers,
  formatKey,
  groupBy,
  isAddress,
  isData,
  lazy,
  memoize,
  modulePrefix,
  parseAddress,
  quoteHcl,
  resourceOf,
  typeOf,
  unique,
  uniqueBy
} from "./chunk-67HZMWNX.js";

// node_modules/shlex/shlex.js
var Shlexer = class {
  constructor(string2) {
    this.i = 0;
    this.string = string2;
    this.whitespace = " 	\r\n";
    this.quotes = `'"`;
    this.escapes = "\\";
    this.escapedQuotes = '"';
    this.ansiCQuotes = true;
    this.localeQuotes = true;
    this.debug = false;
  }
  readChar() {
    return this.string.charAt(this.i++);
  }
  processEscapes(string2, quote, isAnsiCQuote) {
    if (!isAnsiCQuote && !this.escapedQuotes.includes(quote)) {
      return string2;
    }
    const anyEscape = "[" + this.escapes.replace(/(.)/g, "\\$1") + "]";
    if (!isAnsiCQuote && this.escapedQuotes.includes(quote)) {
      const re = new RegExp(
        anyEscape + "(" + anyEscape + "|\\" + quote + ")",
        "g"
      );
      return string2.replace(re, "$1");
    }
    if (isAnsiCQuote) {
      const patterns = {
        // Literal characters
        "([\\\\'\"?])": (x) => x,
        // Non-printable ASCII characters
        "a": () => "\x07",
        "b": () => "\b",
        "e|E": () => "\x1B",
        "f": () => "\f",
        "n": () => "\n",
        "r": () => "\r",
        "t": () => "	",
        "v": () => "\v",
        // Octal bytes
        "([0-7]{1,3})": (x) => String.fromCharCode(parseInt(x, 8)),
        // Hexadecimal bytes
        "x([0-9a-fA-F]{1,2})": (x) => String.fromCharCode(parseInt(x, 16)),
        // Unicode code units
        "u([0-9a-fA-F]{1,4})": (x) => String.fromCharCode(parseInt(x, 16)),
        "U([0-9a-fA-F]{1,8})": (x) => String.fromCharCode(parseInt(x, 16)),
        // Control characters
        // https://en.wikipedia.org/wiki/Control_character#How_control_characters_map_to_keyboards
        "c(.)": (x) => {
          if (x === "?") {
            return "\x7F";
          } else if (x === "@") {
            return "\0";
          } else {
            return String.fromCharCode(x.charCodeAt(0) & 31);
          }
        }
      };
      const re = new RegExp(
        anyEscape + "(" + Object.keys(patterns).join("|") + ")",
        "g"
      );
      return string2.replace(re, function(m, p1) {
        for (const matched in patterns) {
          const mm = new RegExp("^" + matched + "$").exec(p1);
          if (mm === null) {
            continue;
          }
          return patterns[matched].apply(null, mm.slice(1));
        }
      });
    }
    return void 0;
  }
  *[Symbol.iterator]() {
    let inQuote = false;
    let inDollarQuote = false;
    let escaped = false;
    let lastDollar = -2;
    let token;
    if (this.debug) {
      console.log("full input:", ">" + this.string + "<");
    }
    while (true) {
      const pos = this.i;
      const char = this.readChar();
      if (this.debug) {
        console.log(
          "position:",
          pos,
          "input:",
          ">" + char + "<",
          "accumulated:",
          token,
          "inQuote:",
          inQuote,
          "inDollarQuote:",
          inDollarQuote,
          "lastDollar:",
          lastDollar,
          "escaped:",
          escaped
        );
      }
      if (char === "") {
        if (inQuote) {
          throw new Error("Got EOF while in a quoted string");
        }
        if (escaped) {
          throw new Error("Got EOF while in an escape sequence");
        }
        if (token !== void 0) {
          yield token;
        }
        return;
      }
      if (escaped) {
        if (char === "\n") {
        } else if (inQuote) {
          token = (token || "") + escaped + char;
        } else {
          token = (token || "") + char;
        }
        escaped = false;
        continue;
      }
      if (this.escapes.includes(char)) {
        if (!inQuote || inDollarQuote !== false || this.escapedQuotes.includes(inQuote)) {
          escaped = char;
          continue;
        } else {
        }
      }
      if (inQuote !== false) {
        if (char === inQuote) {
          token = this.processEscapes(token, inQuote, inDollarQuote === "'");
          inQuote = false;
          inDollarQuote = false;
          continue;
        }
        token = (token || "") + char;
        continue;
      }
      if (this.quotes.includes(char)) {
        inQuote = char;
        if (lastDollar === pos - 1) {
          if (char === "'" && !this.ansiCQuotes) {
          } else if (char === '"' && !this.localeQuotes) {
          } else {
            inDollarQuote = char;
          }
        }
        token = token || "";
        if (inDollarQuote !== false) {
          token = token.slice(0, -1);
        }
        continue;
      }
      if (inQuote === false && char === "$") {
        lastDollar = pos;
      }
      if (this.whitespace.includes(char)) {
        if (token !== void 0) {
          yield token;
        }
        token = void 0;
        continue;
      }
      token = (token || "") + char;
    }
  }
};
function split(s) {
  return Array.from(new Shlexer(s));
}

// src/options/table.ts
var OPTIONS = [
  {
    name: "command",
    type: "string",
    default: "apply",
    choices: ["apply", "plan", "destroy"],
    description: "What to run.",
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
    default: "addresses",
    choices: ["addresses", "values"],
    description: "With `values`, a change whose values are not those reviewed is refused. With `addresses`, it only warns."
  },
  {
    name: "diff",
    type: "string",
    placeholder: "MODE",
    default: "compact",
    choices: ["compact", "full", "none"],
    description: "`full` is the engine's diff. `compact` folds the schemas of CRDs and the computed twin of a manifest."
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
    const option = OPTIONS.find((each2) => each2.name === name);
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

// src/options/settings.ts
import fs from "node:fs";
import path from "node:path";
function existingFile(name, file, base) {
  const resolved = path.resolve(base, file);
  const stats = fs.statSync(resolved, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) throw invalidInput(`${name}: there is no file ${file} (looked for ${resolved}).`);
  return resolved;
}
function rootModule(directory, cwd) {
  const resolved = path.resolve(cwd, directory);
  if (!fs.statSync(resolved, { throwIfNoEntry: false })?.isDirectory())
    throw invalidInput(`working-directory: there is no directory ${directory} (looked for ${resolved}).`);
  if (!fs.readdirSync(resolved).some((name) => /\.(tf|tofu)(\.json)?$/.test(name)))
    throw invalidInput(`working-directory: ${resolved} holds no .tf files.`);
  return resolved;
}
function checkCombination(settings, env) {
  const { command: command2, destroy: destroy2, replace, reviewed, workspace, engineMirror, engineMirrorKey } = settings;
  const rules = [
    [command2 === "apply" && destroy2, "destroy: this option is for plan. To destroy, use the destroy command."],
    [destroy2 && replace.length > 0, "replace: a destroy replaces nothing."],
    [
      replace.some((address) => parseAddress(address).resource?.mode !== "managed"),
      "replace: only a resource instance can be replaced."
    ],
    [
      command2 === "plan" && reviewed,
      "reviewed: this option is for apply and destroy. To keep the report of a plan, use report."
    ],
    [
      command2 !== "plan" && settings.planJson,
      "plan-json: this option is for plan. To judge an apply, use policy-command."
    ],
    [settings.upgrade && settings.lockfile, "upgrade: a lock file that is readonly cannot take newer providers."],
    [engineMirrorKey && !engineMirror, "engine-mirror-key: this option needs engine-mirror."],
    [
      workspace && env.TF_WORKSPACE && env.TF_WORKSPACE !== workspace,
      `workspace: "${workspace}" differs from TF_WORKSPACE, which the engine would use instead.`
    ]
  ];
  const broken = rules.find(([condition]) => condition);
  if (broken) throw invalidInput(broken[1]);
}
function readSettings(raw, cwd, env) {
  const values = new OptionValues(raw);
  const command2 = values.text("command");
  const workingDirectory = rootModule(values.text("working-directory") ?? ".", cwd);
  const optionalFile = (name) => {
    const file = values.text(name);
    return file && existingFile(name, file, cwd);
  };
  const [vars, varFiles, backendConfig] = [values.list("var"), values.list("var-file"), values.list("backend-config")];
  const nameless = vars.findIndex((pair) => !/^[^=\s]+=/.test(pair));
  if (nameless >= 0)
    throw invalidInput(`var: item ${nameless + 1} is not NAME=VALUE. A value of several lines belongs in a var-file.`);
  for (const file of varFiles) existingFile("var-file", file, workingDirectory);
  for (const file of backendConfig.filter((item) => !item.includes("=")))
    existingFile("backend-config", file, workingDirectory);
  const planJson = values.text("plan-json");
  const binary = values.text("binary");
  const parallelism = values.matching("parallelism", /^[1-9]\d*$/, "a whole number above 0");
  const settings = {
    command: command2,
    destroy: values.flag("destroy") || command2 === "destroy",
    workingDirectory,
    binary: binary && /[\\/]/.test(binary) ? path.resolve(cwd, binary) : binary,
    engineVersion: values.matching(
      "engine-version",
      /^(latest|[\s=!<>~^v]*\d[\w\s.,=!<>~*-]*)$/,
      'a version, a constraint or "latest"'
    ),
    engineMirror: values.matching("engine-mirror", /^https?:\/\/\S+$/, "an http or https URL"),
    engineMirrorKey: values.matching(
      "engine-mirror-key",
      /^([0-9a-f]{40}|[0-9a-f]{64})$/i,
      "a whole fingerprint, with no spaces"
    ),
    vars,
    varFiles,
    backendConfig,
    replace: values.addresses("replace"),
    targets: values.addresses("target"),
    parallelism: parallelism ? Number(parallelism) : void 0,
    lock: values.flag("lock"),
    lockTimeoutMs: values.durationMs("lock-timeout"),
    workspace: values.matching("workspace", /^[^-\s/\\][^\s/\\]*$/, "the name of a workspace"),
    waitTimeoutMs: values.durationMs("wait-timeout") ?? 0,
    documents: values.text("documents"),
    allowDroppedDocuments: values.addresses("allow-dropped-documents"),
    allowEarlyDestroy: values.addresses("allow-early-destroy"),
    kubeconfig: optionalFile("kubeconfig"),
    reviewed: optionalFile("reviewed"),
    reviewBinds: values.text("review-binds"),
    allowObjectLoss: values.addresses("allow-object-loss"),
    preview: values.flag("preview"),
    planJson: planJson && path.resolve(cwd, planJson),
    policyCommand: values.words("policy-command"),
    startDirectory: cwd,
    diff: values.text("diff"),
    refresh: values.flag("refresh"),
    upgrade: values.flag("upgrade"),
    reconfigure: values.flag("reconfigure"),
    lockfile: values.text("lockfile"),
    debug: values.flag("debug") || env.RUNNER_DEBUG === "1" || env.CI_DEBUG_TRACE === "true"
  };
  checkCombination(settings, env);
  return settings;
}

// src/model/change.ts
var describeChange = ({ action, address }) => `${action} ${address}`;
var destroys = ({ action }) => action === "delete" || action === "replace";
var creates = ({ action }) => action === "create" || action === "replace";
var tally = (changes) => ({
  add: changes.filter(creates).length,
  change: changes.filter(({ action }) => action === "update").length,
  destroy: changes.filter(destroys).length
});

// src/report/diff/lines.ts
var STEP = 4;
var REPLACES = / # forces replacement$/;
var forcesReplacement = ({ content, inHeredoc }) => !inHeredoc && REPLACES.test(content);
var valueIn = ({ content }) => content.replace(REPLACES, "");
function syntaxLine(text) {
  const [prefix = "", mark = ""] = /^(?:-\/\+ |\+\/- | *<= | *([-+~]) | *)/.exec(text) ?? [];
  return { text, mark, column: prefix.length, content: text.slice(prefix.length), inHeredoc: false };
}
function readLines(diff) {
  let heredoc;
  return diff.split("\n").map((text) => {
    const gutter = text.slice(0, heredoc?.margin);
    if (heredoc && /^ *[-+~]? *$/.test(gutter)) {
      const { margin, mark: mark2 } = heredoc;
      return { text, mark: gutter.trim() || mark2, column: margin, content: text.slice(margin), inHeredoc: true };
    }
    const line = syntaxLine(text);
    const mark = line.mark === "~" ? "" : line.mark;
    heredoc = valueIn(line).endsWith("<<-EOT") ? { margin: line.column + STEP, mark } : void 0;
    return line;
  });
}
var remark = (column, words, mark = "") => {
  const content = `# (${words})`;
  return { text: `${mark} `.padStart(column) + content, mark, column, content, inHeredoc: false };
};
var textOf = (lines) => lines.map(({ text }) => text).join("\n");

// src/report/diff/tree.ts
var opens = (line) => /[{[(]$/.test(valueIn(line));
function treeOf(lines) {
  const roots = [];
  const open = [];
  let heredoc;
  for (const line of lines) {
    if (heredoc) {
      heredoc.tail.push(line);
      if (!line.inHeredoc) heredoc = void 0;
      continue;
    }
    let closed;
    while (line.content && line.column <= (open.at(-1)?.head.column ?? -1)) closed = open.pop();
    if (closed && /^[}\])]/.test(line.content) && !opens(line)) {
      closed.tail.push(line);
      continue;
    }
    const node2 = { head: line, children: [], tail: [] };
    const siblings2 = open.at(-1)?.children ?? roots;
    siblings2.push(node2);
    if (valueIn(line).endsWith("<<-EOT")) heredoc = node2;
    else if (opens(line)) open.push(node2);
  }
  return roots;
}
var linesOf = ({ head, children, tail }) => [head, ...children.flatMap(linesOf), ...tail];
var NAME = /^(?:"([^"]*)"|([^\s"]+)) +(?:= |(?=\{))/;
function nameOf({ head }) {
  const [, quoted, bare] = NAME.exec(head.content) ?? [];
  return quoted ?? bare ?? "";
}
var UNKNOWN = /\(known after apply\),?$/;
var becomesUnknown = ({ head, tail }) => UNKNOWN.test(valueIn(tail.at(-1) ?? head));
function leavesOf(nodes, parent = "") {
  return nodes.flatMap((node2) => {
    const path13 = `${parent}/${nameOf(node2)}`;
    const lines = [node2.head, ...node2.tail];
    if (node2.children.length > 0 && !becomesUnknown(node2)) {
      const own = lines.some(forcesReplacement) ? [{ node: node2, path: path13, key: `${path13} replaces` }] : [];
      return [...own, ...leavesOf(node2.children, path13)];
    }
    if (!node2.head.mark) return [];
    const value = lines.map(
      ({ mark, content, inHeredoc }) => inHeredoc ? mark + content : mark + content.replace(NAME, "").replace(/(?<!\\)"|( -> null)?,?$/g, "")
    );
    return [{ node: node2, path: path13, key: `${path13} ${value.join("\n")}` }];
  });
}
function missingFrom(leaves, others) {
  const counts = /* @__PURE__ */ new Map();
  for (const { key } of others) counts.set(key, (counts.get(key) ?? 0) + 1);
  return leaves.filter(({ key }) => {
    const count = counts.get(key) ?? 0;
    counts.set(key, count - 1);
    return count <= 0;
  });
}
function prunedTo(nodes, leaves) {
  const wanted = new Set(leaves.map(({ node: node2 }) => node2));
  const prune = (siblings2) => {
    const kept = siblings2.map((node2) => {
      if (wanted.has(node2)) return node2;
      const children = prune(node2.children);
      return children.length > 0 ? { ...node2, children } : void 0;
    });
    if (!kept.some(Boolean)) return [];
    return siblings2.flatMap((node2, index) => kept[index] ?? (!node2.head.mark && nameOf(node2) === "name" ? node2 : []));
  };
  return prune(nodes);
}

// src/report/diff/compare.ts
var headerOf = ({ text }) => text.split("\n", 1).join();
function departure(section, previewed) {
  const nodes = treeOf(readLines(section.text));
  const [now, before] = [leavesOf(nodes), leavesOf(treeOf(readLines(previewed.text)))];
  const [added, gone] = [missingFrom(now, before), missingFrom(before, now)];
  const foreseen = gone.every(({ node: node2 }) => becomesUnknown(node2));
  const wasUnknown = (path13) => gone.some((leaf) => `${path13}/`.startsWith(`${leaf.path}/`));
  if (headerOf(section) !== headerOf(previewed) || !foreseen || !added.every(({ path: path13 }) => wasUnknown(path13)))
    return { ...section, note: "differs from the preview" };
  const [resource] = prunedTo(nodes, added);
  if (!resource) return void 0;
  const rest = { head: remark(resource.head.column + 4, "the rest is as previewed"), children: [], tail: [] };
  const body = textOf(linesOf({ ...resource, children: [...resource.children, rest] }));
  return { ...section, text: `${headerOf(section)}
${body}`, note: "values that are now known" };
}
function departures(phase, preview2) {
  const seen = new Set(preview2.map(({ text }) => text));
  const byAddress = groupBy(preview2, ({ address }) => address);
  return phase.flatMap((section) => {
    if (seen.has(section.text) || /^Plan: [^\n]*$/.test(section.text)) return [];
    if (!section.address) return { ...section, note: "" };
    const [previewed] = byAddress.get(section.address) ?? [];
    return previewed ? departure(section, previewed) ?? [] : { ...section, note: "not in the preview" };
  });
}

// src/report/diff/sections.ts
var ADDRESS = String.raw`((?:[^\s"]|"(?:[^"\\]|\\.)*")+)`;
var HEADER = new RegExp(`^  # ${ADDRESS} (?:has moved to ${ADDRESS}|(?!has (?:changed|been deleted)))`);
var BOUNDARY = /\n\n+(?= {2}# |\S)/;
function sectionsOf(diff) {
  return diff.replace(/^\n+/, "").trimEnd().split(BOUNDARY).filter(Boolean).map((text) => {
    const [, address, movedTo] = HEADER.exec(text) ?? [];
    return { text, address: movedTo ?? address, destroys: /^( {2}-|-\/\+|\+\/-) resource /m.test(text) };
  });
}
var joinSections = (sections) => sections.map(({ text }) => text).join("\n\n");
var annotated = (sections, noteOn) => sections.map((section) => {
  const note2 = section.address && noteOn(section.address);
  return note2 ? { ...section, text: section.text.replace(/^[^\n]*/, (header) => `${header} (${note2})`) } : section;
});

// src/report/preview.ts
var UNCHECKED = "schema not known";
var UNCHECKED_MEANS = "a mistyped field would show only when its phase is planned.";
function withFirstPhase(preview2, first) {
  const early = new Set(addressesOf(first?.changes ?? []));
  const changes = preview2.changes.map(
    (change) => change.phase === void 0 && early.has(change.address) ? { ...change, phase: 1 } : change
  );
  return { ...preview2, changes };
}
function previewOf({ preview: preview2, phases: [first] }) {
  const { changes = [], held = [], deferred = [] } = first ?? {};
  const seen = [...changes, ...held].map((change) => ({ ...change, checked: true }));
  return withFirstPhase(preview2 ?? { complete: deferred.length === 0, changes: seen, unseen: deferred }, first);
}
var isPhased = ({ changes, unseen }) => unseen.length > 0 || changes.some(({ phase }) => phase !== 1);
function byPhase({ changes }) {
  const last = Number.MAX_SAFE_INTEGER;
  const groups = [...groupBy(changes, ({ phase }) => phase ?? last)].sort(([a], [b]) => a - b);
  const unknown2 = groups[0]?.[0] === 1 ? "Later" : "Phase not known";
  return groups.map(([phase, changes2]) => ({ title: phase === last ? unknown2 : `Phase ${phase}`, changes: changes2 }));
}
function marksOf(preview2) {
  const phased = isPhased(preview2);
  const marks = byPhase(preview2).flatMap(
    ({ title, changes }) => changes.map(({ address, checked }) => [
      address,
      [phased && title.toLowerCase(), !checked && UNCHECKED].filter(Boolean).join(", ")
    ])
  );
  const byAddress = new Map(marks);
  return (address) => byAddress.get(address);
}
var describeUnseen = ({ unseen }) => `This plan is not complete: ${plural(unseen.length, "resource")} cannot be seen until a phase is applied`;

// src/report/wording.ts
import { stripVTControlCharacters } from "node:util";

// src/model/report.ts
function completed({ changes, unfinished }) {
  const missing = new Set(unfinished);
  return changes.filter(({ address }) => !missing.has(address));
}
var changesOf = ({ command: command2, phases, preview: preview2 }) => command2 === "plan" ? preview2?.changes ?? phases.flatMap(({ changes, held }) => [...changes, ...held]) : phases.flatMap(completed);

// src/report/wording.ts
var SYMBOLS = { create: "+", update: "~", delete: "-", replace: "-/+" };
var WEIGHTS = { delete: 2, replace: 1 };
var DRIFT_WORDS = { delete: "deleted", create: "created", move: "moved" };
var symbolOf = (action) => SYMBOLS[action] ?? action;
function describeChanges(changes) {
  const { add, change, destroy: destroy2 } = tally(changes);
  const count = (...actions) => changes.filter(({ action }) => actions.includes(action)).length;
  const counts = {
    add,
    change,
    destroy: destroy2,
    import: count("import"),
    move: count("move"),
    forget: count("remove", "forget")
  };
  const parts = Object.entries(counts).filter(([, number2]) => number2 > 0);
  return parts.map(([verb, number2]) => `${number2} to ${verb}`).join(", ") || "no resource changes";
}
function describeDeferred(deferred) {
  const needs = unique(deferred.flatMap(({ reason }) => /^needs (.*)/s.exec(reason)?.[1] ?? []));
  const what = needs.length > 0 ? ` that ${deferred.length === 1 ? "needs" : "need"} ${inline(needs, 3)}` : "";
  return plural(deferred.length, "resource") + what;
}
var describeDrift = ({ action }) => DRIFT_WORDS[action] ?? "changed";
var gravestFirst = (changes) => changes.toSorted((a, b) => (WEIGHTS[b.action] ?? 0) - (WEIGHTS[a.action] ?? 0));
function headline(report) {
  const { status, phases, seconds, failure } = report;
  const changes = changesOf(report);
  if (failure) return `Failed (${failure.reason}) after ${duration(seconds)}`;
  if (status === "no-changes") return "No changes";
  if (status === "planned") {
    const { length } = previewOf(report).unseen;
    return `Plan: ${describeChanges(changes)}${length > 0 ? `, and ${plural(length, "resource")} not seen` : ""}`;
  }
  const what = status === "destroyed" ? `Destroyed ${plural(changes.length, "resource")}` : `Applied ${plural(changes.length, "change")}`;
  return `${what} in ${plural(phases.length, "phase")}, ${duration(seconds)}`;
}
var printable = (text) => stripVTControlCharacters(text).replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "");

// src/report/console.ts
var CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
var ACTION_STYLES = { create: "green", delete: "red" };
var WIDEST_ADDRESS = 70;
var LONGEST_LIST = 500;
var LONGEST_REMINDER = 8;
var paint = (colour, style, text) => colour ? `\x1B[${CODES[style]}m${text}\x1B[0m` : text;
function titleOf(number2, { changes, held, deferred }) {
  const parts = [
    `Phase ${number2}: ${describeChanges(changes)}`,
    held.length > 0 && `Held: ${describeChanges(held)}`,
    deferred.length > 0 && `Deferred: ${describeDeferred(deferred)}`
  ];
  return parts.filter(Boolean).join(". ");
}
var lineOf = ({ action, address }) => `${symbolOf(action)} ${address}`;
var say = (log, style, text) => log.line(paint(log.colour, style, printable(text)));
function list(log, style, title, items) {
  if (items.length === 0) return;
  say(log, style, title);
  log.line(printable(indented(items, LONGEST_LIST)));
}
function showDiff(log, title, sections) {
  if (sections.length > 0) log.section(title, printable(joinSections(sections)));
}
function showGaps(log, preview2) {
  const unchecked = addressesOf(preview2.changes.filter(({ checked }) => !checked));
  const unseen = preview2.unseen.map(({ address, reason }) => `? ${address} ${reason}`);
  list(log, "yellow", `${plural(unchecked.length, "change")} with ${UNCHECKED}: ${UNCHECKED_MEANS}`, unchecked);
  list(log, "yellow", `${describeUnseen(preview2)}.`, unseen);
}
function showPreview(log, { preview: given, first, diff }, compact) {
  const preview2 = withFirstPhase(given, first);
  const phased = !first || isPhased(preview2);
  const sections = sectionsOf(diff);
  say(log, "bold", `${phased ? "Preview of all phases" : "Phase 1"}: ${describeChanges(preview2.changes)}`);
  showDiff(
    log,
    `Diff of ${phased ? "all phases" : "phase 1"}`,
    compact ? annotated(sections, marksOf(preview2)) : sections
  );
  if (phased && (first || !compact))
    for (const { title, changes } of byPhase(preview2))
      list(log, "bold", `${title}: ${describeChanges(changes)}`, gravestFirst(changes).map(lineOf));
  else if (sections.length === 0 && preview2.changes.length > 0)
    log.line(printable(indented(gravestFirst(preview2.changes).map(lineOf), LONGEST_LIST)));
  showGaps(log, preview2);
}
function remind(log, label, changes) {
  const most = Math.max(LONGEST_REMINDER, changes.filter(destroys).length);
  if (changes.length > 0) log.line(printable(`  ${label}: ${inline(gravestFirst(changes).map(lineOf), most)}`));
}
function showPhase(log, { number: number2, phase, diff }, previewed) {
  const sections = sectionsOf(diff);
  say(log, "bold", titleOf(number2, phase));
  if (sections.length === 0) remind(log, "Changes", phase.changes);
  else if (previewed.length === 0) showDiff(log, `Diff of phase ${number2}`, sections);
  else {
    const news2 = departures(sections, previewed);
    const notes = new Map(news2.map(({ address, note: note2 }) => [address, note2]));
    const printed = new Set(sections.map(({ address }) => address));
    const same = ({ address }) => printed.has(address) && !notes.has(address);
    showDiff(
      log,
      `Diff of phase ${number2}, beyond the preview`,
      annotated(news2, (address) => notes.get(address))
    );
    remind(log, "As previewed", phase.changes.filter(same));
    remind(
      log,
      "With news since the preview",
      phase.changes.filter((change) => !same(change))
    );
  }
}
function progressLine({ colour }, { address, action, state, seconds }, width) {
  const name = printable(address).padEnd(width);
  if (state === "running")
    return paint(colour, "dim", `  ${symbolOf(action)} ${name}   still at work after ${duration(seconds)}`);
  const symbol = paint(colour, ACTION_STYLES[action] ?? "yellow", symbolOf(action));
  return `  ${symbol} ${name}   ${state === "failed" ? paint(colour, "red", "failed after ") : ""}${duration(seconds)}`;
}
function logEvents(log, options = /* @__PURE__ */ new Map()) {
  const compact = (options.get("diff")?.at(-1) ?? "compact") === "compact";
  let previewed = [];
  let width = 0;
  return (event) => {
    switch (event.type) {
      case "drift":
        return list(
          log,
          "yellow",
          `Changed outside Terraform: ${plural(event.drift.length, "resource")}`,
          gravestFirst(event.drift).map((change) => `${change.address} was ${describeDrift(change)}`)
        );
      case "preview":
        if (compact) previewed = sectionsOf(event.diff);
        return showPreview(log, event, compact);
      case "debug":
        return say(log, "dim", printable(event.text).replace(/^/gm, "debug: "));
      case "note":
        return log.line(printable(event.text));
      case "warning":
        return log.warning({ ...event.notice, message: printable(event.notice.message) });
      case "secret":
        return log.mask(event.value);
      case "phase":
        width = event.phase.changes.reduce(
          (widest, { address }) => Math.max(widest, Math.min(address.length, WIDEST_ADDRESS)),
          0
        );
        return showPhase(log, event, previewed);
      case "progress":
        return log.line(progressLine(log, event, width));
      case "provisioner":
        return log.line(printable(event.text).replace(/^/gm, () => `    ${printable(event.address)} | `));
      case "finished": {
        const { failure } = event.report;
        if (failure) log.error({ ...failure, message: printable(failure.message) });
        return log.line(paint(log.colour, failure ? "red" : "bold", headline(event.report)));
      }
    }
  };
}

// src/report/log.ts
async function reporting(log, what, step) {
  try {
    await step();
  } catch (error) {
    log.warning({ message: `${what} could not be written: ${messageOf(error)}` });
  }
}

// src/report/diff/fit.ts
var LEAST_SHARE = 1e3;
var LONGEST_LINE = 300;
var CONTEXT = 2;
var highlighted = (text) => readLines(text).map(({ text: text2, mark, column, content }) => mark ? (mark === "~" ? "!" : mark).padEnd(column) + content : text2).join("\n");
function cut(text, characters) {
  if (text.length <= characters) return text;
  const lines = text.split("\n");
  const changesNear = (index) => lines.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1).some((line) => /^\S/.test(line));
  const kept = [];
  let [room, shown] = [characters, 0];
  for (const [index, whole] of lines.entries()) {
    const wanted = index === 0 || changesNear(index);
    if (!wanted && kept.at(-1) === "...") continue;
    const line = !wanted ? "..." : whole.length > LONGEST_LINE ? `${whole.slice(0, LONGEST_LINE)}...` : whole;
    room -= line.length + 1;
    if (room < 0) break;
    kept.push(line);
    if (line === whole) shown++;
  }
  return `${kept.join("\n")}
... ${plural(lines.length - shown, "line")} cut to fit; the log has it all`;
}
function fairShare(lengths, total) {
  let left = total;
  for (const [index, length] of lengths.toSorted((a, b) => a - b).entries()) {
    const share = left / (lengths.length - index);
    if (length > share) return Math.floor(share);
    left -= length;
  }
  return total;
}
function fitDiff(sections, characters) {
  const all = sections.toSorted((a, b) => Number(b.destroys) - Number(a.destroys)).map((section) => ({ ...section, text: highlighted(section.text) }));
  const lengths = all.map(({ text }) => text.length);
  const share = Math.max(fairShare(lengths, characters), Math.min(LEAST_SHARE, characters));
  let room = characters;
  const chosen = new Set(
    all.toSorted((a, b) => Number(b.destroys) - Number(a.destroys) || a.text.length - b.text.length).filter(({ text }) => {
      room -= Math.min(text.length, share);
      return room >= 0;
    })
  );
  const kept = all.filter((section) => chosen.has(section)).map(({ text }) => ({ text: cut(text, share) }));
  const omitted = all.filter((section) => section.address && !chosen.has(section)).length;
  const more = omitted > 0 ? plural(omitted, "more resource") : "the rest";
  return joinSections(
    kept.length < all.length ? [...kept, { text: `... ${more} cut to fit; the log has it all` }] : kept
  );
}

// node_modules/markdown-table/index.js
function defaultStringLength(value) {
  return value.length;
}
function markdownTable(table2, options) {
  const settings = options || {};
  const align = (settings.align || []).concat();
  const stringLength = settings.stringLength || defaultStringLength;
  const alignments = [];
  const cellMatrix = [];
  const sizeMatrix = [];
  const longestCellByColumn = [];
  let mostCellsPerRow = 0;
  let rowIndex = -1;
  while (++rowIndex < table2.length) {
    const row2 = [];
    const sizes2 = [];
    let columnIndex2 = -1;
    if (table2[rowIndex].length > mostCellsPerRow) {
      mostCellsPerRow = table2[rowIndex].length;
    }
    while (++columnIndex2 < table2[rowIndex].length) {
      const cell2 = serialize(table2[rowIndex][columnIndex2]);
      if (settings.alignDelimiters !== false) {
        const size = stringLength(cell2);
        sizes2[columnIndex2] = size;
        if (longestCellByColumn[columnIndex2] === void 0 || size > longestCellByColumn[columnIndex2]) {
          longestCellByColumn[columnIndex2] = size;
        }
      }
      row2.push(cell2);
    }
    cellMatrix[rowIndex] = row2;
    sizeMatrix[rowIndex] = sizes2;
  }
  let columnIndex = -1;
  if (typeof align === "object" && "length" in align) {
    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = toAlignment(align[columnIndex]);
    }
  } else {
    const code2 = toAlignment(align);
    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = code2;
    }
  }
  columnIndex = -1;
  const row = [];
  const sizes = [];
  while (++columnIndex < mostCellsPerRow) {
    const code2 = alignments[columnIndex];
    let before = "";
    let after = "";
    if (code2 === 99) {
      before = ":";
      after = ":";
    } else if (code2 === 108) {
      before = ":";
    } else if (code2 === 114) {
      after = ":";
    }
    let size = settings.alignDelimiters === false ? 1 : Math.max(
      1,
      longestCellByColumn[columnIndex] - before.length - after.length
    );
    const cell2 = before + "-".repeat(size) + after;
    if (settings.alignDelimiters !== false) {
      size = before.length + size + after.length;
      if (size > longestCellByColumn[columnIndex]) {
        longestCellByColumn[columnIndex] = size;
      }
      sizes[columnIndex] = size;
    }
    row[columnIndex] = cell2;
  }
  cellMatrix.splice(1, 0, row);
  sizeMatrix.splice(1, 0, sizes);
  rowIndex = -1;
  const lines = [];
  while (++rowIndex < cellMatrix.length) {
    const row2 = cellMatrix[rowIndex];
    const sizes2 = sizeMatrix[rowIndex];
    const cellsInRow = settings.fillRows === false ? Math.max(1, cellMatrix[rowIndex === 1 ? 0 : rowIndex].length) : mostCellsPerRow;
    columnIndex = -1;
    const line = [];
    while (++columnIndex < cellsInRow) {
      const cell2 = row2[columnIndex] || "";
      let before = "";
      let after = "";
      if (settings.alignDelimiters !== false) {
        const size = longestCellByColumn[columnIndex] - (sizes2[columnIndex] || 0);
        const code2 = alignments[columnIndex];
        if (code2 === 114) {
          before = " ".repeat(size);
        } else if (code2 === 99) {
          const half = size / 2;
          if (size % 2) {
            before = " ".repeat(half + 0.5);
            after = " ".repeat(half - 0.5);
          } else {
            before = " ".repeat(half);
            after = before;
          }
        } else {
          after = " ".repeat(size);
        }
      }
      if (settings.delimiterStart !== false && !columnIndex) {
        line.push("|");
      }
      if (settings.padding !== false && // Don’t add the opening space if we’re not aligning and the cell is
      // empty: there will be a closing space.
      !(settings.alignDelimiters === false && cell2 === "") && (settings.delimiterStart !== false || columnIndex)) {
        line.push(" ");
      }
      if (settings.alignDelimiters !== false) {
        line.push(before);
      }
      line.push(cell2);
      if (settings.alignDelimiters !== false) {
        line.push(after);
      }
      if (settings.padding !== false) {
        line.push(" ");
      }
      if (settings.delimiterEnd !== false || columnIndex !== cellsInRow - 1) {
        line.push("|");
      }
    }
    lines.push(
      settings.delimiterEnd === false ? line.join("").replace(/ +$/, "") : line.join("")
    );
  }
  return lines.join("\n");
}
function serialize(value) {
  return value === null || value === void 0 ? "" : String(value);
}
function toAlignment(value) {
  const code2 = typeof value === "string" ? value.codePointAt(0) : 0;
  return code2 === 67 || code2 === 99 ? 99 : code2 === 76 || code2 === 108 ? 108 : code2 === 82 || code2 === 114 ? 114 : 0;
}

// src/report/markup.ts
var longestRun = (text) => [...text.matchAll(/`+/g)].reduce((longest, [run]) => Math.max(longest, run.length), 0);
function code(text) {
  const line = printable(text).replaceAll("\n", " ").slice(0, 500);
  const ticks = "`".repeat(longestRun(line) + 1);
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `\`${line}\``;
}
var cell = (text) => code(text).replace(/(\\*)\|/g, "$1$1\\|");
function fenced(text, characters, language = "text") {
  const whole = printable(text).replace(/^\n+|\s+$/g, "");
  const body = whole.length > characters ? `${whole.slice(0, characters)}
... cut to fit; the log has it all` : whole;
  const fence = "`".repeat(Math.max(3, longestRun(body) + 1));
  return `${fence}${language}
${body}
${fence}`;
}
var folded = (title, body, open = false) => `<details${open ? " open" : ""}><summary>${title}</summary>

${body}

</details>`;
function table(head, rows, most) {
  const more = rows.length > most ? `

\u2026and ${rows.length - most} more.` : "";
  return markdownTable([head, ...rows.slice(0, most)], { alignDelimiters: false }) + more;
}
var paragraphs = (parts) => parts.filter(Boolean).join("\n\n");

// src/report/markdown.ts
var ICONS = {
  applied: "\u2705",
  destroyed: "\u2705",
  planned: "\u{1F4CB}",
  "no-changes": "\u2705",
  failed: "\u274C"
};
var OPEN_LINES = 150;
var { compare } = new Intl.Collator("en", { numeric: true });
var sorted = (changes) => gravestFirst(changes.toSorted((a, b) => compare(a.address, b.address)));
var actionCell = (change) => destroys(change) ? `**${change.action}**` : change.action.replace(/\W/g, " ");
function changeTable(changes, { rows: most }, unfinished) {
  const failed = new Set(unfinished);
  const rows = sorted(changes).map((change) => [
    actionCell(change) + (failed.has(change.address) ? " \u274C" : ""),
    cell(change.address)
  ]);
  return table(["Action", "Resource"], rows, most);
}
var reasonTable = (deferred, { rows }) => table(
  ["Resource", "Why"],
  deferred.map(({ address, reason }) => [cell(address), cell(reason)]),
  rows
);
function diffSection(sections, { characters }, mayOpen = false) {
  if (sections.length === 0) return "";
  const text = fitDiff(sections, characters);
  return folded("Diff", fenced(text, text.length, "diff"), mayOpen && text.split("\n").length <= OPEN_LINES);
}
function phaseSection(phase, index, diff, budget) {
  const { changes, unfinished, held, deferred } = phase;
  const later = paragraphs([
    held.length > 0 && `**Held for a later phase:** ${describeChanges(held)}`,
    held.length > 0 && changeTable(held, budget),
    deferred.length > 0 && `**Deferred:** ${plural(deferred.length, "resource")} that cannot be planned yet`,
    deferred.length > 0 && reasonTable(deferred, budget)
  ]);
  return paragraphs([
    `### Phase ${index + 1}: ${describeChanges(changes)}${unfinished ? " (not completed)" : ""}`,
    changes.length > 0 && changeTable(changes, budget, unfinished),
    later && folded("Left for later", later),
    diffSection(diff, budget)
  ]);
}
function flowchart(nodes) {
  const chain = nodes.map((node2, index) => `n${index}${node2}`).join(" --> ");
  return nodes.length > 1 ? `\`\`\`mermaid
flowchart LR
  ${chain}
\`\`\`` : "";
}
function appliedSections({ phases, waits }, diffs, budget) {
  const label = (text) => text.replace(/[^\w .,()/-]/g, "").slice(0, 60);
  const shown = phases.slice(0, budget.phases);
  const nodes = shown.flatMap(({ changes }, index) => [
    `["Phase ${index + 1}<br>${describeChanges(changes)}"]`,
    ...waits.filter(({ afterPhase }) => afterPhase === index + 1).map(({ subject, seconds }) => `(["Wait ${duration(seconds)}<br>${label(subject)}"])`)
  ]);
  return paragraphs([
    flowchart(nodes),
    ...shown.map((phase, index) => phaseSection(phase, index, diffs[index] ?? [], budget)),
    phases.length > shown.length && `\u2026and ${plural(phases.length - shown.length, "more phase")}.`
  ]);
}
function previewTable(preview2, { rows: most }) {
  const phased = isPhased(preview2);
  const groups = byPhase(preview2);
  const titles = new Map(groups.flatMap(({ title, changes }) => changes.map((change) => [change, title])));
  const rowOf = (change) => [
    actionCell(change),
    cell(change.address) + (change.checked ? "" : ` \u26A0\uFE0F ${UNCHECKED}`),
    ...phased ? [titles.get(change) ?? ""] : []
  ];
  const rows = gravestFirst(groups.flatMap(({ changes }) => sorted(changes))).map(rowOf);
  return table(["Action", "Resource", ...phased ? ["When"] : []], rows, most);
}
function plannedSections(preview2, diff, budget) {
  const { changes, unseen } = preview2;
  const nodes = byPhase(preview2).map(({ title, changes: changes2 }) => `["${title}<br>${describeChanges(changes2)}"]`);
  if (unseen.length > 0) nodes.push(`(["Not seen<br>${plural(unseen.length, "resource")}"])`);
  return paragraphs([
    unseen.length > 0 && `> [!WARNING]
> **${describeUnseen(preview2)}.** The counts and the diff leave out:`,
    unseen.length > 0 && reasonTable(unseen, budget),
    flowchart(nodes),
    changes.length > 0 && previewTable(preview2, budget),
    changes.some(({ checked }) => !checked) && `\u26A0\uFE0F ${UNCHECKED}: ${UNCHECKED_MEANS}`,
    diffSection(annotated(diff, marksOf(preview2)), budget, true)
  ]);
}
function driftSection({ drift }, { rows }) {
  if (drift.length === 0) return "";
  const cells = sorted(drift).map((change) => [cell(change.address), describeDrift(change)]);
  return paragraphs(["### Changed outside Terraform", table(["Resource", "Was"], cells, rows)]);
}
function documentsSection({ documents }, budget) {
  if (documents.length === 0) return "";
  const notable = documents.filter(({ declared, applied }) => declared !== 1 || applied !== 1);
  const rows = notable.toSorted((a, b) => b.declared - b.applied - (a.declared - a.applied)).map(({ address, declared, applied }) => [
    cell(address),
    String(declared),
    applied < declared ? `**${applied}** \u26A0\uFE0F` : String(applied)
  ]);
  const plain = documents.length - notable.length;
  return paragraphs([
    "### Documents",
    rows.length > 0 && table(["Source", "Declared", "Applied"], rows, budget.rows),
    plain > 0 && `${plural(plain, "`kubectl_manifest` instance")} with exactly one document.`
  ]);
}
function warningsSection({ warnings }, { characters }) {
  const text = warnings.map(({ message }) => message).join("\n\n");
  return text && folded(`\u26A0\uFE0F ${plural(warnings.length, "warning")}`, fenced(text, characters));
}
function byline({ command: command2, destroy: destroy2, subject, engine }) {
  const facts = [
    `tf-crd-apply ${command2 ?? ""}${destroy2 && command2 === "plan" ? " --destroy" : ""}`,
    subject && `${code(subject.directory)} \xB7 workspace ${code(subject.workspace)}`,
    engine && code(`${engine.name} ${engine.version}`)
  ];
  return facts.filter(Boolean).join(" \xB7 ");
}
function render(report, diffs, budget) {
  const { status, failure, phases, command: command2, preview: preview2 } = report;
  const stopped = command2 !== "plan" && failure && phases.length === 0 && preview2?.changes.length;
  const text = paragraphs([
    `## ${ICONS[status]} ${headline(report)}`,
    byline(report),
    failure && fenced(failure.message, Math.max(budget.characters, 8e3)),
    warningsSection(report, budget),
    Boolean(stopped) && "### Planned, and not applied",
    command2 === "plan" || stopped ? plannedSections(previewOf(report), diffs[0] ?? [], budget) : appliedSections(report, diffs, budget),
    driftSection(report, budget),
    documentsSection(report, budget)
  ]);
  return `${text}
`;
}
function summaryOf(outcome, limitBytes) {
  const diffs = outcome.diffs.map((diff) => sectionsOf(printable(diff)));
  for (let characters = limitBytes; characters >= 100; characters = Math.floor(characters * 0.7)) {
    const text = render(outcome.report, diffs, {
      characters,
      rows: Math.min(300, Math.ceil(characters / 200)),
      phases: Math.min(20, Math.ceil(characters / 500))
    });
    if (Buffer.byteLength(text) <= limitBytes) return text;
  }
  return `## ${headline(outcome.report)}

The summary does not fit here. The log has it all.
`;
}

// src/report/outcome.ts
var failedOutcome = (failure) => ({
  report: {
    schema: 1,
    status: "failed",
    destroy: false,
    seconds: 0,
    phases: [],
    drift: [],
    waits: [],
    documents: [],
    warnings: [],
    failure
  },
  diffs: [],
  outputs: {}
});
var nameOf2 = (error) => textAt(error, "code") || (error instanceof Error ? error.name : "an error");
async function outcomeOf(run, listener) {
  let finished;
  const emit = (event) => {
    if (event.type === "finished") finished = event.report;
    try {
      listener(event);
    } catch (error) {
      listener({ type: "warning", notice: { message: `A part of the log could not be written (${nameOf2(error)}).` } });
    }
  };
  try {
    return await run(emit);
  } catch (error) {
    if (finished) {
      emit({ type: "warning", notice: { message: `The run could not clean up after itself (${nameOf2(error)}).` } });
      return { report: finished, diffs: [], outputs: {} };
    }
    const outcome = failedOutcome(failureOf(nameOf2(error)));
    emit({ type: "finished", report: outcome.report });
    return outcome;
  }
}

// src/report/files.ts
import fs2 from "node:fs";
import path2 from "node:path";
var SUMMARY_LIMIT = 1024 * 1024 - 1024;
var FORMATS = {
  report: ({ report }) => `${JSON.stringify(report, null, 2)}
`,
  summary: (outcome) => summaryOf(outcome, SUMMARY_LIMIT)
};
var NAMES = ["report", "summary"];
var realPath = (file) => fs2.existsSync(file) ? fs2.realpathSync(file) : path2.resolve(file);
var isSameFile = (a, b) => Boolean(a && b && realPath(a) === realPath(b));
function claimFiles(files, { command: command2, destroy: destroy2, reviewed, planJson }) {
  const others = { report: files.report, reviewed, "plan-json": planJson };
  const clash = Object.entries(others).find(([, file]) => isSameFile(file, files.summary));
  if (clash) {
    files.summary = void 0;
    throw invalidInput(`summary: ${clash[0]} names the same file.`);
  }
  const killed = failedOutcome({
    reason: "interrupted",
    message: "The run did not reach its end. Its log says what was changed."
  });
  Object.assign(killed.report, { command: command2, destroy: destroy2 });
  for (const name of NAMES) {
    const file = files[name];
    if (!file) continue;
    try {
      fs2.mkdirSync(path2.dirname(file), { recursive: true });
      fs2.appendFileSync(file, "");
      if (fs2.lstatSync(file).isFile() && !isSameFile(file, reviewed)) fs2.writeFileSync(file, FORMATS[name](killed));
    } catch (error) {
      throw invalidInput(`${name}: ${file} cannot be written (${textAt(error, "code")}).`);
    }
  }
}
async function writeFiles(files, outcome, log) {
  for (const name of NAMES) {
    const file = files[name];
    if (!file) continue;
    await reporting(log, `The ${name}`, () => {
      fs2.mkdirSync(path2.dirname(file), { recursive: true });
      fs2.writeFileSync(file, FORMATS[name](outcome));
    });
  }
}

// src/report/terminal.ts
function wantsColour(env, capable) {
  if (env.NO_COLOR) return false;
  return env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : capable && env.TERM !== "dumb";
}
var plainLog = (colour, write, complain = write) => ({
  colour,
  line: (text) => write(`${text}
`),
  section: (_title, body) => write(`
${body}

`),
  warning: ({ message }) => complain(`${paint(colour, "yellow", "Warning:")} ${message}
`),
  error: ({ message }) => complain(`${paint(colour, "red", "Error:")} ${message}
`),
  mask: () => {
  }
});

// src/run/execute.ts
import fs10 from "node:fs";
import os from "node:os";
import path11 from "node:path";

// src/explain/applied.ts
function describeApplied(phases, movedState, owed) {
  const done = phases.flatMap(completed);
  const finished = new Set(addressesOf(done));
  const unfinished = unique(phases.flatMap((phase) => phase.unfinished ?? [])).filter(
    (address) => !finished.has(address)
  );
  if (phases.length === 0 && !movedState) return "Nothing was changed.";
  return [
    done.length > 0 ? `Already applied:
${indented(done.map(describeChange), 30)}` : "No change was completed.",
    movedState && "Pending moves were recorded in state.",
    unfinished.length > 0 && `Not completed: ${inline(unfinished, 10)}.`,
    owed.length > 0 && `A replace_triggered_by trigger was applied, and no later plan will show what it triggers. Give the next run these as replace:
${indented(owed, 1e3)}`
  ].filter(Boolean).join("\n");
}

// src/model/secrets.ts
var SECRET_NAME = /(token|secret|password|passwd|passphrase|credentials|key_data|private_key|(access|api|secret)_?key|conn_str)$/i;
var SHORTEST = 6;
var SHORTEST_LINE = 20;
var soundsSecret = (name) => SECRET_NAME.test(name);
var secretsOfEnvironment = (env) => Object.entries(env).flatMap(
  ([name, value]) => value && (soundsSecret(name) || name.startsWith("TF_TOKEN_")) ? [value] : []
);
var secretsOfPairs = (pairs, isSecret) => pairs.flatMap((pair) => {
  const [name = "", ...value] = pair.split("=");
  return isSecret(name) ? [value.join("=")] : [];
});
var formsOf = (value) => [
  value,
  Buffer.from(value).toString("base64"),
  ...value.split("\n").map((line) => line.trim()).filter((line) => line.length >= SHORTEST_LINE)
];
var Secrets = class {
  #forms = /* @__PURE__ */ new Set();
  /** Returns whether the value is newly hidden. */
  add(value) {
    if (value.trim().length < SHORTEST || this.#forms.has(value)) return false;
    for (const form of formsOf(value)) this.#forms.add(form);
    return true;
  }
  mask(text) {
    return [...this.#forms].sort((a, b) => b.length - a.length).reduce((masked, form) => masked.replaceAll(form, "***"), text).replace(/(:\/\/[^\s/:@]{0,200}:)[^\s/@]{1,2000}@/g, "$1***@");
  }
};

// src/explain/lack.ts
function describeLack(lack) {
  switch (lack.cause) {
    case "kind":
    case "stale":
      return lack.type ? describeType(lack.type) : "a kind or version that is not served";
    case "field":
      return `a CRD that has ${lack.fields.join(", ") || "its fields"}`;
    case "provider":
      return "a provider that can connect";
    case "keys":
      return "values that are known only after apply";
    case "namespace":
      return `the namespace ${lack.namespace}`;
    case "webhook":
      return `the webhook ${lack.webhook}`;
    case "conversion":
      return `the conversion webhook of ${lack.kind}`;
    case "token":
      return "a fresh token";
  }
}

// src/phases/blockers/blocker.ts
var hasCause = (...causes) => (blocker) => causes.some((cause) => cause === blocker.cause);
var gvkOf = (lack) => "type" in lack ? lack.type : void 0;
var awaitsKind = (blocker) => (blocker.cause === "kind" || blocker.cause === "stale") && blocker.type !== void 0;
function lackKey(lack) {
  const type = gvkOf(lack);
  const { fields, namespace, webhook, kind } = lack;
  return JSON.stringify([lack.cause, type && gvkKey(type), fields, namespace, webhook, kind]);
}
var merged = (blockers) => [...groupBy(blockers, lackKey).values()].flatMap(
  (group) => group.slice(0, 1).map((first) => ({ ...first, addresses: group.flatMap(({ addresses }) => addresses) }))
);

// src/phases/analysis.ts
function metaOf({ blocks }, address) {
  const known = blocks.get(blockOf(address));
  if (known) return known;
  const type = typeOf(address).split("_")[0] ?? "";
  const none = { hasProvisioner: false, hasDestroyProvisioner: false, createBeforeDestroy: false, volatile: false };
  return { ...none, provider: { id: `provider.${type}`, type }, triggers: [] };
}
var hasPendingProviderConfig = ({ resources, changingProviders }, address) => changingProviders.has(metaOf(resources, address).provider.id);
var believedChanges = (analysis) => analysis.changes.filter(({ address, action }) => action === "delete" || !hasPendingProviderConfig(analysis, address));
var altersValues = ({ action }) => ["create", "update", "replace", "delete"].includes(action);
function inBounds({ resources, targets }) {
  if (targets.length === 0) return () => true;
  const targeted = [...resources.blocks.keys()].filter(
    (block) => targets.some((target) => covers(blockOf(target), block))
  );
  const blocks = /* @__PURE__ */ new Set([...targeted, ...resources.graph.upstream(targeted)]);
  return (block) => blocks.has(block);
}
function deferredBlocks(facts, changingProviders) {
  const { resources } = facts;
  const blockers = merged(facts.blockers);
  const reasons = /* @__PURE__ */ new Map();
  const defer = (block, reason) => void (reasons.has(block) || reasons.set(block, reason));
  for (const blocker of blockers)
    for (const address of blocker.addresses) defer(blockOf(address), `needs ${describeLack(blocker)}`);
  for (const blocker of blockers)
    for (const node2 of resources.graph.downstream(blocker.addresses.map(blockOf)))
      if (resources.blocks.has(node2) && !isData(node2))
        defer(node2, `depends on a resource that needs ${describeLack(blocker)}`);
  for (const block of [...resources.blocks.keys(), ...facts.changes.map(({ address }) => blockOf(address))])
    if (changingProviders.has(metaOf(resources, block).provider.id) && !isData(block))
      defer(block, "has a provider whose configuration is changing");
  const bounded = inBounds(facts);
  return new Map([...reasons].filter(([block]) => bounded(block) || !resources.blocks.has(block)));
}
function analysisOf(facts) {
  const { resources, changes, attempted } = facts;
  const pending = changes.filter((change) => altersValues(change) && !attempted.has(change.address));
  const affected = resources.graph.downstream(pending.map(({ address }) => blockOf(address)));
  const known = [
    ...resources.blocks.keys(),
    ...changes.map(({ address }) => address),
    ...facts.blockers.flatMap(({ addresses }) => addresses)
  ];
  const providers = known.map((address) => metaOf(resources, address).provider.id);
  const changingProviders = new Set(providers.filter((id) => affected.has(id)));
  return { ...facts, changingProviders, deferred: deferredBlocks(facts, changingProviders) };
}
function describePhase(analysis, changes, alsoHeld = []) {
  const taken = new Set(addressesOf(changes));
  const waiting = believedChanges(analysis).filter(({ address }) => !taken.has(address));
  const listed = new Set(addressesOf(waiting));
  const deferred = [...analysis.deferred].map(([address, reason]) => ({ address, reason }));
  return {
    changes: [...changes],
    held: [...waiting, ...alsoHeld.filter(({ address }) => !listed.has(address))],
    deferred
  };
}
function unexplained({ blockers, resources, changingProviders }, applied) {
  const reconfigured = resources.graph.downstream([...applied].map(blockOf));
  const explained = (address) => {
    const { id } = metaOf(resources, address).provider;
    return changingProviders.has(id) || reconfigured.has(id);
  };
  return blockers.filter(({ cause, addresses }) => cause === "provider" && !addresses.some(explained));
}

// src/configuration/graph.ts
var Graph = class {
  edges;
  #outgoing;
  #incoming;
  constructor(edges) {
    this.edges = edges;
    this.#outgoing = groupBy(edges, ([from]) => from);
    this.#incoming = groupBy(edges, ([, to]) => to);
  }
  /** All that these nodes depend on. One of them is in it only if another depends on it. */
  upstream(nodes) {
    const next = (node2) => this.#outgoing.get(node2)?.map(([, to]) => to) ?? [];
    return closure([...nodes].flatMap(next), next);
  }
  /** All that depends on these nodes. */
  downstream(nodes) {
    const next = (node2) => this.#incoming.get(node2)?.map(([from]) => from) ?? [];
    return closure([...nodes].flatMap(next), next);
  }
};
var EDGE = /^\s*"\[root\] (.+?)" -> "\[root\] (.+?)(?<!\\)"/gm;
var nodeName = (label) => label.replace(/ \(expand\)$/, "").replace(/provider\[\\"(?:[^"]*\/)?([^"/]+)\\"\]/, "provider.$1");
var parseGraph = (dot) => new Graph([...dot.matchAll(EDGE)].map(([, from = "", to = ""]) => [nodeName(from), nodeName(to)]));

// src/phases/safety/exemptions.ts
var HOLDS_NOTHING = ["null_resource", "terraform_data", "time_sleep"];
var holdsNothing = ({ resources }, address) => HOLDS_NOTHING.includes(typeOf(address)) && !metaOf(resources, address).hasDestroyProvisioner;
function isForbiddenEarly(analysis, change) {
  if (!destroys(change) || holdsNothing(analysis, change.address)) return false;
  if (change.reason === "tainted" && typeOf(change.address) === "helm_release") return false;
  return !analysis.allowEarlyDestroy.some((scope) => covers(scope, change.address));
}

// src/phases/safety/names.ts
var NAMING = ["name", "bucket", "filename", "identifier", "function_name", "account_id", "secret_id", "path"];
function claimedName(address, values) {
  const object2 = clusterObject(address, values);
  if (object2)
    return [
      isBuiltIn(object2) ? "" : object2.group,
      object2.kind.toLowerCase(),
      object2.namespace ?? "default",
      object2.name
    ].join(" ");
  const type = typeOf(address);
  const name = isManifest(address) ? void 0 : NAMING.map((attribute2) => textAt(values, attribute2)).find(Boolean);
  return name && [type, name, type === "helm_release" ? textAt(values, "namespace") : ""].join(" ");
}

// src/phases/safety/edges.ts
var node = (address) => `change ${address}`;
var wholeOf = (block) => `all ${block}`;
var formerDependents = (resource) => `dependents ${resource}`;
function dependencyEdges({ resources, changes }) {
  return [
    ...resources.graph.edges,
    ...resources.graph.edges.map(([from, to]) => [from, wholeOf(to)]),
    ...changes.flatMap(({ address }) => [
      [node(address), blockOf(address)],
      [wholeOf(blockOf(address)), node(address)]
    ])
  ];
}
function deleteOrderEdges({ planValues }, trusted) {
  const dependents = trusted.filter(({ action }) => action === "delete").flatMap(({ address }) => {
    const prefix = modulePrefix(parseAddress(address).modules);
    const ownModule = blockOf(prefix);
    const local = (block) => modulePrefix(parseAddress(block).modules) === ownModule ? prefix + block.slice(ownModule.length) : block;
    return (planValues.stored.get(address)?.dependsOn ?? []).map(
      (block) => [formerDependents(local(block)), node(address)]
    );
  });
  const changed = trusted.filter(altersValues).flatMap(
    ({ address }) => [blockOf(address), resourceOf(address)].map((key) => [node(address), formerDependents(key)])
  );
  return [...dependents, ...changed];
}
function nameClashes(analysis, trusted) {
  const { planValues, deferred } = analysis;
  const leaving = new Set(trusted.filter(destroys).map(({ address }) => address));
  const mayLeave = (address) => leaving.has(address) || deferred.has(blockOf(address)) && !planValues.planned.has(address) && !isData(address);
  const holders = [...planValues.stored.values()].filter(({ address }) => mayLeave(address));
  const byName = groupBy(holders, ({ address, values }) => claimedName(address, values));
  const byType = groupBy(
    holders.filter(({ address }) => leaving.has(address)),
    ({ address }) => typeOf(address)
  );
  return trusted.filter(creates).flatMap(({ address }) => {
    const planned2 = planValues.planned.get(address);
    const name = claimedName(address, planned2?.after);
    const found = planned2 ? name && byName.get(name) : byType.get(typeOf(address));
    return (found || []).filter((holder) => holder.address !== address).map((holder) => [address, holder.address]);
  });
}
var mustCreateFirst = (analysis, { address, action }) => action === "replace" && analysis.planValues.planned.get(address)?.createsFirst === true && !holdsNothing(analysis, address);
function carriedAlong(analysis, change) {
  const { resources, deferred } = analysis;
  if (!mustCreateFirst(analysis, change)) return [];
  return [...resources.graph.downstream([blockOf(change.address)])].filter(
    (block) => resources.blocks.has(block) && !deferred.has(block)
  );
}
function losesOrder(analysis, change) {
  const { resources, deferred } = analysis;
  if (!mustCreateFirst(analysis, change)) return false;
  const own = blockOf(change.address);
  const declaring = [own, ...resources.graph.downstream([own])].filter(
    (block) => resources.blocks.get(block)?.createBeforeDestroy
  );
  return declaring.length > 0 && declaring.every((block) => block !== own && deferred.has(block));
}
var edgesOf = (analysis, trusted, clashes) => [
  ...dependencyEdges(analysis),
  ...deleteOrderEdges(analysis, trusted),
  ...clashes.map(([creator, holder]) => [node(creator), node(holder)]),
  ...trusted.flatMap(
    (change) => carriedAlong(analysis, change).map((block) => [node(change.address), wholeOf(block)])
  )
];

// src/phases/safety/constraints.ts
var PhaseConstraints = class {
  #analysis;
  #graph;
  #clashes;
  #forbidden;
  #disordered;
  #unavailable;
  constructor(analysis) {
    const { changes, blockers } = analysis;
    const trusted = changes.filter(({ address }) => !hasPendingProviderConfig(analysis, address));
    const visible = new Set(addressesOf(changes));
    this.#analysis = analysis;
    this.#clashes = nameClashes(analysis, trusted);
    this.#graph = new Graph(edgesOf(analysis, trusted, this.#clashes));
    const hidden = this.#clashes.filter(([, holder]) => !visible.has(holder)).map(([, address]) => ({ address, action: "delete" }));
    this.#forbidden = [...trusted.filter((change) => isForbiddenEarly(analysis, change)), ...hidden];
    this.#disordered = trusted.filter((change) => losesOrder(analysis, change));
    const unsettled = changes.filter(({ address }) => hasPendingProviderConfig(analysis, address));
    const blocked = blockers.flatMap(({ addresses }) => addresses).filter((address) => visible.has(address));
    this.#unavailable = this.#reaching([
      ...[...this.#forbidden, ...this.#disordered, ...unsettled].map(({ address }) => address),
      ...blocked
    ]);
  }
  #reaching(addresses) {
    const nodes = addresses.map(node);
    return /* @__PURE__ */ new Set([...nodes, ...this.#graph.downstream(nodes)]);
  }
  #reached(seeds) {
    const nodes = seeds.map(({ address }) => node(address));
    return /* @__PURE__ */ new Set([...nodes, ...this.#graph.upstream(nodes)]);
  }
  /** Whether an early phase may hold this change, and all that comes with it. */
  allows({ address }) {
    return !this.#unavailable.has(node(address));
  }
  /** The candidates that bring none of `unwanted` with them. */
  without(candidates, unwanted) {
    const tied = this.#reaching(addressesOf(unwanted));
    return candidates.filter(({ address }) => !tied.has(node(address)));
  }
  /** The seeds, and all that comes with them. */
  closure(seeds) {
    const reached = this.#reached(seeds);
    return this.#analysis.changes.filter(({ address }) => reached.has(node(address)));
  }
  violations(seeds) {
    const { changes, planValues } = this.#analysis;
    const reached = this.#reached(seeds);
    const isReached = ({ address }) => reached.has(node(address));
    const members = new Map(changes.filter(isReached).map(({ address }) => [blockOf(address), address]));
    const creators = new Map(
      this.#clashes.filter(([address]) => isReached({ address })).map(([creator, holder]) => [holder, creator])
    );
    const explained = (change) => {
      const creator = creators.get(change.address);
      if (creator) return { change, why: changes.includes(change) ? "name" : "hidden-name", other: creator };
      const parents = change.action === "delete" ? planValues.stored.get(change.address)?.dependsOn ?? [] : [];
      const other = parents.map((block) => members.get(block)).find(Boolean);
      return { change, why: other ? "dependent" : "needed", other };
    };
    return [
      ...this.#forbidden.filter(isReached).map(explained),
      ...this.#disordered.filter(isReached).map((change) => ({ change, why: "order" }))
    ];
  }
};

// src/configuration/syntax.ts
var blocksOf = (block, type) => block?.blocks.filter((each2) => each2.type === type) ?? [];
var expressionsIn = (block) => [
  ...block.attributes.values(),
  ...block.blocks.flatMap(expressionsIn)
];
var bareText = (expression) => expression?.text.replace(/^"|"$/g, "");

// src/configuration/providers.ts
var requirements = memoize(
  (module) => module.allBlocks.filter(({ type }) => type === "terraform").flatMap((settings) => blocksOf(settings, "required_providers")).flatMap(({ attributes }) => [...attributes]).map(([name, value]) => [
    name,
    String(value.fields()?.get("source")?.constant() ?? name).split("/").at(-1)?.toLowerCase() ?? name
  ])
);
var typeIn = (module, name) => requirements(module).find(([local]) => local === name)?.[1] ?? name;
var nameIn = (module, type) => requirements(module).find(([, each2]) => each2 === type)?.[0] ?? type;
function resolveProvider(configuration, module, reference) {
  const [name = "", alias] = reference.replace(/\[.*/s, "").split(".");
  const suffix = alias ? `.${alias}` : "";
  const type = typeIn(module, name);
  const block = module.blocks.get(`provider.${name}${suffix}`);
  const configured = block && (block.blocks.length > 0 || [...block.attributes.keys()].some((key) => key !== "alias"));
  const callAddress = module.prefix.slice(0, -1);
  const caller = module.prefix === "" || configured ? void 0 : configuration.moduleOf(callAddress);
  if (!caller) return { id: `${module.prefix}provider.${type}${suffix}`, type, prefix: module.prefix, block };
  const passed = configuration.block(callAddress)?.attributes.get("providers")?.fields()?.get(name + suffix);
  return resolveProvider(configuration, caller, bareText(passed) ?? nameIn(caller, type) + suffix);
}
function providerOf(configuration, address) {
  const implied = typeOf(address).split("_")[0] ?? "";
  const reference = bareText(configuration.block(address)?.attributes.get("provider")) ?? implied;
  const module = configuration.moduleOf(address) ?? configuration.modules.get("");
  return module ? resolveProvider(configuration, module, reference) : { id: `provider.${implied}`, type: implied, prefix: "" };
}
var talksToCluster = ({ type }) => ["kubernetes", "helm", "kubectl", "kustomization"].includes(type);

// src/phases/select/installers.ts
var WORKLOAD_KINDS = ["Deployment", "StatefulSet", "DaemonSet", "Job", "Pod"];
var WORKLOAD_TYPES = /^kubernetes_(deployment|stateful_set|daemon_?set|job|pod)(_v\d+)?$/;
var INSTALLING_TYPES = /addon|extension|hub_feature|^(flux|argocd|kustomization|kapp|carvel|k8s|shell|helmfile)_|^rancher2_app/;
function declaredKinds({ planValues }, address) {
  const values = planValues.planned.get(address)?.after;
  const object2 = managedObject(address, values);
  if (!object2 || !isCrd(object2)) return void 0;
  const [plural2 = "", ...group] = object2.name.split(".");
  const written = /^ {2}names:\n(?: {4}.*\n)*? {4}kind: (\w+)$/m.exec(textAt(values, "yaml_body_parsed") ?? "")?.[1];
  const kind = textAt(valueAt(values, "manifest", "spec"), "names", "kind") ?? written ?? "";
  return { group: group.join("."), kind, plural: plural2 };
}
function defines(known, address, type) {
  const defined = declaredKinds(known, address);
  return defined !== void 0 && (!type || defined.group === type.group && [type.kind, ""].includes(defined.kind));
}
function createsNamespace({ planValues }, address, name) {
  const values = planValues.planned.get(address)?.after;
  if (isNamespaceResource(address)) return (textAt(values, "metadata", 0, "name") ?? name) === name;
  const object2 = managedObject(address, values);
  if (object2) return object2.kind === "Namespace" && object2.name === name;
  return values?.create_namespace === true && values.namespace === name;
}
function mayInstall({ resources, planValues }, address) {
  const { hasProvisioner, provider } = metaOf(resources, address);
  const type = typeOf(address);
  if (hasProvisioner || WORKLOAD_TYPES.test(type) || INSTALLING_TYPES.test(type)) return true;
  if (!talksToCluster(provider) || !isManifest(address)) return false;
  const object2 = managedObject(address, planValues.planned.get(address)?.after);
  return !object2 || !isBuiltIn(object2) || WORKLOAD_KINDS.includes(object2.kind);
}
var bringsKinds = (known, address) => typeOf(address) === "helm_release" || declaredKinds(known, address) !== void 0 || mayInstall(known, address);
var Rank = { none: 0, possible: 1, release: 2, declared: 3 };
function rank(known, { address, action }, blocker) {
  if (!["create", "update", "replace"].includes(action)) return Rank.none;
  const declared = blocker.cause === "namespace" ? createsNamespace(known, address, blocker.namespace) : defines(known, address, gvkOf(blocker));
  if (declared) return Rank.declared;
  if (typeOf(address) === "helm_release") return Rank.release;
  return mayInstall(known, address) ? Rank.possible : Rank.none;
}
var COMMON_WORDS = ["io", "com", "org", "dev", "net", "sh", "k8s", "xk8s", "cloud", "kubernetes", "operator"];
var letters = (text) => text.toLowerCase().replace(/[^a-z0-9]/g, "");
function namedAfter({ planValues }, address, { group }) {
  const values = planValues.planned.get(address)?.after;
  const names = letters([textAt(values, "name"), textAt(values, "chart")?.split("/").at(-1)].join(""));
  return group.split(".").map(letters).some((word) => word.length > 2 && !COMMON_WORDS.includes(word) && names.includes(word));
}

// src/phases/select/cures.ts
var freshChanges = ({ changes, attempted }) => changes.filter(({ address }) => !attempted.has(address));
function changedAncestors(analysis, nodes) {
  const upstream = analysis.resources.graph.upstream(nodes);
  return freshChanges(analysis).filter((change) => altersValues(change) && upstream.has(blockOf(change.address)));
}
function providerChanges(analysis, addresses) {
  const providers = addresses.map((address) => metaOf(analysis.resources, address).provider.id);
  return changedAncestors(analysis, providers).filter(({ address }) => !hasPendingProviderConfig(analysis, address));
}
function best(analysis, changes, blocker) {
  const ranked = changes.map((change) => ({ change, rank: rank(analysis, change, blocker) }));
  const top = ranked.reduce((highest, each2) => Math.max(highest, each2.rank), Rank.none);
  const found = top === Rank.none ? [] : ranked.filter((each2) => each2.rank === top).map(({ change }) => change);
  return { changes: found, rank: top };
}
var isSteady = ({ resources }, { address }) => !metaOf(resources, address).volatile;
function preferSteady(analysis, changes) {
  const steady = changes.filter((change) => isSteady(analysis, change));
  return steady.length > 0 ? steady : changes;
}
function installers(analysis, blocker, blocks) {
  const blocked = new Set(blocker.addresses);
  const candidates = freshChanges(analysis).filter(({ address }) => !blocked.has(address));
  const likely = best(
    analysis,
    candidates.filter((change) => isSteady(analysis, change)),
    blocker
  );
  if (likely.rank === Rank.declared) return { changes: likely.changes, need: "any" };
  const upstream = analysis.resources.graph.upstream(blocks);
  const ancestors = candidates.filter(({ address }) => upstream.has(blockOf(address)));
  const linked = best(analysis, ancestors, blocker);
  const delivering = [...analysis.installed].some((address) => upstream.has(blockOf(address)));
  if (linked.changes.length > 0)
    return { changes: preferSteady(analysis, linked.changes), need: delivering ? "guess" : "any" };
  if (delivering) return { changes: [], need: "guess" };
  const type = gvkOf(blocker);
  const named = type ? likely.changes.filter(({ address }) => namedAfter(analysis, address, type)) : [];
  return { changes: named.length > 0 ? named : likely.changes, need: "guess" };
}
function cureFor(analysis, blocker) {
  const forProviders = providerChanges(analysis, blocker.addresses);
  if (forProviders.length > 0 || blocker.cause === "provider") return { changes: forProviders, need: "all" };
  const blocks = blocker.addresses.map(blockOf);
  if (blocker.cause === "keys")
    return { changes: preferSteady(analysis, changedAncestors(analysis, blocks)), need: "any" };
  if (blocker.cause === "token") return { changes: [], need: "guess" };
  return installers(analysis, blocker, blocks);
}
function falselyGone(analysis, releases) {
  const addresses = releases.filter((address) => hasPendingProviderConfig(analysis, address));
  if (addresses.length === 0 || providerChanges(analysis, addresses).some(destroys)) return [];
  const summary2 = "The provider reports this release as gone, while its own configuration is still unknown";
  return [{ cause: "provider", addresses, diagnostic: { severity: "error", summary: summary2, detail: "" } }];
}
var unknowable = (analysis) => analysis.blockers.filter(
  ({ cause, addresses }) => cause === "keys" && addresses.length > 0 && changedAncestors(analysis, addresses.map(blockOf)).length === 0
);

// src/phases/select/targets.ts
function collapse(chosen, all, mayWiden) {
  const taken = new Set(chosen);
  const partly = new Set(all.filter(({ address }) => !taken.has(address)).map(({ address }) => resourceOf(address)));
  return [...groupBy(taken, resourceOf)].flatMap(
    ([resource, instances]) => !partly.has(resource) && mayWiden(resource) ? [resource] : instances
  );
}
var withinTargets = (targets, resource) => targets.length === 0 || targets.some((target) => covers(target, resource));
function targetsFor(analysis, changes) {
  const { resources, deferred, targets } = analysis;
  const ordering = changes.flatMap((change) => carriedAlong(analysis, change)).filter((block) => metaOf(resources, block).createBeforeDestroy && withinTargets(targets, block));
  const implied = resources.graph.upstream(
    changes.filter(({ action }) => action !== "delete").map(({ address }) => blockOf(address))
  );
  const named = changes.filter(({ address, action }) => action === "delete" || !implied.has(blockOf(address)));
  const mayWiden = (resource) => !deferred.has(blockOf(resource)) && withinTargets(targets, resource);
  return unique([...collapse(addressesOf(named), analysis.changes, mayWiden), ...ordering]);
}

// src/phases/select/propose.ts
function blockMates(analysis, cures) {
  const workloads = addressesOf(cures).filter(
    (address) => typeOf(address) === "kubectl_manifest" && !declaredKinds(analysis, address)
  );
  const blocks = new Set(workloads.map(blockOf));
  return freshChanges(analysis).filter(({ address }) => blocks.has(blockOf(address)));
}
function unblockedObjects(analysis, cures) {
  if (analysis.installed.size === 0 || !cures.some(({ address }) => typeOf(address) === "helm_release")) return [];
  return freshChanges(analysis).filter(({ address, action }) => {
    const object2 = managedObject(address, analysis.planValues.planned.get(address)?.after);
    return action === "create" && typeOf(address) === "kubernetes_manifest" && object2 !== void 0 && !isBuiltIn(object2);
  });
}
function harmless(analysis, constraints, candidates, phase) {
  const taken = new Set(phase);
  const costly = analysis.changes.filter(
    (change) => !taken.has(change) && (destroys(change) || metaOf(analysis.resources, change.address).volatile)
  );
  return constraints.without(candidates, costly).filter((change) => constraints.allows(change));
}
function plainCreates(analysis, constraints, phase) {
  const taken = new Set(phase);
  const leaving = new Set(analysis.changes.filter(destroys).map(({ address }) => typeOf(address)));
  const isPlain = ({ address, action }) => {
    const { provider, hasProvisioner, volatile } = metaOf(analysis.resources, address);
    const special = talksToCluster(provider) || hasProvisioner || volatile || holdsNothing(analysis, address);
    return action === "create" && !special && !leaving.has(typeOf(address));
  };
  const others = analysis.changes.filter((change) => !taken.has(change) && !isPlain(change));
  return constraints.without(freshChanges(analysis).filter(isPlain), others).filter((change) => constraints.allows(change));
}
function propose(analysis, constraints, cures) {
  if (cures.length === 0) return void 0;
  const blocked = analysis.blockers.flatMap(({ addresses }) => addresses.map(blockOf));
  const core = constraints.closure(cures);
  const optional2 = [
    ...changedAncestors(analysis, blocked),
    ...blockMates(analysis, cures),
    ...unblockedObjects(analysis, cures)
  ];
  const linked = constraints.closure([...core, ...harmless(analysis, constraints, optional2, core)]);
  const changes = constraints.closure([...linked, ...plainCreates(analysis, constraints, linked)]);
  return { changes, targets: targetsFor(analysis, changes) };
}

// src/phases/select/choose.ts
function settledCure(analysis, cure) {
  const unsettled = cure.changes.filter(({ address }) => hasPendingProviderConfig(analysis, address));
  const first = providerChanges(analysis, addressesOf(unsettled));
  if (first.length === 0) return cure;
  return { changes: first, need: cure.need === "guess" ? "guess" : "all" };
}
function anyInstallers(analysis, blockers) {
  const curable = blockers.filter(({ cause }) => !["provider", "keys", "token"].includes(cause));
  return freshChanges(analysis).filter(
    (change) => !metaOf(analysis.resources, change.address).volatile && curable.some((blocker) => rank(analysis, change, blocker) > Rank.none)
  );
}
function everything(analysis) {
  const { resources } = analysis;
  return freshChanges(analysis).filter((change) => {
    const { volatile, hasProvisioner } = metaOf(resources, change.address);
    return altersValues(change) && change.action !== "delete" && (!volatile || hasProvisioner);
  });
}
function siblings({ blockers, deferred, attempted }) {
  const blocked = blockers.flatMap(({ addresses }) => addresses);
  const blocks = new Set(blocked.map(blockOf));
  const hidden = [...deferred.keys()].filter((block) => !blocks.has(block));
  const calls = blocked.flatMap(
    (address) => parseAddress(address).modules.flatMap(
      ({ name, key }, depth, all) => key ? [`${modulePrefix(all.slice(0, depth))}module.${name}`] : []
    )
  );
  const hides = (call) => hidden.some((block) => covers(blockOf(call), block));
  const siblingsOf = unique(calls).filter((call) => !attempted.has(call) && hides(call));
  return siblingsOf.length > 0 ? { changes: [], targets: [], siblingsOf } : void 0;
}
function unknownInstallers(analysis, constraints, blockers) {
  const blocks = blockers.flatMap(({ cause, addresses }) => cause === "stale" ? [] : addresses.map(blockOf));
  return harmless(analysis, constraints, changedAncestors(analysis, blocks), []);
}
function choicesOf(analysis) {
  const constraints = new PhaseConstraints(analysis);
  const blockers = merged(analysis.blockers);
  const allowed = (changes) => changes.filter((change) => constraints.allows(change));
  const cures = blockers.map((blocker) => settledCure(analysis, cureFor(analysis, blocker)));
  const barred = cures.filter(({ changes, need }) => {
    const open = allowed(changes).length;
    return need === "all" ? open < changes.length : need === "any" && open === 0;
  });
  const certain = constraints.violations(barred.flatMap(({ changes }) => changes));
  if (certain.length > 0) return () => ({ violations: certain, stuck: true });
  const likeliest = cures.flatMap(({ changes }) => changes);
  const widened = (changes) => propose(analysis, constraints, allowed(settledCure(analysis, { changes, need: "guess" }).changes));
  const byReach = [
    () => propose(
      analysis,
      constraints,
      likeliest.length > 0 ? allowed(likeliest) : unknownInstallers(analysis, constraints, blockers)
    ),
    () => widened(anyInstallers(analysis, blockers)) ?? siblings(analysis),
    () => blockers.some(({ cause }) => cause === "kind") ? widened(everything(analysis)) : void 0
  ].map(lazy);
  return (reach) => {
    const proposal = byReach.slice(0, reach + 1).find((attempt) => attempt())?.();
    return { proposal, violations: proposal ? [] : constraints.violations(likeliest), stuck: false };
  };
}

// src/phases/decide.ts
var REACHES = [0, 1, 2];
function graceMs(reach, expecting, timeoutMs) {
  const [short, long] = [Math.min(15e3, timeoutMs / 4), Math.min(6e4, timeoutMs / 2)];
  return (expecting ? [0, short, long] : [0, 0, Math.min(15e3, long)])[reach] ?? 0;
}
function patienceFor(cause, expecting, timeoutMs) {
  const ifExpecting = expecting ? timeoutMs : 0;
  const patience = {
    kind: timeoutMs,
    webhook: timeoutMs,
    stale: ifExpecting,
    conversion: ifExpecting,
    // Some operators upgrade their own CRDs as they start; a mistyped field looks the same, and should not cost
    // minutes.
    field: Math.min(6e4, ifExpecting),
    // A new cluster's address and access rights take a moment to spread.
    provider: Math.min(3e4, timeoutMs),
    keys: 0,
    namespace: 0,
    token: 0
  };
  return patience[cause];
}
function patienceMs(blockers, expecting, timeoutMs) {
  const each2 = [...new Set(blockers.map(({ cause }) => cause))].map((cause) => patienceFor(cause, expecting, timeoutMs));
  return expecting ? Math.max(...each2) : Math.min(...each2);
}
function nextChanceMs(analysis, first, timeoutMs, choose = choicesOf(analysis)) {
  const expecting = analysis.installed.size > 0;
  const reach = REACHES.slice(first).find((each2) => choose(each2).proposal);
  const patience = patienceMs(analysis.blockers, expecting, timeoutMs);
  return reach === void 0 ? patience : Math.min(patience, graceMs(reach, expecting, timeoutMs));
}
function decide(analysis, { waitedMs, timeoutMs }) {
  const expecting = analysis.installed.size > 0;
  const patience = patienceMs(analysis.blockers, expecting, timeoutMs);
  const reach = REACHES.findLast((each2) => graceMs(each2, expecting, timeoutMs) <= waitedMs) ?? 0;
  const choose = choicesOf(analysis);
  const { proposal, violations, stuck } = choose(waitedMs >= patience && reach === 0 ? 1 : reach);
  if (proposal) return { kind: "phase", proposal };
  if (violations.length > 0 && (stuck || !expecting || waitedMs >= patience)) return { kind: "refuse", violations };
  if (waitedMs >= patience) return { kind: "give-up" };
  const untilMs = reach === 2 ? patience : nextChanceMs(analysis, reach === 0 ? 1 : 2, timeoutMs, choose);
  return { kind: "wait", untilMs };
}
function preview(analysis) {
  const choose = choicesOf(analysis);
  const narrow = choose(1);
  if (narrow.violations.length > 0) return { kind: "refuse", violations: narrow.violations };
  const proposal = narrow.proposal ?? choose(2).proposal;
  return proposal ? { kind: "phase", proposal } : { kind: "give-up" };
}

// src/phases/safety/triggers.ts
import { isDeepStrictEqual } from "node:util";
function attributeChanges({ planValues }, address, path13) {
  const planned2 = planValues.planned.get(address);
  if (!planned2 || path13.length === 0) return true;
  const unknown2 = path13.some((_, index) => valueAt(planned2.unknown, ...path13.slice(0, index + 1)) === true);
  return unknown2 || !isDeepStrictEqual(valueAt(planned2.before, ...path13), valueAt(planned2.after, ...path13));
}
function pendingReplacements(analysis, phase) {
  const { resources, planValues, deferred } = analysis;
  const firing = groupBy(
    phase.filter(({ action }) => action === "update" || action === "replace"),
    ({ address }) => resourceOf(address)
  );
  const taken = new Set(addressesOf(phase));
  const replaced = new Set(analysis.changes.filter(({ action }) => action === "replace").map(({ address }) => address));
  const fires = (address, { resource, key, path: path13 }) => {
    const { modules, resource: own } = parseAddress(address);
    const watched = modulePrefix(modules) + resource;
    const instance = key && watched + (key === "own" ? own?.key : key);
    return (firing.get(watched) ?? []).some(
      (change) => (!instance || change.address === instance) && attributeChanges(analysis, change.address, path13)
    );
  };
  const open = (address) => !taken.has(address) && (replaced.has(address) || deferred.has(blockOf(address)));
  return [...planValues.stored.keys()].filter(
    (address) => open(address) && metaOf(resources, address).triggers.some((trigger) => fires(address, trigger))
  ).map((address) => ({ address, action: "replace", reason: "replace_triggered_by" }));
}
function untriggered(changes, done) {
  const finished = new Set(done);
  const fired = done.some(({ action }) => action === "update" || action === "replace");
  return fired ? changes.filter((change) => change.reason === "replace_triggered_by" && !finished.has(change)) : [];
}

// src/explain/context.ts
function unavailableFor(blocker, { unavailable = [] }) {
  if (!awaitsKind(blocker)) return [];
  const { group, version } = blocker.type;
  return unavailable.filter((each2) => version ? each2 === `${group}/${version}` : each2.startsWith(`${group}/`));
}
var locationOf = ({ addresses: [first], diagnostic }, resources) => diagnostic.location ?? (first === void 0 ? void 0 : metaOf(resources, first).location);
var who = (blocker, resources) => `${at(locationOf(blocker, resources))}${inline(unique(blocker.addresses)) || "A resource"}`;
var placedDiagnostic = (blocker, resources) => ({
  ...blocker.diagnostic,
  address: inline(unique(blocker.addresses)) || void 0,
  location: locationOf(blocker, resources)
});

// src/terraform/errors.ts
import { stripVTControlCharacters as stripVTControlCharacters2 } from "node:util";

// src/terraform/process.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

// src/terraform/spool.ts
import fs3 from "node:fs";
import { StringDecoder } from "node:string_decoder";
var READ_EVERY_MS = 200;
function openSpool(file, onLine) {
  const descriptor = fs3.openSync(file, "wx", 384);
  const reader = fs3.openSync(file, "r");
  const buffer = Buffer.alloc(64 * 1024);
  const decoder = new StringDecoder();
  let partial = "";
  const drain = () => {
    for (let size = fs3.readSync(reader, buffer); size > 0; size = fs3.readSync(reader, buffer)) {
      const [first, ...others] = decoder.write(buffer.subarray(0, size)).split("\n");
      partial += first;
      for (const next of others) {
        onLine(partial);
        partial = next;
      }
    }
  };
  const timer = setInterval(drain, READ_EVERY_MS);
  return {
    descriptor,
    close() {
      clearInterval(timer);
      drain();
      if (partial) onLine(partial);
      fs3.closeSync(descriptor);
      fs3.closeSync(reader);
    }
  };
}

// src/terraform/process.ts
var OUTPUT_LIMIT_MB = 480;
var STDERR_LIMIT = 64 * 1024;
var DRAIN_MS = 2e3;
var WINDOWS = process.platform === "win32";
var OutputTooLarge = class extends Error {
};
function gather(stream, limit, filter) {
  const gathered = { text: "", cut: false };
  let length = 0;
  stream?.setEncoding("utf8").on("data", (chunk) => {
    if (!gathered.cut) gathered.text += filter?.(chunk) ?? chunk;
    length += chunk.length;
    gathered.cut = length > limit;
  });
  return gathered;
}
async function succeeds(child, signal) {
  const interrupt = () => void (WINDOWS || child.kill("SIGINT"));
  signal.addEventListener("abort", interrupt, { once: true });
  child.on("exit", () => {
    setTimeout(() => setImmediate(() => [child.stdout?.destroy(), child.stderr?.destroy()]), DRAIN_MS).unref();
  });
  const [code2] = await once(child, "close").finally(() => signal.removeEventListener("abort", interrupt));
  return code2 === 0;
}
async function runProcess(file, args, options) {
  const { cwd, env, signal, input, onLine, filter } = options;
  const spool = onLine && options.spool ? openSpool(options.spool, onLine) : void 0;
  try {
    const child = spawn(file, args, {
      cwd,
      env,
      stdio: ["pipe", spool?.descriptor ?? "pipe", "pipe"],
      detached: !WINDOWS,
      windowsHide: true
    });
    if (onLine && child.stdout) createInterface({ input: child.stdout }).on("line", onLine);
    const stdout = gather(onLine ? null : child.stdout, OUTPUT_LIMIT_MB * 1e6, filter);
    const stderr = gather(child.stderr, STDERR_LIMIT);
    child.stdin?.on("error", () => {
    }).end(input);
    const ok = await succeeds(child, signal);
    if (stdout.cut) throw new OutputTooLarge();
    return { ok, stdout: stdout.text, stderr: stderr.text };
  } finally {
    spool?.close();
  }
}

// src/terraform/errors.ts
var LOCKED = /Error acquiring the state lock|Error locking state/;
var CRASH = /^(Stack trace from|panic:|fatal error:|goroutine \d+|!+ \w+ CRASH)/m;
var pluginCrashed = (stderr) => /^Stack trace from/m.test(stderr);
function errorText(stderr) {
  const plain = stripVTControlCharacters2(stderr).replace(/^[╷│╵] ?/gm, "");
  const crash = plain.search(CRASH);
  const text = crash < 0 ? plain : `${plain.slice(0, crash)}
A crash log is left out, as it may hold secrets.`;
  return text.trim() || "It gave no reason.";
}
function lockError(text, binary) {
  if (!LOCKED.test(text)) return void 0;
  const facts = [...text.matchAll(/^\s*(ID|Who|Operation|Created): +(\S.*)$/gm)].map(
    ([, name, value]) => `${name}: ${value}`
  );
  const id = /^\s*ID: +([\w.:/-]+)$/m.exec(text)?.[1];
  return new RunError({
    reason: "state-locked",
    message: [
      facts.length > 0 ? "Another run holds the state lock:" : "The state could not be locked:",
      indented(facts.length > 0 ? facts : [text.trim()]),
      "Wait for that run to end, or set lock-timeout to wait here.",
      ...id ? [`Only if you are sure that it is dead: ${binary} force-unlock ${id}`] : []
    ].join("\n")
  });
}
var diagnosticText = ({ summary: summary2, detail }) => `${summary2}
${detail}`;
var commandError = (reason, command2, stderr) => new RunError({ reason, message: `${command2} failed:
${indented([errorText(stderr)])}` });
var remoteExecution = () => new RunError({
  reason: "remote-execution",
  message: "This workspace runs its plans remotely, in HCP Terraform or Terraform Enterprise. Remote runs give no JSON diagnostics, so phases cannot be worked out.\nIn the workspace's settings, set Execution Mode to Local. Its state stays there."
});
var interrupted = () => new RunError({ reason: "interrupted", message: "The run was interrupted. Run it again to go on from here." });
var tooLarge = (command2) => new RunError({
  reason: "plan-failed",
  message: `The output of ${command2} is over ${OUTPUT_LIMIT_MB} MB, the most that can be checked.
Apply the configuration in parts with the target option, or split its state.`
});

// src/phases/blockers/triage.ts
var NO_KIND = /no matches for kind|cannot select exact GV|not found in OpenAPI index|isn't valid for cluster/;
var NO_ACCESS = new RegExp(
  [
    "no client config|invalid (?:provider )?configuration: |cluster unreachable|RESTMapper client|construct REST client",
    "dial tcp|connection (?:refused|reset)|no such host|i/o timeout|handshake timeout|x509|unable to load root certificates",
    "provider kustomization: kubeconfig_(?:path|raw): ",
    "unauthorized|forbidden|asked for the client to provide credentials|getting credentials|(?:^|: )(?:unknown|EOF)$"
  ].join("|"),
  "im"
);
var BAD_MANIFEST = "Manifest configuration incompatible with resource schema";
var UNKNOWN_FIELD = "Attribute not found in schema";
var WRONG_TYPE = "has the wrong type";
var FIELD_PATH = /\s*(?:\.\.\.at|at|Unable to find schema type for) attribute:?\nobject\.?(.*)$/;
var STORED_RELEASE = /current release manifest contains removed|objects (?:from current release manifest|for delete)[\s\S]*no matches for kind/;
var RULES = [
  { cause: "conversion", pattern: /conversion webhook for (\S+, Kind=\w+) failed/ },
  { cause: "webhook", pattern: /failed calling webhook \\?"([^"\\]+)/ },
  { cause: "stale", pattern: new RegExp(`UpgradeResourceState[^]*(?:${NO_KIND.source})`), stage: "plan" },
  { cause: "stale", pattern: /for read of resource[\s\S]*isn't valid for cluster/, stage: "plan" },
  { cause: "kind", pattern: NO_KIND },
  // The kustomization provider waits for a kind or a namespace itself, and then names it.
  { cause: "kind", pattern: /timed out waiting for: "\S*, Kind=\w+"/ },
  { cause: "namespace", pattern: /timed out waiting for: "_\/Namespace\/_\/([^"]+)"/ },
  { cause: "field", pattern: new RegExp(BAD_MANIFEST), stage: "plan" },
  {
    cause: "keys",
    pattern: /^Invalid (?:(?:for_each|count|enabled|import id) argument|provider instance key)[\s\S]*(?:cannot be determined|won't be known) until (?:the )?apply/,
    stage: "plan"
  },
  // A manifest that is decoded from text is unknown as a whole while any part of the text is.
  {
    cause: "keys",
    pattern: /GroupVersion\w+ \w+ manifest.*\nunmarshaling unknown values is not supported/,
    stage: "plan"
  },
  { cause: "namespace", pattern: /namespaces \\?"([^"\\]+)\\?" not found/ },
  {
    cause: "token",
    pattern: /(?<!401 )Unauthorized|asked for the client to provide credentials|token (?:has |is )?expired/,
    stage: "apply",
    clusterOnly: true
  },
  { cause: "provider", pattern: NO_ACCESS, stage: "plan" }
];
var FINAL = [
  // They may quote any text: a policy has said no, a check of the user's or the chart's failed, or a script has run.
  /denied (the )?request|execution error at \(|^\S+ provisioner error/m,
  /^(Resource|Module output value) p(re|ost)condition failed|^Invalid value for|^Plugin did not respond/m,
  // They read like a missing kind or field, or like refused access, and no wait mends them.
  /" is invalid: /,
  STORED_RELEASE,
  new RegExp(`^${BAD_MANIFEST}[^]* ${WRONG_TYPE}`)
];
var isSchemaError = ({ summary: summary2, detail }) => summary2 === BAD_MANIFEST || FIELD_PATH.test(detail);
function describeField({ summary: summary2, detail }) {
  const path13 = FIELD_PATH.exec(detail)?.[1];
  if (path13 === void 0 || detail.startsWith("Error (see above)")) return [];
  if (summary2 === UNKNOWN_FIELD) return [`${path13}: ${UNKNOWN_FIELD}`];
  const types = /^Required type (\w+).*, but got (\w+)/.exec(detail);
  return [`${path13} ${WRONG_TYPE}: ${types ? `${types[1]} is required, not ${types[2]}` : summary2}`];
}
function foldSchemaErrors(diagnostics) {
  const groups = groupBy(diagnostics, (each2) => isSchemaError(each2) && each2.address || each2);
  return [...groups.values()].flatMap((group) => {
    const error = group.find(({ severity }) => severity === "error");
    const fields = unique(group.flatMap(describeField));
    return error && fields.length > 0 ? [{ ...error, summary: BAD_MANIFEST, detail: fields.join("\n") }] : group;
  });
}
function typesIn(text) {
  const plain = [...text.matchAll(/no matches for kind \\?"([^"]*?)\\?" in (group|version) \\?"([^"]*?)\\?"/g)].map(
    ([, kind = "", what, name = ""]) => what === "group" ? { group: name, kind } : parseGvk(name, kind)
  );
  const others = [
    ...text.matchAll(
      /resource \[([^\]]*)\/([^\]/]*)\] isn't valid|(?:from OpenAPI \(|waiting for: ")\/?(\S*), Kind=([^)"]*)/g
    )
  ].map(
    ([, apiVersion, kind, otherVersion = "", otherKind = ""]) => parseGvk(apiVersion ?? otherVersion, kind ?? otherKind)
  );
  return uniqueBy([...plain, ...others], gvkKey);
}
function lacksOf(cause, subject, types, fields) {
  const each2 = types.length > 0 ? types : [void 0];
  if (cause === "kind" || cause === "stale") return each2.map((type) => ({ cause, type }));
  if (cause === "field") return each2.map((type) => ({ cause, type, fields }));
  if (cause === "namespace") return [{ cause, namespace: subject }];
  if (cause === "webhook") return [{ cause, webhook: subject }];
  return [cause === "conversion" ? { cause, kind: subject } : { cause }];
}
function applies({ pattern, stage, clusterOnly }, diagnostic, now) {
  if (clusterOnly && !/^(kubernetes|kubectl|helm)_/.test(typeOf(diagnostic.address ?? ""))) return false;
  return (stage ?? now) === now && pattern.test(diagnosticText(diagnostic));
}
function blockersOf(group, stage) {
  const errors = group.filter(({ severity }) => severity === "error");
  if (errors.some((error) => FINAL.some((pattern) => pattern.test(diagnosticText(error))))) return [];
  for (const rule of RULES) {
    const diagnostic = errors.find((error) => applies(rule, error, stage));
    if (!diagnostic) continue;
    const text = diagnosticText(diagnostic);
    const fields = [...text.matchAll(new RegExp(`^(.+): ${UNKNOWN_FIELD}$`, "gm"))].map(([, path13 = ""]) => path13);
    const lacks = lacksOf(rule.cause, rule.pattern.exec(text)?.[1] ?? "", typesIn(text), fields);
    return lacks.map((lack) => ({ ...lack, addresses: diagnostic.address ? [diagnostic.address] : [], diagnostic }));
  }
  return [];
}
function triage(diagnostics, stage) {
  const groups = groupBy(
    foldSchemaErrors(diagnostics),
    (each2) => each2.address ?? `${each2.location?.file}:${each2.location?.line}${diagnosticText(each2)}`
  );
  const sorted2 = [...groups.values()].map((group) => ({ group, blockers: blockersOf(group, stage) }));
  return {
    blockers: sorted2.flatMap(({ blockers }) => blockers),
    incurable: sorted2.flatMap(
      ({ group, blockers }) => blockers.length > 0 ? [] : group.filter(({ severity }) => severity === "error")
    )
  };
}

// src/documents/diagnostics.ts
var DECODE_EACH = `  resource "kubernetes_manifest" "objects" {
    for_each = {
      for object in provider::kubernetes::manifest_decode_multi(<the whole text>) :
      "\${object.kind}/\${try(object.metadata.namespace, "")}/\${object.metadata.name}" => object
    }
    manifest = each.value
  }
The function needs Terraform 1.8 or OpenTofu 1.7, and the kubernetes provider 2.28, named in required_providers.`;
var SEVERAL_DOCUMENTS = `yamldecode reads one document, and this text has several. Give each its own kubernetes_manifest:
${DECODE_EACH}`;
var EMPTY_PIECE = `The YAML is empty, or holds only comments. If it is a piece of a text that was split at "---", use a splitter that skips such pieces:
${DECODE_EACH}`;
var EMPTY_MANIFEST = `The manifest has no apiVersion, kind or metadata. It may come from a YAML document that is empty, or holds only comments. If so, use a splitter that skips those:
${DECODE_EACH}`;
var EMPTY_FIRST_DOCUMENT = `kubectl_manifest reads only the first document of yaml_body, and that one is empty, or holds only comments. Use a splitter that skips such documents:
  data "kubectl_file_documents" "objects" {
    content = <the whole text>
  }
  resource "kubectl_manifest" "objects" {
    for_each  = data.kubectl_file_documents.objects.manifests
    yaml_body = each.value
  }`;

// src/explain/advice/subject.ts
function attributesOf({ address, values }) {
  const planned2 = values?.planned.get(address);
  return planned2?.after ?? planned2?.before ?? values?.stored.get(address)?.values;
}
var command = (...words) => `  ${words.map(shellWord).join(" ")}`;
var importBlock = (address, id) => indented([`import {
  to = ${address}
  id = ${quoteHcl(id)}
}`]);
function orderAfterInstalls({ address, applied = [] }) {
  const installs = applied.filter(
    (change) => ["create", "update", "replace"].includes(change.action) && change.address !== address && (isManifest(change.address) || /^(helm_release|kustomization_resource)$/.test(typeOf(change.address)))
  );
  if (installs.length === 0) return [];
  return [
    `This run also applied ${inline(unique(addressesOf(installs)))}. If ${address || "the resource"} needs something from there first, add that to its depends_on.`
  ];
}

// src/explain/advice/helm.ts
function releaseOf(subject) {
  const attributes = attributesOf(subject);
  return { name: textAt(attributes, "name") ?? "NAME", namespace: textAt(attributes, "namespace") ?? "NAMESPACE" };
}
function helm(verb, subject) {
  const { name, namespace } = releaseOf(subject);
  return command("helm", verb, name, "--namespace", namespace);
}
var UNINSTALL = "remove the release, with the objects that it made";
var failedFirstInstall = (subject) => {
  const { address, stored } = subject;
  if (stored?.has(address) || attributesOf(subject)?.upgrade_install === true) return [];
  const missing = stored ? "State does not hold it, so" : "If state does not hold it, as with helm provider 3.1,";
  return [
    `The first install of ${address} left a failed release in the cluster. ${missing} the next run fails with "cannot re-use a name".`,
    `Once the cause is mended, set upgrade_install = true on it. Or ${UNINSTALL}:`,
    helm("uninstall", subject)
  ];
};
var nameInUse = (subject) => {
  const { name, namespace } = releaseOf(subject);
  return [
    `The cluster has a release of this name, and state does not hold it as ${subject.address}. A first install that failed or was cancelled leaves one. Look at it:`,
    helm("status", subject),
    "If it belongs to something else, choose another name. To take it over, set upgrade_install = true, or add this to the root module:",
    importBlock(subject.address, `${namespace}/${name}`)
  ];
};
var leftPending = (subject) => [
  "Helm has the release as pending: another job is at work on it, or one was killed. Look at its last revision:",
  helm("history", subject),
  "If no job is at work, running again does not free it. Go back to the revision before:",
  helm("rollback", subject),
  `If there is none before, ${UNINSTALL}:`,
  helm("uninstall", subject)
];
var NOT_OWNED = /(\w+) "([^"]+)" in namespace "([^"]*)" exists and cannot be imported into the current release/;
var notOwned = (subject) => {
  const [, kind = "", name = "", namespace] = NOT_OWNED.exec(subject.text) ?? [];
  const wanted = (key) => new RegExp(`release-${key}":? must (?:be set to|equal) "([^"]+)"`).exec(subject.text)?.[1];
  const release = releaseOf(subject);
  const owner = /release-name(?:space)?" must equal "[^"]*": current value is "([^"]+)"/.exec(subject.text);
  const kubectl = (verb, ...pairs) => command(
    "kubectl",
    verb,
    "--overwrite",
    kind.toLowerCase(),
    name,
    ...namespace ? ["--namespace", namespace] : [],
    ...pairs
  );
  return [
    owner ? `Another release holds the ${kind} ${name}. Turn it off in one of the two charts. The release that drops it deletes it, unless it has the annotation helm.sh/resource-policy: keep there.` : `The ${kind} ${name} is in the cluster, and no release holds it.`,
    ...kind === "CustomResourceDefinition" ? ["Do not delete it: that deletes every object of its kind."] : [],
    "To hand it to this release, set take_ownership = true (helm provider 3.1). Or run these, for each object that Helm names in turn:",
    kubectl("label", "app.kubernetes.io/managed-by=Helm"),
    kubectl(
      "annotate",
      `meta.helm.sh/release-name=${wanted("name") ?? release.name}`,
      `meta.helm.sh/release-namespace=${wanted("namespace") ?? release.namespace}`
    )
  ];
};
var retiredInRelease = (subject) => [
  `Helm's stored release, its record of the last revision, holds ${inline(typesIn(subject.text).map(describeType)) || "an API version"}, which the cluster no longer serves. Neither waiting nor a change to the chart cures that.`,
  "If a CRD defines it, serve that version again until this change is applied. Or rewrite the record with the mapkubeapis plugin, which needs a --mapfile for custom kinds:",
  helm("mapkubeapis", subject)
];
var CRD_AND_OBJECT = "One possible cause: the chart holds both the CRD and an object of it among its templates, and Helm checks every kind before it creates anything. If so, move the CRD to the crds/ folder or to a release of its own, or turn the object off for the first install.";
var NAMES_AN_API = /\w\.\w+\/v\d|\bCRDs?\b|CustomResourceDefinition|\bkind\b|\bAPI(?:Version)?s?\b/i;
var chartRefuses = (subject) => NAMES_AN_API.test(subject.text.replace(/execution error at \(.*?\)/g, "")) ? orderAfterInstalls(subject) : [];
var timedOut = ({ held = [] }) => held.length === 0 ? [] : [
  `The release timed out in an early phase, while these were held back: ${inline(addressesOf(held), 10)}.`,
  "If it needs one of them to become ready, add that to its depends_on. If it needs one that in turn needs its CRDs, set wait = false."
];

// src/explain/advice/kubernetes.ts
function importId(address, object2) {
  const { kind, name, namespace } = object2;
  if (typeOf(address) === "kubectl_manifest")
    return [apiVersionOf(object2), kind, name, namespace].filter(Boolean).join("//");
  if (typeOf(address) !== "kubernetes_manifest") return [namespace, name].filter(Boolean).join("/");
  return `apiVersion=${apiVersionOf(object2)},kind=${kind},${namespace ? `namespace=${namespace},` : ""}name=${name}`;
}
function namedIn({ address, text }) {
  const [, namespace, name = "NAME"] = /"(?:([^"/]*)\/)?([^"]+)" already exists/.exec(text) ?? [];
  const unnamed = typeOf(address) === "kubernetes_manifest" ? void 0 : "NAMESPACE_IF_ANY";
  return { group: "", version: "API_VERSION", kind: "KIND", namespace: namespace ?? unnamed, name };
}
var alreadyExists = (subject) => [
  "The object is in the cluster, and state does not hold it: an operator, a chart or a person made it. If it is to be managed here, add this to the root module:",
  importBlock(
    subject.address,
    importId(subject.address, clusterObject(subject.address, attributesOf(subject)) ?? namedIn(subject))
  )
];
function untaint(subject) {
  const { address, values, stored, binary = "terraform" } = subject;
  if (stored && !stored.has(address)) return [];
  const planned2 = values?.planned.get(address);
  const state = planned2 && !planned2.before ? `${address} is now tainted, so` : `If ${address} was being created, it is now tainted, and`;
  const object2 = managedObject(address, attributesOf(subject));
  const loss = !object2 || isCrd(object2) ? " Replacing a CRD deletes every object of its kind." : "";
  return [`${state} the next run replaces it.${loss} To keep it:`, command(binary, "untaint", address)];
}
var COMPUTED_FIELDS = ["metadata.labels", "metadata.annotations"];
var inconsistentResult = (subject) => {
  const fields = unique(
    [...subject.text.matchAll(/unexpected new value: \.object\.(\S+): /g)].map(([, path13 = ""]) => path13)
  );
  if (typeOf(subject.address) !== "kubernetes_manifest" || fields.length === 0) return untaint(subject);
  const set = attributesOf(subject)?.computed_fields;
  const computed = unique([...Array.isArray(set) ? set.map(String) : COMPUTED_FIELDS, ...fields]);
  return [
    `The API server dropped or rewrote ${inline(fields)}. Write what the server stores, or remove that from the manifest. Or set:`,
    `  computed_fields = [${computed.map(quoteHcl).join(", ")}]`,
    ...untaint(subject)
  ];
};
var undeclaredField = (subject) => [
  "The kind's schema does not have that field. Check its spelling. If it is new, upgrade the CRD: Helm never upgrades a chart's crds/ folder.",
  ...orderAfterInstalls(subject)
];
var denied = (subject) => [
  "An admission policy refused the object, so nothing is retried. Change the object or the policy.",
  ...orderAfterInstalls(subject)
];
function removedOperators({ applied = [], values }) {
  const runsPods = (address) => /^(helm_release|kubernetes_deployment(_v1)?)$/.test(typeOf(address)) || managedObject(address, attributesOf({ address, values }))?.kind === "Deployment";
  return addressesOf(applied.filter(({ action }) => action === "delete")).filter(runsPods);
}
var silentWebhook = (subject) => {
  const webhook = /failed calling webhook \\?"([^"\\]+)/.exec(subject.text)?.[1] ?? "";
  const service = /service \\?"([^"\\]+)\\?" not found/.exec(subject.text)?.[1];
  const removed = removedOperators(subject);
  if (!service && removed.length === 0)
    return [
      "The webhook did not answer. Check its pods, its Service and its certificate.",
      ...orderAfterInstalls(subject)
    ];
  const kinds = "validatingwebhookconfigurations,mutatingwebhookconfigurations";
  const columns = "custom-columns=KIND:.kind,NAME:.metadata.name,WEBHOOKS:.webhooks[*].name";
  return [
    [
      service ? `The webhook's Service, ${service}, does not exist.` : "The webhook did not answer.",
      removed.length > 0 ? `This run deleted ${inline(removed)}. If that was its operator, the webhook has outlived it:` : "If its operator is gone for good,",
      "delete its webhook configuration, which ends its checks. The first command gives the KIND and NAME:"
    ].join(" "),
    `${command("kubectl", "get", kinds, "--output", columns)} | grep -F ${shellWord(webhook)}`,
    command("kubectl", "delete", "KIND", "NAME"),
    ...orderAfterInstalls(subject)
  ];
};
function aggregatedApiDown(groupVersions) {
  const names = groupVersions.map((each2) => each2.split("/").reverse().join("."));
  return [
    `${inline(groupVersions)} is registered as an aggregated API, and its server is unavailable. The APIService says why:`,
    command("kubectl", "describe", "apiservice", ...names),
    "Bring the pods behind its Service up. If it was removed for good, delete the APIService."
  ];
}
var UNAVAILABLE_API = /([\w.-]+\/v\w+): (?:the server is currently unable to handle the request|stale GroupVersion discovery)/;
var discoveryFailed = ({ text }) => aggregatedApiDown(unique([...text.matchAll(new RegExp(UNAVAILABLE_API, "g"))].map(([, each2 = ""]) => each2)));

// src/explain/advice/table.ts
var RELEASE = /^helm_release$/;
var CLUSTER = /\b(kubernetes|kubectl|helm|kustomization)_/;
var ADVICE = {
  ownCheck: {
    pattern: /^\S+ provisioner error|^(Resource|Module output value) p(re|ost)condition failed|^Invalid value for variable/m,
    cure: () => []
  },
  crash: {
    pattern: /Plugin did not respond|plugin crashed|GRPCProvider\)\.\w+ request was cancelled/,
    cure: "A provider crashed, so nothing is retried. Its crash log is left out, as it may hold secrets: run the engine by hand to see it. Try a newer provider version, or kubectl_manifest for a very large object."
  },
  denied: { pattern: /denied (the )?request/, cure: denied },
  chartRefuses: { pattern: /execution error at \(/, types: RELEASE, cure: chartRefuses },
  inconsistentResult: { pattern: /^Provider produced inconsistent result/m, cure: inconsistentResult },
  nameInUse: { pattern: /cannot re-?use a name/, types: RELEASE, cure: nameInUse },
  leftPending: { pattern: /another operation \(.*\) is in progress/, types: RELEASE, cure: leftPending },
  notOwned: { pattern: NOT_OWNED, types: RELEASE, cure: notOwned },
  retiredInRelease: { pattern: STORED_RELEASE, types: RELEASE, cure: retiredInRelease },
  conversionWebhook: {
    pattern: /conversion webhook for .* failed/,
    cure: "The CRD's conversion webhook is broken, so the API server cannot read objects of this kind. Bring the operator that serves it back up, or mend spec.conversion in the CRD."
  },
  admissionWebhook: { pattern: /failed calling webhook/, cure: silentWebhook },
  aggregatedApi: { pattern: UNAVAILABLE_API, cure: discoveryFailed },
  timedOut: { pattern: /deadline exceeded|timed out waiting/, types: RELEASE, cure: timedOut },
  alreadyExists: { pattern: /" already exists/, types: /^kubernetes_/, cure: alreadyExists },
  tooLarge: {
    pattern: /metadata\.annotations: Too long/,
    types: /^kubectl_manifest$/,
    cure: "Client-side apply keeps a copy of the object in an annotation, and this one is too large for that. Set server_side_apply = true on it."
  },
  wrongType: {
    pattern: new RegExp(`${WRONG_TYPE}|in body must be of type|typed patch object.*: expected |into Go struct field`),
    types: CLUSTER,
    cure: "Give the field that is named above a value of the type that its schema has. If this change also gives the field a new type, apply the CRD first, with the target option."
  },
  undeclaredField: { pattern: /field not declared in schema/, types: CLUSTER, cure: undeclaredField },
  severalDocuments: { pattern: /yamldecode.*unexpected extra content after value/, cure: SEVERAL_DOCUMENTS },
  emptyPiece: { pattern: /yamldecode.*missing start of document/, cure: EMPTY_PIECE },
  emptyManifest: { pattern: /(?:attribute key is missing from manifest[\s\S]*?){3}/, cure: EMPTY_MANIFEST },
  emptyFirstDocument: {
    pattern: /Object 'Kind' is missing in '(null|\{\})'/,
    types: /^kubectl_manifest$/,
    cure: EMPTY_FIRST_DOCUMENT
  },
  crdsForbidden: {
    pattern: /customresourcedefinitions\S* is forbidden.*cannot (list|get)|failed to look up GVK[\s\S]*forbidden/,
    cure: 'kubernetes_manifest must list CustomResourceDefinitions, even for built-in kinds. Give this identity "get" and "list" on customresourcedefinitions.apiextensions.k8s.io, through a ClusterRole.'
  },
  noKubeconfig: {
    pattern: /provider kustomization: kubeconfig_/,
    cure: "The kustomization provider cannot read its kubeconfig. Check kubeconfig_path or kubeconfig_raw in its block, or KUBECONFIG_PATH."
  },
  noCluster: {
    pattern: /no client config|no configuration has been provided|(localhost|127\.0\.0\.1|\[::1\]):80(80)?\b.*refused/,
    cure: "The provider has no cluster to talk to. Set KUBE_CONFIG_PATH to a kubeconfig, or fill in the provider block. The kubernetes and helm providers read neither KUBECONFIG nor ~/.kube/config."
  },
  credentials: {
    pattern: /(?<!401 )Unauthorized\b|asked for the client to provide credentials|system:anonymous|getting credentials/,
    // A provider's own errors have no address.
    types: new RegExp(`${CLUSTER.source}|^$`),
    cure: "The provider's credentials were refused or could not be had. Log in before this step, and check the provider block or KUBE_CONFIG_PATH."
  },
  kubectlUnsure: {
    pattern: /isn't valid for cluster/,
    cure: "kubectl_manifest says this of any kind when it cannot reach the cluster or log in. Check the kubectl provider's credentials first."
  },
  stalePlan: {
    pattern: /Saved plan is stale/,
    cure: "Another run changed the state between this plan and its apply. Run again."
  }
};
var RECORDED_FAILURE = /^Helm release error$/m;
var addressOf = ({ address, detail }) => address ?? /^When applying changes to (.+?), provider "/.exec(detail)?.[1];
function adviceOn(subject) {
  const { address, text } = subject;
  const { cure } = Object.values(ADVICE).find(({ pattern, types }) => types?.test(typeOf(address)) !== false && pattern.test(text)) ?? {};
  return [
    typeof cure === "function" ? cure(subject).join("\n") : cure ?? "",
    RECORDED_FAILURE.test(text) ? failedFirstInstall(subject).join("\n") : ""
  ].filter(Boolean);
}
function adviceFor(errors, context2) {
  return unique(
    [...groupBy(errors, (error) => addressOf(error) ?? error)].flatMap(
      ([key, group]) => adviceOn({ ...context2, address: typeof key === "string" ? key : "", text: group.map(diagnosticText).join("\n") })
    )
  );
}

// src/explain/redact.ts
var LEFT_OUT = "(left out)";
var QUOTED = String.raw`(?:"[^"\\]*(?:\\.[^"\\]*)*"|\\".*?(?<!\\)\\")`;
var NOT_A_TYPE = '(?!"(?:string|integer|number|boolean|object|array|null)")';
var LABEL = "(?:Invalid|Unsupported|Duplicate) value: ";
var BODIES = [
  [/(Error parsing yaml document: .*)\n[\s\S]*/, "$1"],
  [/(Object '\w+' is missing) in '[\s\S]*'/, "$1"],
  [/(cannot unmarshal !!\w+) `[^`]*`/g, "$1"],
  [/(error when applying patch:|for: "[^"]*": error when patching)\n[\s\S]*\nfor: /, `$1 ${LEFT_OUT}
for: `],
  [/, error found in #\d+ byte of \.\.\.\|[\s\S]*\|\.\.\./, ""],
  // The helm provider puts a release's values right after the parser's complaint.
  [/(---> error [\w ]+(?:: yaml: line \d+)?)[\s\S]*/, `$1 ${LEFT_OUT}`],
  [new RegExp(String.raw`([Ff]ailed parsing key ${QUOTED} with value )[\s\S]*`), `$1${LEFT_OUT}`]
];
var DUMP = new RegExp(
  [
    // The engine's and the providers' own values.
    String.raw`\b(?:tftypes|cty)\.[A-Z]\w*`,
    // Go's %#v.
    String.raw`(?:\[\]|\bmap\[\w+\]){1,9}(?:interface \{\}|[\w.*]+)(?=\{)|&?\b[a-z]\w*\.\w+(?=\{)`,
    // JSON.
    String.raw`(?=\[?\{\s*"[^"\n]*"\s*:)|(?<=${LABEL})(?=[[{])`,
    // Go's %v, and JSON inside a string: in these, quotes do not show where a text ends.
    String.raw`(?<unquoted>(?<![\w.])map(?=\[[^\]:]*:)|&(?=\{)|(?=\{\\+"))`
  ].join("|")
);
var VALUES = [
  new RegExp(String.raw`(${LABEL})${NOT_A_TYPE}(?:${QUOTED}|[\w.+-]+(?=[:,\]]|$))`, "gm"),
  new RegExp(String.raw`(must be of type [\w,-]+: |: parsing |invalid duration |, got:? )${NOT_A_TYPE}${QUOTED}`, "g"),
  /(cannot unmarshal number )[-\d][\d.e+-]*/g,
  /(: was )(?!(?:null|absent|present|known|unknown),).*(?=, but now )/g,
  /(: was .*?, but now )(?!(?:null|absent|present|known|unknown)\b).*?(?=\.?$)/gm
];
function endOfQuoted(text, start) {
  const tokens = /"[^"\\]*(?:\\.[^"\\]*)*"|[([{<]|[)\]}>]/gs;
  let depth = 0;
  let end = start;
  while (depth > 0 || /[([{<]/.test(text.charAt(end))) {
    tokens.lastIndex = end;
    const token = tokens.exec(text)?.[0];
    if (!token) return text.length;
    if (token.length === 1) depth += "([{<".includes(token) ? 1 : -1;
    end = tokens.lastIndex;
  }
  return end;
}
function endOfUnquoted(text, start) {
  const [open, close] = text[start] === "[" ? "[]" : "{}";
  let [depth, least, end] = [0, 1, text.length];
  for (let index = start; index < text.length; index++) {
    if (text[index] === open) depth++;
    else if (text[index] === close && --depth < least) [least, end] = [depth, index + 1];
  }
  return end;
}
function withoutDumps(text) {
  const kept = [];
  let rest = text;
  for (let found = DUMP.exec(rest); found; found = DUMP.exec(rest)) {
    const endOf = found.groups?.unquoted === void 0 ? endOfQuoted : endOfUnquoted;
    kept.push(rest.slice(0, found.index));
    rest = rest.slice(endOf(rest, found.index + found[0].length));
  }
  return [...kept, rest].join(LEFT_OUT);
}
function withoutValues(text) {
  const short = BODIES.reduce((result, [pattern, rest]) => result.replace(pattern, rest), text);
  return withoutDumps(VALUES.reduce((result, pattern) => result.replace(pattern, `$1${LEFT_OUT}`), short));
}

// src/explain/errors.ts
var LONGEST_TEXT = 4e3;
var MOST_ERRORS = 20;
function printable2(text) {
  const safe = withoutValues(text).trim();
  return safe.length > LONGEST_TEXT ? `${safe.slice(0, LONGEST_TEXT / 2)}
...
${safe.slice(-LONGEST_TEXT / 2)}` : safe;
}
function describeDiagnostic({ summary: summary2, detail, address, location }) {
  const [head = "", ...body] = [summary2, detail].map(printable2).filter(Boolean);
  return [`${at(location)}${address ? `${address}: ` : ""}${head}`, ...body.map((text) => indented([text]))].join("\n");
}
function explainErrors(reason, errors, context2 = {}) {
  const folded2 = foldSchemaErrors(errors);
  return {
    reason,
    message: [
      ...capped(unique(folded2.map(describeDiagnostic)), MOST_ERRORS),
      ...adviceFor(folded2, context2).slice(0, MOST_ERRORS)
    ].join("\n"),
    location: errors.find(({ location }) => location)?.location
  };
}

// src/phases/blockers/attribution.ts
function stoppedAt(location, { resources, configuration }) {
  return configuration.blocksAt(location).flatMap(([address, { type }]) => {
    if (resources.blocks.has(address)) return [address];
    const holds = ([block, { provider }]) => type === "provider" ? provider.id === address : block.startsWith(`${address}.`);
    return [...resources.blocks].filter(holds).map(([block]) => block);
  });
}
function firstToFail(addresses, named, { graph }) {
  const hidden = graph.downstream([...addresses, ...named].map(blockOf));
  const explained = new Set(named.map(blockOf));
  return addresses.filter((address) => !hidden.has(blockOf(address)) && !explained.has(blockOf(address)));
}
function staleObjects(blocker, named, { state, planValues, resources }) {
  const objects = state.flatMap(({ address, values }) => {
    const object2 = planValues.planned.has(address) ? void 0 : managedObject(address, values);
    return object2 ? [{ address, object: object2 }] : [];
  });
  const suspects = new Set(
    blocker.addresses.length > 0 ? blocker.addresses : firstToFail(addressesOf(objects), named, resources)
  );
  const { type } = blocker;
  const found = objects.filter(
    ({ address, object: object2 }) => type ? object2.kind === type.kind && object2.group === type.group : suspects.has(address)
  );
  return found.length > 0 ? found.map(({ address, object: object2 }) => ({ ...blocker, addresses: [address], type: object2, object: object2 })) : [blocker];
}
function attribute(blockers, evidence) {
  const { resources, planValues } = evidence;
  const named = blockers.flatMap(({ cause, addresses }) => cause === "stale" ? [] : addresses);
  const planned2 = new Set([...planValues.planned.keys()].map(blockOf));
  const unplanned = [...resources.blocks].filter(([block]) => !planned2.has(block) && !isData(block));
  return blockers.flatMap((blocker) => {
    if (blocker.cause === "stale") return staleObjects(blocker, named, evidence);
    if (blocker.addresses.length > 0) return [blocker];
    const { location } = blocker.diagnostic;
    const placed = location ? stoppedAt(location, evidence) : [];
    if (placed.length > 0) return [{ ...blocker, addresses: placed }];
    const suspects = unplanned.filter(([block, { provider }]) => {
      if (blocker.cause === "keys") return true;
      return blocker.cause === "provider" ? talksToCluster(provider) : typeOf(block) === "kubernetes_manifest";
    });
    const blocks = suspects.map(([block]) => block);
    return [{ ...blocker, addresses: firstToFail(blocks, named, resources) }];
  });
}

// src/phases/foregone.ts
function foregoneTargets(changes, errors) {
  const { blockers, incurable } = triage(errors, "plan");
  const lacksKinds = incurable.length === 0 && blockers.length > 0 && blockers.every(({ cause }) => cause === "kind");
  const addresses = addressesOf(changes);
  const [release = "", ...others] = addresses.filter((address) => !isNamespaceResource(address));
  const isOneRelease = typeOf(release) === "helm_release" && others.length === 0 && addresses.length <= 2;
  return lacksKinds && isOneRelease && changes.every(({ action }) => action === "create") ? addresses : void 0;
}

// src/terraform/plan-file.ts
import { readFile } from "node:fs/promises";
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";
var BEFORE_REFRESH = "tfstate-prev";
var AFTER_REFRESH = "tfstate";
async function storedResources(planFile) {
  try {
    const [{ unzipSync }, zip] = await Promise.all([import("./esm-6X7GYOPN.js"), readFile(planFile)]);
    const entries = unzipSync(zip, { filter: ({ name }) => name === BEFORE_REFRESH || name === AFTER_REFRESH });
    const [before, after] = [BEFORE_REFRESH, AFTER_REFRESH].map(
      (name) => valueAt(JSON.parse(new TextDecoder().decode(entries[name])), "resources")
    );
    return Array.isArray(before) && Array.isArray(after) ? { before, after } : void 0;
  } catch {
    return void 0;
  }
}
async function refreshesState(planFile) {
  const stored = await storedResources(planFile);
  return !stored || !isDeepStrictEqual2(stored.before, stored.after);
}
async function startsFromNothing(planFile) {
  const stored = await storedResources(planFile);
  return stored?.before.length === 0 && stored.after.length === 0;
}

// src/terraform/plan-json.ts
var NO_VALUES = { planned: /* @__PURE__ */ new Map(), stored: /* @__PURE__ */ new Map(), secrets: [] };
var Attributes = nullish(custom((input) => typeof input === "object"));
var StateResource = object({
  address: string(),
  values: Attributes,
  depends_on: optional(array(string()), []),
  deposed_key: optional(string())
});
var StateModule = object({
  resources: optional(array(StateResource), []),
  child_modules: optional(array(lazy2(() => StateModule)), [])
});
var ResourceChange = object({
  address: string(),
  deposed: optional(string()),
  change: object({
    actions: array(string()),
    before: Attributes,
    after: Attributes,
    after_unknown: optional(unknown())
  })
});
var Declarations = optional(record(string(), object({ sensitive: optional(boolean()) })), {});
var Plan = object({
  resource_changes: optional(array(ResourceChange), []),
  prior_state: optional(object({ values: optional(object({ root_module: StateModule })) })),
  variables: optional(record(string(), object({ value: optional(unknown()) })), {}),
  configuration: optional(object({ root_module: optional(object({ variables: Declarations })) }))
});
var storedIn = ({ resources, child_modules }) => [
  ...resources.filter(({ deposed_key }) => !deposed_key).map(({ address, values, depends_on }) => ({ address, values: values ?? {}, dependsOn: depends_on })),
  ...child_modules.flatMap(storedIn)
];
function textsIn(value) {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}
function readPlanJson(json) {
  const parsed = safeParse(Plan, json);
  if (!parsed.success) return void 0;
  const { resource_changes, prior_state, variables, configuration } = parsed.output;
  const planned2 = resource_changes.filter(({ deposed }) => !deposed).map(
    ({ address, change }) => ({
      address,
      after: change.after ?? void 0,
      before: change.before ?? void 0,
      unknown: change.after_unknown,
      createsFirst: change.actions.join() === "create,delete"
    })
  );
  const stored = prior_state?.values ? storedIn(prior_state.values.root_module) : [];
  const sensitive = Object.entries(configuration?.root_module?.variables ?? {}).filter(([, { sensitive: sensitive2 }]) => sensitive2);
  return {
    planned: new Map(planned2.map((instance) => [instance.address, instance])),
    stored: new Map(stored.map((instance) => [instance.address, instance])),
    secrets: sensitive.flatMap(([name]) => textsIn(variables[name]?.value))
  };
}
var upcomingInstances = ({ planned: planned2 }) => [...planned2.values()].flatMap(({ address, after }) => after ? [{ address, values: after }] : []);

// src/configuration/inline.ts
var LONGEST = 4e6;
var OutOfReach = class extends Error {
};
var literal2 = (value) => `jsondecode(${quoteHcl(JSON.stringify(value))})`;
function scopeOf(configuration, address) {
  const { modules, resource } = parseAddress(address);
  const block = configuration.block(address);
  return { modules, owner: block && resource && { block, key: resource.key } };
}
var Inliner = class {
  #configuration;
  #instances;
  constructor(configuration, instances) {
    this.#configuration = configuration;
    this.#instances = groupBy(instances, ({ address }) => resourceOf(address));
  }
  /** One line that is valid in the root module, or undefined if the expression uses something out of its reach. */
  inline(expression, scope) {
    try {
      return this.#rewrite(expression, scope);
    } catch (error) {
      if (error instanceof OutOfReach) return void 0;
      throw error;
    }
  }
  #rewrite(expression, scope) {
    if (!expression) throw new OutOfReach();
    const edits = expression.references().flatMap((reference) => {
      const found = this.#resolve(reference, scope);
      return found ? [{ start: reference.start, end: reference.ends[found.names - 1] ?? 0, text: found.text }] : [];
    });
    const text = `(${expression.oneLine(edits)})`;
    if (text.length > LONGEST) throw new OutOfReach();
    return text;
  }
  /** Undefined leaves a reference as it is: the console knows it, or it is the variable of a `for`. */
  #resolve({ names }, scope) {
    const { modules } = scope;
    const [root, name] = names;
    const module = this.#configuration.modules.get(modulePrefix(modules.map((step) => ({ ...step, key: "" }))));
    if (!module) throw new OutOfReach();
    if (name === void 0) return void 0;
    const pair = (text) => ({ names: 2, text });
    if (root === "local") return pair(this.#rewrite(module.locals.get(name), { modules }));
    if (root === "path" && name === "module") return pair(quoteHcl(module.directory));
    if (root === "each" || root === "count") return pair(this.#repetition(name, scope));
    if (root === "var")
      return modules.length > 0 ? pair(this.#argument(name, module.blocks.get(`var.${name}`), modules)) : void 0;
    if (root === "module") return this.#output(names, module.prefix, modules);
    const length = root === "data" ? 3 : 2;
    const local = names.slice(0, length).join(".");
    const block = module.blocks.get(local);
    return block && { names: length, text: this.#resource(modulePrefix(modules) + local, block) };
  }
  #repetition(name, { modules, owner }) {
    if (!owner?.key) throw new OutOfReach();
    if (name !== "value") return `(${owner.key.slice(1, -1)})`;
    return `({ for key, value in ${this.#rewrite(owner.block.attributes.get("for_each"), { modules })} : key => value }${owner.key})`;
  }
  #argument(name, declaration, modules) {
    const call = this.#configuration.block(modulePrefix(modules).slice(0, -1));
    const given = call?.attributes.get(name);
    if (!call || !given) return this.#rewrite(declaration?.attributes.get("default"), { modules });
    return this.#rewrite(given, {
      modules: modules.slice(0, -1),
      owner: { block: call, key: modules.at(-1)?.key ?? "" }
    });
  }
  #output([, name = "", output], prefix, modules) {
    const value = this.#configuration.modules.get(`${prefix}module.${name}.`)?.blocks.get(`output.${output}`)?.attributes.get("value");
    const text = this.inline(value, { modules: [...modules, { name, key: "" }] });
    if (text !== void 0) return { names: 3, text };
    if (modules.length === 0) return void 0;
    throw new OutOfReach();
  }
  #resource(address, { attributes }) {
    const instances = this.#instances.get(address) ?? [];
    const keyOf = (instance) => instance.address.slice(address.length + 1, -1);
    if (attributes.has("for_each"))
      return `({ ${instances.map((each2) => `${keyOf(each2)} = ${literal2(each2.values)}`).join(", ")} })`;
    if (attributes.has("count"))
      return literal2(instances.toSorted((a, b) => Number(keyOf(a)) - Number(keyOf(b))).map(({ values }) => values));
    if (!instances[0]) throw new OutOfReach();
    return literal2(instances[0].values);
  }
};

// src/kubernetes/access.ts
import path3 from "node:path";
var VARIABLES = {
  host: "KUBE_HOST",
  token: "KUBE_TOKEN",
  username: "KUBE_USER",
  password: "KUBE_PASSWORD",
  insecure: "KUBE_INSECURE",
  cluster_ca_certificate: "KUBE_CLUSTER_CA_CERT_DATA",
  client_certificate: "KUBE_CLIENT_CERT_DATA",
  client_key: "KUBE_CLIENT_KEY_DATA",
  tls_server_name: "KUBE_TLS_SERVER_NAME",
  proxy_url: "KUBE_PROXY_URL",
  config_path: "KUBE_CONFIG_PATH",
  config_context: "KUBE_CTX",
  config_context_auth_info: "KUBE_CTX_AUTH_INFO",
  config_context_cluster: "KUBE_CTX_CLUSTER",
  load_config_file: "KUBE_LOAD_CONFIG_FILE"
};
var ACCESS_ARGUMENTS = [
  ...Object.keys(VARIABLES),
  "config_paths",
  "exec",
  "kubernetes",
  "kubeconfig_path",
  "kubeconfig_raw",
  "kubeconfig_incluster",
  "context"
];
var single = (value) => Array.isArray(value) ? value[0] : value;
var strings = (value) => Array.isArray(value) ? value.map(String) : [];
function execOf(value) {
  const command2 = textAt(value, "command");
  const env = Object.entries(valueAt(value, "env") ?? {}).map(([name, each2]) => [name, String(each2)]);
  if (!command2) return void 0;
  return {
    command: command2,
    apiVersion: textAt(value, "api_version") ?? "",
    args: strings(valueAt(value, "args")),
    env: Object.fromEntries(env)
  };
}
function kustomizationAccess(values, env) {
  if (String(values.kubeconfig_incluster) === "true") return { files: [], inCluster: true };
  const kubeconfig = textAt(values, "kubeconfig_raw");
  const file = textAt(values, "kubeconfig_path") ?? env.KUBECONFIG_PATH;
  const config_context = textAt(values, "context") ?? (env.KUBECONFIG_CONTEXT || void 0);
  return { files: file && !kubeconfig ? [file] : [], kubeconfig, config_context, inCluster: false };
}
function accessOf({ type, majorVersion, values }, env) {
  if (type === "kustomization") return kustomizationAccess(values, env);
  const block = type === "helm" ? single(values.kubernetes) : values;
  const written = (name) => String(valueAt(block, name) ?? "") || void 0;
  const environmentWins = type === "kubernetes" && majorVersion !== void 0 && majorVersion < 3;
  const entries = Object.entries(VARIABLES).map(([name, variable]) => {
    const fromEnvironment = type === "kubernetes" && name === "username" && env.KUBE_USERNAME || env[variable] || void 0;
    return [name, environmentWins ? fromEnvironment ?? written(name) : written(name) ?? fromEnvironment];
  });
  const settings = Object.fromEntries(entries);
  const exec = execOf(single(valueAt(block, "exec")));
  if (type === "kubectl") {
    const file = written("config_path") || env.KUBE_CONFIG || env.KUBECONFIG || env.KUBE_CONFIG_PATH || "~/.kube/config";
    const loads = !exec && !/^(false|0)$/i.test(settings.load_config_file ?? "");
    return { ...settings, exec, files: loads ? [file] : [] };
  }
  const listed = strings(valueAt(block, "config_paths"));
  const exported = env.KUBE_CONFIG_PATHS?.split(path3.delimiter).filter(Boolean) ?? [];
  const one = settings.config_path ? [settings.config_path] : [];
  const helm3 = type === "helm" && (majorVersion ?? 3) >= 3;
  const byPrecedence = helm3 ? [exported, [...one, ...listed]] : environmentWins ? [one, exported, listed] : [one, listed, exported];
  return { ...settings, exec, files: byPrecedence.find((files) => files.length > 0) ?? [] };
}

// src/run/evaluate.ts
function constantBlock({ attributes, blocks }) {
  const entries = [
    ...[...attributes].map(([name, expression]) => [name, expression.constant()]),
    ...blocks.map((block) => [block.type, constantBlock(block)])
  ];
  return entries.some(([, value]) => value === void 0) ? void 0 : Object.fromEntries(entries);
}
function blockText(inliner, { attributes, blocks }, scope) {
  const nested = (block) => {
    if (block.type !== "dynamic") return [block.type, blockText(inliner, block, scope)];
    const [name = ""] = block.labels;
    const collection = inliner.inline(block.attributes.get("for_each"), scope);
    const content = block.blocks[0] && blockText(inliner, block.blocks[0], scope);
    const iterator = block.attributes.get("iterator")?.text ?? name;
    return [
      name,
      collection && content && `[for ${iterator} in [for key, value in ${collection} : { key = key, value = value }] : ${content}]`
    ];
  };
  const entries = [
    ...[...attributes].map(([name, expression]) => [name, inliner.inline(expression, scope)]),
    ...blocks.map(nested)
  ];
  return entries.every(([, text]) => text) ? `{ ${entries.map(([name, text]) => `${name} = ${text}`).join(", ")} }` : void 0;
}
async function providerValues({ engine, root }, { block, prefix }) {
  if (!block) return {};
  const relevant = {
    ...block,
    attributes: new Map([...block.attributes].filter(([name]) => ACCESS_ARGUMENTS.includes(name))),
    blocks: block.blocks.filter(({ type, labels }) => ACCESS_ARGUMENTS.includes(labels[0] ?? type))
  };
  const constant = constantBlock(relevant);
  if (constant) return constant;
  const text = blockText(await root.inliner(), relevant, { modules: parseAddress(prefix).modules });
  return text === void 0 ? void 0 : await engine.evaluate(text);
}
var typeFrom = (pair) => Array.isArray(pair) && pair.every((each2) => typeof each2 === "string") ? parseGvk(pair[0] ?? "", pair[1] ?? "") : void 0;
async function manifestTypes({ engine, root }, addresses) {
  const [configuration, inliner] = await Promise.all([root.configuration(), root.inliner()]);
  const parts = addresses.flatMap((address) => {
    const manifest = configuration.block(address)?.attributes.get("manifest");
    const scope = scopeOf(configuration, address);
    return ["apiVersion", "kind"].map((name) => {
      const field = manifest?.fields()?.get(name);
      const constant = field?.constant();
      if (constant !== void 0) return { constant, text: literal2(constant) };
      const text = inliner.inline(field ?? manifest, scope);
      return text === void 0 ? { constant: null, text: "null" } : { text: `try(${text}${field ? "" : `.${name}`}, null)` };
    });
  });
  const evaluated = parts.some(({ constant }) => constant === void 0) ? await engine.evaluate(`[${parts.map(({ text }) => text).join(", ")}]`) : void 0;
  const values = Array.isArray(evaluated) ? evaluated : parts.map(({ constant }) => constant);
  return addresses.map((_, index) => typeFrom(values.slice(index * 2, index * 2 + 2)));
}
async function moduleInstances({ engine, root }, call) {
  const attributes = (await root.configuration()).block(call)?.attributes;
  const counted = attributes?.has("count");
  const text = (await root.inliner()).inline(attributes?.get(counted ? "count" : "for_each"), {
    modules: parseAddress(call).modules.slice(0, -1)
  });
  const keys = text && await engine.evaluate(counted ? `range(${text})` : `[for key, value in ${text} : key]`);
  return Array.isArray(keys) ? keys.map((key) => call + formatKey(key)) : [];
}

// src/phases/blockers/spelling.ts
var SPACED = "with white space in it";
var withoutSpace = (text) => text.replace(/[\s\u200b]/g, "");
function misspelledApi(type) {
  const written = apiVersionOf(type);
  const right = withoutSpace(written).toLowerCase();
  if (right === written) return void 0;
  const fault = right.length < written.length ? SPACED : "with a capital letter in it";
  return { part: type.version ? "apiVersion" : "API group", written, fault, right };
}
function misspelledKind({ group, kind }, known) {
  const siblings2 = known.filter((other) => other.group === group && other.kind !== "");
  if (siblings2.some((other) => other.kind === kind)) return void 0;
  const bare = withoutSpace(kind);
  const sameLetters = siblings2.find((other) => other.kind.toLowerCase() === bare.toLowerCase());
  const singular = siblings2.find((other) => other.plural === bare.toLowerCase());
  const where = group || "the core group";
  const found = (fault, right) => ({ part: "kind", written: kind, fault, right });
  if (bare !== kind) return found(SPACED, (sameLetters ?? singular)?.kind ?? bare);
  if (sameLetters) return found(`a kind of ${where} in the wrong letter case`, sameLetters.kind);
  return singular && found(`the plural of a kind in ${where}`, singular.kind);
}
var misspelling = (type, known) => misspelledApi(type) ?? misspelledKind(type, known);

// src/explain/causes.ts
function groupFacts(type, served) {
  if (!served) return ["The cluster could not be asked what it serves."];
  if (serves(served, type))
    return [
      "Discovery lists it, yet the provider does not find it. Check that the provider uses this cluster, with working credentials."
    ];
  const inGroup = served.filter(({ group }) => group === type.group);
  const versions = inGroup.filter(({ kind }) => kind === type.kind).map(apiVersionOf);
  if (versions.length > 0)
    return [
      `${type.kind} is served only as ${versions.join(", ")}. Use that apiVersion, or install a CRD that has ${type.version}.`
    ];
  if (inGroup.length === 0) return [`The cluster serves nothing in ${type.group}.`];
  const kinds = unique(inGroup.map(({ kind }) => kind));
  const like = mostAlike(type.kind, kinds, 0.7);
  return [
    `${type.group || "The core group"} serves: ${inline(kinds.toSorted(), 30)}.`,
    ...like ? [`Did you mean "${like}"?`] : []
  ];
}
function installerAdvice({ installed: installed2, bounded }) {
  if (installed2.length > 0)
    return `${inline(installed2)} did not bring it. Check the spelling, and that the chart is set to install its CRDs. If an operator makes it later, raise wait-timeout.`;
  return bounded ? "Nothing within the given targets installs it. Check the spelling, or add what holds its CRD to the target option." : "Nothing in this plan installs it. Check the spelling, or add the release or manifest that holds its CRD.";
}
function missingKind(blocker, context2) {
  const { resources, served, waitedMs } = context2;
  const { type } = blocker;
  const after = waitedMs >= 1e3 ? ` after ${duration(waitedMs / 1e3)}` : "";
  if (type && isBuiltIn(type))
    return [
      `${who(blocker, resources)} needs ${describeType(type)}, a built-in API that this cluster does not serve: it was removed, or is not enabled. Waiting cannot bring it.`,
      ...groupFacts(type, served),
      "Move the object to an API that this Kubernetes version has."
    ];
  return [
    `${who(blocker, resources)} needs ${type ? describeType(type) : "an apiVersion"}, which the cluster does not serve${after}.`,
    ...type ? groupFacts(type, served) : [],
    installerAdvice(context2),
    ...blocker.addresses.some((address) => typeOf(address) === "helm_release") ? [CRD_AND_OBJECT] : []
  ];
}
function staleState(blocker, all, { resources, served, binary }) {
  const { type, addresses } = blocker;
  const current = served?.find(({ group, kind }) => group === type?.group && kind === type.kind);
  const imports = all.filter(hasCause("stale")).flatMap(
    ({ addresses: [address], object: object2 }) => current && address && object2 && addresses.includes(address) ? [`${binary} import ${shellWord(address)} ${shellWord(importId(address, { ...object2, ...current }))}`] : []
  );
  return [
    `${who(blocker, resources)} is in state as ${type ? describeType(type) : "a kind or version"}, which the cluster no longer serves, and this plan does not bring it back.`,
    current ? `The kind is now served as ${apiVersionOf(current)}. Set that apiVersion in the configuration, and then adopt the objects again:` : "Install its CRD again or, if the objects are gone for good, have the engine forget them:",
    indented([...unique(addresses).map((address) => `${binary} state rm ${shellWord(address)}`), ...imports], 200)
  ];
}
function missingField(blocker, { resources, installed: installed2 }) {
  const releases = installed2.filter((address) => typeOf(address) === "helm_release");
  return [
    `${who(blocker, resources)} sets ${blocker.fields.join(", ") || "a field"}, which the schema of ${blocker.type ? describeType(blocker.type) : "its kind"} does not have (${blocker.diagnostic.summary}).`,
    releases.length > 0 ? `${inline(releases)} changed, and the field did not arrive. The likely cause: Helm installs a chart's crds/ folder once, and never upgrades it. Apply the new CRDs yourself, or use the chart's option or companion chart that templates them. If the CRD is current, check the field's spelling.` : "Check the field's spelling. If it is new, upgrade the CRD: Helm never upgrades a chart's crds/ folder."
  ];
}
var NEXT_STEPS = {
  keys: "No further change can make this known: what it comes from differs in every plan. Build it from values that are known at plan.",
  namespace: "Nothing in this plan creates that namespace. Add a resource for it, or set create_namespace on its release.",
  webhook: "If the webhook is only slow to start, raise wait-timeout."
};
function linesFor(blocker, all, context2) {
  const down = unavailableFor(blocker, context2);
  if (down.length > 0)
    return [`${who(blocker, context2.resources)} needs ${describeLack(blocker)}.`, ...aggregatedApiDown(down)];
  if (blocker.cause === "kind") return missingKind(blocker, context2);
  if (blocker.cause === "stale") return staleState(blocker, all, context2);
  if (blocker.cause === "field") return missingField(blocker, context2);
  const errors = all.filter((other) => lackKey(other) === lackKey(blocker)).map(({ diagnostic }) => diagnostic);
  const next = NEXT_STEPS[blocker.cause];
  return [
    describeDiagnostic(placedDiagnostic(blocker, context2.resources)),
    ...adviceFor(errors, context2).slice(0, 5),
    ...next ? [next] : []
  ];
}

// src/explain/blocked.ts
function isDoubtful(blocker, context2) {
  const { served } = context2;
  const { cause, diagnostic } = blocker;
  const type = gvkOf(blocker);
  if (!type || !diagnosticText(diagnostic).includes("isn't valid for cluster")) return false;
  if (unavailableFor(blocker, context2).length > 0) return false;
  return served ? serves(served, type) : cause === "stale" || isBuiltIn(type);
}
function reasonFor(blockers, context2) {
  const missing = blockers.filter(hasCause("kind", "stale"));
  if (missing.some((blocker) => blocker.cause === "stale" && unavailableFor(blocker, context2).length === 0))
    return "stale-state";
  return missing.length > 0 ? "kind-not-served" : `${context2.stage}-failed`;
}
function explainBlocked(blockers, context2) {
  const doubtful = blockers.filter((blocker) => isDoubtful(blocker, context2)).map(({ diagnostic }) => diagnostic);
  if (doubtful.length > 0) return explainErrors(`${context2.stage}-failed`, doubtful, context2);
  const groups = merged(blockers);
  return {
    reason: reasonFor(blockers, context2),
    message: groups.slice(0, 20).flatMap((blocker) => linesFor(blocker, blockers, context2)).join("\n"),
    location: groups.map((blocker) => locationOf(blocker, context2.resources)).find(Boolean)
  };
}
function explainHopeless(blockers, declared, context2) {
  const { resources, served = [] } = context2;
  const typos = merged(blockers.filter(({ cause }) => cause === "kind")).filter(awaitsKind).flatMap((blocker) => {
    const found = misspelling(blocker.type, [...served, ...declared]);
    return found ? [{ blocker, ...found }] : [];
  });
  if (typos[0]) {
    const lines = typos.map(
      ({ blocker, part, written, fault, right }) => `${who(blocker, resources)} has ${part} ${JSON.stringify(written)}, ${fault}.
Write "${right}".`
    );
    return { reason: "misspelled-kind", message: lines.join("\n"), location: locationOf(typos[0].blocker, resources) };
  }
  const builtIn = blockers.filter(hasCause("kind", "stale", "field")).filter(({ cause, type }) => type && isBuiltIn(type) && (cause === "field" || !serves(served, type)));
  return builtIn.length > 0 ? explainBlocked(builtIn, context2) : void 0;
}
function explainRefusedNames(blocker, definition, complaint, resources) {
  return {
    reason: "kind-not-served",
    message: `${who(blocker, resources)} needs the CRD ${definition}, and the API server refuses its names: ${complaint}
Waiting cannot cure that. Rename it, or remove the CRD that it clashes with.`,
    location: locationOf(blocker, resources)
  };
}

// src/kubernetes/discovery.ts
var Group = object({ versions: array(object({ version: string() })) });
var Resources = object({
  resources: array(object({ name: string(), kind: string(), namespaced: boolean() }))
});
var Names = object({ items: array(object({ metadata: object({ name: string() }) })) });
var Definition = object({
  spec: object({ names: object({ kind: string() }) }),
  status: object({
    conditions: nullish(
      array(object({ type: string(), status: string(), message: optional(string(), "") })),
      []
    )
  })
});
var Finalizers = optional(object({ finalizers: optional(array(string()), []) }), {});
var Live = object({
  metadata: object({ deletionTimestamp: optional(string()), ...Finalizers.wrapped.entries }),
  spec: fallback(Finalizers, { finalizers: [] })
});
var DEFINITIONS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
var NAMES_ONLY = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1";
async function read(client, schema, path13, accept) {
  const body = await client.get(path13, accept);
  if (body === void 0) return void 0;
  const parsed = safeParse(schema, body);
  if (!parsed.success) throw new TransientApiError("its answer was not that of an API server");
  return parsed.output;
}
var rootOf = (group, version) => group ? `/apis/${encodeURIComponent(group)}/${encodeURIComponent(version)}` : `/api/${encodeURIComponent(version)}`;
async function kindsOf(client, group) {
  const versions = group ? (await read(client, Group, `/apis/${encodeURIComponent(group)}`))?.versions ?? [] : [{ version: "v1" }];
  const lists = await Promise.all(
    versions.map(async ({ version }) => {
      const resources = (await read(client, Resources, rootOf(group, version)))?.resources ?? [];
      return resources.filter(({ name }) => !name.includes("/")).map(({ name, kind, namespaced }) => ({ group, version, kind, plural: name, namespaced }));
    })
  );
  return lists.flat();
}
async function discover(client, types) {
  return (await Promise.all(unique(types.map(({ group }) => group)).map((group) => kindsOf(client, group)))).flat();
}
async function refusedCrds(client, types, served) {
  const groups = new Set(types.map(({ group }) => group));
  const working = new Set(served.map(({ plural: plural2, group }) => `${plural2}.${group}`));
  const names = (await read(client, Names, DEFINITIONS, NAMES_ONLY))?.items.map(({ metadata }) => metadata.name) ?? [];
  const found = await Promise.all(
    names.map(async (name) => {
      const group = name.slice(name.indexOf(".") + 1);
      if (!groups.has(group) || working.has(name)) return [];
      const definition = await read(client, Definition, `${DEFINITIONS}/${name}`);
      const refusal2 = definition?.status.conditions.find(
        ({ type, status }) => type === "NamesAccepted" && status === "False"
      );
      return definition && refusal2 ? [{ name, group, kind: definition.spec.names.kind, complaint: refusal2.message }] : [];
    })
  );
  return found.flat();
}
async function finalizersOf(client, object2, served) {
  const kind = served.find(
    ({ group, kind: kind2 }) => group === object2.group && kind2.toLowerCase() === object2.kind.toLowerCase()
  );
  if (!kind) return [];
  const scope = kind.namespaced ? `/namespaces/${encodeURIComponent(object2.namespace ?? "default")}` : "";
  const live = await read(
    client,
    Live,
    `${rootOf(kind.group, kind.version)}${scope}/${kind.plural}/${encodeURIComponent(object2.name)}`
  );
  return live?.metadata.deletionTimestamp ? [...live.metadata.finalizers, ...live.spec.finalizers] : [];
}

// src/run/survey.ts
var typesOf = (blockers) => blockers.map(({ type }) => type);
function troubleOf(error) {
  if (error instanceof TransientApiError || error instanceof NoAccess) return error;
  throw error;
}
async function queryDiscovery({ clusters, host }, all) {
  const placed = await Promise.all(
    all.filter(awaitsKind).map(async (blocker) => ({
      blocker,
      client: await clusters.clientFor(blocker.addresses[0] ?? "kubernetes_manifest.unknown")
    }))
  );
  const sightings = await Promise.all(
    [...groupBy(placed, ({ client }) => client)].map(async ([client, group]) => {
      const blockers = group.map(({ blocker }) => blocker);
      try {
        return { client, blockers, served: await discover(client, typesOf(blockers)) };
      } catch (error) {
        return { client, blockers, trouble: troubleOf(error) };
      }
    })
  );
  if (host.signal.aborted) throw interrupted();
  return sightings;
}
var servedIn = (sightings) => sightings.flatMap(({ blockers, served = [] }) => blockers.filter(({ type }) => serves(served, type)));
function context({ progress, engine, settings }, { resources, stage }, served, waitedMs = 0) {
  const [installed2, bounded] = [[...progress.installed], settings.targets.length > 0];
  return { resources, stage, served, waitedMs, installed: installed2, bounded, binary: engine.identity.name };
}
function rejectHopeless(run, watch, sightings) {
  const fields = { blockers: watch.blockers.filter(({ cause }) => cause === "field"), served: void 0 };
  for (const { blockers, served } of [...sightings, fields]) {
    const failure = explainHopeless(blockers, watch.declared, context(run, watch, served));
    if (failure) throw new RunError(failure);
  }
}
async function rejectRefusedNames({ resources }, sightings) {
  for (const { client, blockers, served } of sightings) {
    if (!served) continue;
    const refused = await refusedCrds(client, typesOf(blockers), served).catch(() => []);
    for (const { name, group, kind, complaint } of refused) {
      const blocker = blockers.find(({ type }) => type.group === group && type.kind === kind);
      if (blocker) throw new RunError(explainRefusedNames(blocker, name, complaint, resources));
    }
  }
}
async function givingUp(run, watch) {
  const waitedMs = run.progress.waitedMs();
  const sightings = await queryDiscovery(run, watch.blockers);
  rejectHopeless(run, watch, sightings);
  await rejectRefusedNames(watch, sightings);
  const answered = sightings.length > 0 && sightings.every(({ served: served2 }) => served2);
  const served = answered ? sightings.flatMap((sighting) => sighting.served ?? []) : void 0;
  return new RunError(explainBlocked(watch.blockers, context(run, watch, served, waitedMs)));
}

// src/run/assess.ts
var MOST_EVALUATED = 50;
async function completed2(run, blockers) {
  const isVague = (blocker) => (blocker.cause === "kind" || blocker.cause === "field") && !(blocker.type && blocker.diagnostic.address);
  const addresses = blockers.filter(isVague).flatMap((blocker) => blocker.addresses).filter((address) => typeOf(address) === "kubernetes_manifest").slice(0, MOST_EVALUATED);
  if (addresses.length === 0) return [...blockers];
  const found = await manifestTypes(run, addresses);
  const types = new Map(addresses.map((address, index) => [address, found[index]]));
  return blockers.map((blocker) => {
    const type = gvkOf(blocker);
    if (!isVague(blocker)) return blocker;
    if (!type) return { ...blocker, type: types.get(blocker.addresses[0] ?? "") };
    return {
      ...blocker,
      addresses: blocker.addresses.filter((address) => (types.get(address)?.kind ?? type.kind) === type.kind)
    };
  });
}
async function bearingDetails({ root }, { transcript, errors, file }) {
  const moot = foregoneTargets(transcript.changes, errors) && await startsFromNothing(file);
  return moot ? NO_VALUES : root.details();
}
function analysisWith({ progress, settings }, plan2, known, blockers) {
  const { targets, allowEarlyDestroy } = settings;
  const history = { attempted: progress.attempted, installed: new Set(progress.installed) };
  return analysisOf({
    blockers,
    changes: plan2.transcript.changes,
    ...known,
    ...history,
    targets,
    allowEarlyDestroy
  });
}
async function assess(run, plan2) {
  const { root, progress, engine } = run;
  const { blockers: reported, incurable } = triage(plan2.transcript.diagnostics, "plan");
  if (incurable.length > 0) throw new RunError(explainErrors("plan-failed", incurable));
  const [resources, details, state, configuration] = await Promise.all([
    root.resources(),
    bearingDetails(run, plan2),
    reported.some(({ cause }) => cause === "stale") ? engine.state() : [],
    root.configuration(),
    // Discovery is asked next, and its client can load while the engine works.
    reported.some(awaitsKind) && import("./connection-JAJCVPEA.js")
  ]);
  const blockers = await completed2(run, attribute(reported, { resources, planValues: details, state, configuration }));
  const analysis = analysisWith(run, plan2, { resources, planValues: details }, [...blockers, ...progress.applyBlockers]);
  const uncredentialed = unexplained(analysis, progress.applied).map((blocker) => placedDiagnostic(blocker, resources));
  if (uncredentialed.length > 0) throw new RunError(explainErrors("plan-failed", uncredentialed));
  return analysis;
}
async function blockage(run, plan2) {
  if (plan2.errors.length > 0) return assess(run, plan2);
  const { vanished, changes } = plan2.transcript;
  const releases = vanished.filter((address) => typeOf(address) === "helm_release");
  if (releases.length === 0 || changes.length <= releases.length) return void 0;
  const known = await run.root.known();
  const blockers = falselyGone(analysisWith(run, plan2, known, []), releases);
  return blockers.length > 0 ? analysisWith(run, plan2, known, blockers) : void 0;
}
var watchOf = (analysis) => ({
  blockers: analysis.blockers.filter(
    ({ addresses }) => !addresses.some((address) => hasPendingProviderConfig(analysis, address))
  ),
  resources: analysis.resources,
  stage: "plan",
  declared: analysis.changes.flatMap(({ address }) => declaredKinds(analysis, address) ?? [])
});
var givingUpOn = (run, analysis, blockers = analysis.blockers) => givingUp(run, { ...watchOf(analysis), blockers });

// src/run/confirm.ts
async function confirm({ host }, question) {
  if (!host.confirm || await host.confirm(question)) return;
  throw host.signal.aborted ? interrupted() : new RunError({ reason: "interrupted", message: 'The answer was not "yes", so the run ends here.' });
}

// src/run/diagnostics.ts
var EXPECTED = /^(Resource targeting is in effect|Applied changes may be incomplete|Attribute not found in schema)/;
function passOnWarnings({ recorder }, diagnostics) {
  const warnings = diagnostics.filter(({ severity, summary: summary2 }) => severity === "warning" && !EXPECTED.test(summary2));
  for (const [text, [first, ...others]] of groupBy(warnings, diagnosticText)) {
    const more = others.length > 0 ? `
  (and ${others.length} more like it)` : "";
    if (first) recorder.warn({ message: describeDiagnostic(first) + more, location: first.location }, text);
  }
}

// src/run/diff.ts
async function diffOf({ root }, plan2) {
  const [diff] = await Promise.all([
    plan2.diff().catch(() => "The engine could not show this diff."),
    root.learnSecrets()
  ]);
  return diff;
}

// src/run/pause.ts
import { setTimeout as sleep } from "node:timers/promises";
var pause = (ms, signal) => sleep(Math.max(0, ms), void 0, { signal }).catch(() => Promise.reject(interrupted()));

// src/run/finalizers.ts
var POLL_MS = 500;
var SLOW_DELETE_SECONDS = 19;
async function stuckObjects({ root, clusters }, addresses) {
  const discovery = memoize((client) => memoize((group) => discover(client, [{ group, kind: "" }])));
  const look = async (address) => {
    const { planned: planned2, stored } = await root.details();
    const object2 = clusterObject(address, planned2.get(address)?.before ?? stored.get(address)?.values);
    if (!object2) return [];
    const client = await clusters.clientFor(address);
    const finalizers = await finalizersOf(client, object2, await discovery(client)(object2.group));
    return finalizers.length > 0 ? [{ address, line: `${address}: ${describeObject(object2)} has the finalizers ${finalizers.join(", ")}` }] : [];
  };
  return (await Promise.all(addresses.map((address) => look(address).catch(() => [])))).flat();
}
var linesOf2 = (stuck) => stuck.map(({ line }) => line);
var explainStuck = (stuck) => `These are waiting for a controller to clear their finalizers:
${indented(linesOf2(stuck))}
Check that the controller runs, and read its log. To skip its clean-up, at the risk of leaving things behind:
  kubectl patch KIND NAME --type=merge -p '{"metadata":{"finalizers":null}}'`;
async function waitUntilGone(run, addresses) {
  const { progress, settings, recorder, host } = run;
  let stuck = await stuckObjects(run, addresses);
  const limit = duration(settings.waitTimeoutMs / 1e3);
  if (stuck.length > 0) recorder.note(`Waiting for finalizers (up to ${limit}):
${indented(linesOf2(stuck), 10)}`);
  while (stuck.length > 0) {
    if (progress.waitedMs() >= settings.waitTimeoutMs)
      throw new RunError({
        reason: "apply-failed",
        message: `${explainStuck(stuck)}
Their operators were left in place.`
      });
    await pause(POLL_MS, host.signal);
    stuck = await stuckObjects(run, addressesOf(stuck));
  }
}
function watchSlowDeletes(run) {
  const lookups = /* @__PURE__ */ new Map();
  const tell = async (address) => {
    for (const { line } of await stuckObjects(run, [address])) run.recorder.note(`  ${line}`);
  };
  return {
    hear(event) {
      if (event.type !== "progress" || event.action !== "delete" || event.state !== "running") return;
      if (event.seconds >= SLOW_DELETE_SECONDS && !lookups.has(event.address))
        lookups.set(event.address, tell(event.address));
    },
    settled: () => Promise.all(lookups.values())
  };
}

// src/phases/review.ts
var Changes = optional(array(object({ address: string(), action: string() })), []);
var StoredReport = object({
  schema: literal(1),
  status: string(),
  command: optional(string()),
  destroy: optional(boolean(), false),
  subject: optional(object({ directory: string(), workspace: string(), commit: optional(string()) })),
  phases: array(
    object({ changes: Changes, held: Changes, deferred: optional(array(object({ address: string() })), []) })
  )
});
function parseReview(text, file) {
  let json;
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    throw invalidInput(`reviewed: ${file} is not JSON. Give it the report of a plan.`);
  }
  const parsed = safeParse(StoredReport, json);
  if (parsed.success) return parsed.output;
  if (is(object({ schema: pipe(number(), minValue(2)) }), json))
    throw invalidInput(
      `reviewed: ${file} has schema ${json.schema}, from a newer tf-crd-apply. Plan and apply with the same release.`
    );
  const part = getDotPath(parsed.issues[0]) ?? "its content";
  throw invalidInput(`reviewed: ${file} is not a report of tf-crd-apply: ${part} is missing or wrong.`);
}
var notReviewed = (message) => ({
  reason: "not-reviewed",
  message: `${message}
Run plan again, review it, and pass its report.`
});
function mismatch(review, subject, destroy2) {
  if (review.status === "failed") return notReviewed("The reviewed report is of a run that failed.");
  if (review.command !== "plan" || !review.subject) return notReviewed("The reviewed report is not of a plan.");
  if (review.destroy && !destroy2) return notReviewed("The reviewed plan is of a destroy, and this run applies.");
  if (destroy2 && !review.destroy) return notReviewed("The reviewed plan is of an apply, and this run destroys.");
  const theirs = review.subject;
  const field = ["directory", "workspace", "commit"].find((name) => theirs[name] !== subject[name]);
  if (!field) return void 0;
  const [reviewed = "(none)", current = "(none)"] = [theirs[field], subject[field]];
  return notReviewed(`The reviewed plan is of the ${field} ${reviewed}, and this run is of ${current}.`);
}
var DEFERRED_ACTIONS = ["create", "update", "import", "move"];
function uncovered(review, changes, { applied, created }) {
  const seen = new Set(
    review.phases.flatMap(({ changes: changes2, held }) => [...changes2, ...held]).map(({ action, address }) => `${action} ${address}`)
  );
  const deferred = review.phases.flatMap((phase) => addressesOf(phase.deferred));
  const blocks = new Set(deferred);
  const isDeferred = (address) => blocks.has(blockOf(address)) || deferred.some((scope) => covers(scope, address));
  return changes.filter(({ address, action }) => {
    if (seen.has(`${action} ${address}`) || DEFERRED_ACTIONS.includes(action) && isDeferred(address)) return false;
    if (action === "update" && applied.size > 0 && seen.has(`replace ${address}`)) return false;
    return action === "delete" || !created.has(address);
  });
}
function unforeseen(review, addresses) {
  const seen = new Set(
    review.phases.flatMap(({ changes, held, deferred }) => [...changes, ...held, ...deferred]).map(({ address }) => blockOf(address))
  );
  return addresses.filter((address) => !seen.has(blockOf(address))).map((address) => ({ address, action: "update" }));
}
var explainUncovered = (changes) => notReviewed(`The reviewed plan does not cover:
${indented(changes.map(describeChange))}`);

// src/run/review.ts
function refuse(changes) {
  if (changes.length > 0) throw new RunError(explainUncovered(changes));
}
function checkReviewed({ review, progress }, changes) {
  if (review) refuse(uncovered(review, changes, progress));
}
function checkReviewedAhead({ review, progress }, analysis, owed = []) {
  if (!review) return;
  const sureToChange = analysis.blockers.filter(
    ({ cause, diagnostic }) => (cause === "kind" || cause === "field") && diagnostic.address
  );
  refuse([
    ...uncovered(review, [...believedChanges(analysis), ...owed], progress),
    ...unforeseen(
      review,
      sureToChange.flatMap(({ addresses }) => addresses)
    )
  ]);
}

// src/run/commit.ts
async function applyShown(run, plan2, phase) {
  const { recorder, engine, host } = run;
  const number2 = recorder.phases.length + 1;
  const diff = diffOf(run, plan2);
  const announced = diff.then((text) => recorder.emit({ type: "phase", number: number2, phase, diff: text }));
  if (host.confirm) await announced.then(() => confirm(run, `Apply phase ${number2}?`));
  const slowDeletes = watchSlowDeletes(run);
  const onEvent = (event) => {
    void announced.then(() => recorder.emit(event));
    slowDeletes.hear(event);
  };
  const transcript = await engine.apply(plan2, onEvent).finally(() => Promise.all([announced, slowDeletes.settled()]));
  return { transcript, diff: await diff };
}
async function incurableFailure(run, transcript, errors, phase) {
  const failure = explainErrors("apply-failed", errors, { held: [...phase.held, ...phase.deferred] });
  const deletes = phase.changes.filter((change) => destroys(change) && transcript.failed.has(change.address));
  const stuck = await stuckObjects(run, addressesOf(deletes));
  return new RunError(
    stuck.length > 0 ? { ...failure, message: `${failure.message}
${explainStuck(stuck)}` } : failure
  );
}
async function commit(run, plan2, phase, onDone) {
  const { recorder, progress, host } = run;
  checkReviewed(run, phase.changes);
  const { transcript, diff } = await applyShown(run, plan2, phase);
  const failed = transcript.errors.length > 0;
  const done = phase.changes.filter((change) => !failed || transcript.finished(change));
  const finished = new Set(done);
  const unfinished = phase.changes.filter((change) => !finished.has(change)).map(({ address }) => address);
  recorder.record(failed ? { ...phase, unfinished } : phase, diff);
  for (const change of phase.changes.filter(creates))
    if (finished.has(change) || transcript.failed.has(change.address)) progress.created.add(change.address);
  const progressed = progress.complete(done);
  onDone?.(done);
  if (failed && host.signal.aborted) throw interrupted();
  passOnWarnings(run, transcript.diagnostics);
  const { blockers, incurable } = triage(transcript.diagnostics, "apply");
  if (incurable.length > 0) throw await incurableFailure(run, transcript, incurable, phase);
  return { done, progressed, blockers };
}
async function commitQuietly(run, plan2) {
  const { errors } = await run.engine.apply(plan2);
  if (errors.length > 0)
    throw run.host.signal.aborted ? interrupted() : new RunError(explainErrors("apply-failed", errors));
}

// src/documents/bare-split.ts
var BARE_SPLIT = /\bsplit\(\s*\\?"---/;
var mayHaveBareSplit = (sources) => sources.some(({ files }) => files.some(({ text }) => BARE_SPLIT.test(text)));
function bareSplits(modules) {
  const locations = [...modules].flatMap(({ allBlocks }) => allBlocks).filter(({ text }) => BARE_SPLIT.test(text)).flatMap(
    (block) => expressionsIn(block).flatMap((expression) => expression.calls()).filter(
      ({ name, arguments: [separator] }) => name === "split" && String(separator?.constant()).startsWith("---")
    ).map(({ line }) => block.location.file.endsWith(".json") ? block.location : { ...block.location, line })
  );
  return uniqueBy(locations, at).map((location) => ({
    message: `${at(location)}split("---", ...) also cuts where --- stands inside text, as in a CRD's descriptions or a certificate. Use kubectl_file_documents, or provider::kubernetes::manifest_decode_multi.`,
    location
  }));
}

// src/run/documents.ts
var KUBECTL_BLOCK = /kubectl_(manifest|file_documents|path_documents)/;
var isChecked = ({ settings, root }) => settings.documents !== "off" && root.mentions(KUBECTL_BLOCK);
var instancesAfter = (details) => [
  ...[...details.stored.values()].filter(({ address }) => isData(address) && !details.planned.has(address)),
  ...upcomingInstances(details)
];
async function judge({ settings, root, recorder }, inventory) {
  const { findingsOf } = await import("./documents-YGQBXH6O.js");
  const mode = settings.documents === "warn" ? "warn" : "error";
  const configuration = await root.configuration();
  const { errors, warnings } = findingsOf(inventory, configuration, mode, settings.allowDroppedDocuments);
  for (const warning of warnings) recorder.warn(warning);
  if (errors.length === 0) return;
  const lines = [
    ...errors.map(({ message }) => message),
    "To go on as it is, list the address in allow-dropped-documents."
  ];
  throw new RunError({ reason: "documents-dropped", message: lines.join("\n"), location: errors[0]?.location });
}
async function check(run, all, complete) {
  const { countsOf, hasFindings, readPathFiles, takeInventory } = await import("./documents-YGQBXH6O.js");
  const instances = complete ? all : all.filter(({ address }) => hasBody(address));
  const inventory = takeInventory(instances, await readPathFiles(instances, run.settings.workingDirectory));
  run.recorder.documents = countsOf(inventory);
  if (hasFindings(inventory)) await judge(run, inventory);
  return inventory;
}
async function sayTotals({ recorder, settings }, inventory) {
  const { declared, applied } = (await import("./documents-YGQBXH6O.js")).totalsOf(inventory);
  const verb = settings.command === "plan" ? "to apply" : "applied";
  if (declared > 0) recorder.note(`Documents: ${declared} declared, ${applied} ${verb}`);
}
async function warnOfBareSplits({ settings, root, recorder }) {
  if (settings.documents === "off" || !mayHaveBareSplit(root.sources())) return;
  for (const notice of bareSplits((await root.configuration()).modules.values())) recorder.warn(notice);
}
async function checkPlannedDocuments(run, details) {
  if (isChecked(run)) await check(run, instancesAfter(await details()), false);
}
async function checkFinalDocuments(run) {
  if (!isChecked(run)) return;
  const instances = instancesAfter(await run.root.details());
  const known = instances.every(({ address, values }) => !hasBody(address) || "yaml_body" in values);
  await sayTotals(run, await check(run, instances, known && run.settings.targets.length === 0));
}
async function checkPhaseDocuments(run, done) {
  const bodies = new Set(addressesOf(done).filter(hasBody));
  if (bodies.size === 0 || !isChecked(run)) return;
  const instances = (await run.engine.state()).filter(({ address }) => bodies.has(address));
  await check(run, instances, false);
}
async function checkAppliedDocuments(run) {
  if (!isChecked(run)) return;
  const [state, { planned: planned2 }] = await Promise.all([run.engine.state(), run.root.details()]);
  const unbounded = run.settings.targets.length === 0;
  const instances = state.filter(({ address }) => unbounded || planned2.has(address));
  await sayTotals(run, await check(run, instances, unbounded));
}

// src/phases/safety/repeats.ts
var replacedAgain = (changes, applied) => changes.filter(({ address, action, reason }) => action === "replace" && reason !== "tainted" && applied.has(address));
function withoutRepeats(resources, changes, applied) {
  const volatile = changes.filter(({ address }) => applied.has(address) && metaOf(resources, address).volatile).map(({ address }) => blockOf(address));
  const affected = /* @__PURE__ */ new Set([...volatile, ...resources.graph.downstream(volatile)]);
  const repeats = new Set(
    changes.filter(
      ({ address, reason }) => applied.has(address) && affected.has(blockOf(address)) && reason !== "tainted"
    )
  );
  const rest = changes.filter((change) => !repeats.has(change));
  const pulledIn = resources.graph.upstream(rest.map(({ address }) => blockOf(address)));
  const spared = replacedAgain([...repeats], applied).some(
    ({ address }) => metaOf(resources, address).hasProvisioner && !pulledIn.has(blockOf(address))
  );
  const replaces = rest.some(({ action, reason }) => action === "replace" && reason !== "tainted");
  return spared && !replaces ? rest : void 0;
}

// src/run/poll.ts
var POLL_MS2 = 200;
var CONFIRMATIONS = 3;
var SETTLE_MS = 1e3;
var NAMES_EVERY_MS = 3e3;
var TROUBLE_MS = 1e4;
function sayUnavailable({ recorder }, { trouble }) {
  const message = `Discovery cannot be checked: ${trouble?.message}. The run waits by planning again instead. The kubeconfig option can say where to check.`;
  recorder.warn({ message }, "discovery");
}
async function confirmedServed(run, sightings) {
  const served = servedIn(sightings);
  const repeats = await Promise.all(Array.from({ length: CONFIRMATIONS - 1 }, () => queryDiscovery(run, served)));
  const confirmations = repeats.map((repeat) => new Set(servedIn(repeat)));
  return served.filter((blocker) => confirmations.every((confirmed) => confirmed.has(blocker)));
}
async function poll(run, watch, deadline, announce) {
  const wanted = watch.blockers.filter(awaitsKind).length;
  let answeredAt = performance.now();
  let namesCheckedAt = answeredAt - NAMES_EVERY_MS / 2;
  let settling = { count: 0, until: 0 };
  for (; ; ) {
    const startedAt = performance.now();
    const sightings = await queryDiscovery(run, watch.blockers);
    rejectHopeless(run, watch, sightings);
    const served = await confirmedServed(run, sightings);
    const now = performance.now();
    if (served.length > settling.count) settling = { count: served.length, until: now + SETTLE_MS };
    if (served.length === wanted || served.length > 0 && now >= settling.until) return served;
    const troubled = sightings.find(({ trouble }) => trouble);
    if (!troubled) answeredAt = now;
    else if (!(troubled.trouble instanceof TransientApiError) || now - answeredAt > TROUBLE_MS || now >= deadline) {
      sayUnavailable(run, troubled);
      return void 0;
    }
    if (now >= deadline) return served;
    if (now - namesCheckedAt >= NAMES_EVERY_MS && !troubled) {
      await rejectRefusedNames(watch, sightings);
      namesCheckedAt = now;
    }
    announce();
    await pause(Math.min(deadline - now, Math.max(POLL_MS2, Math.min(now - startedAt, 1e3))), run.host.signal);
  }
}

// src/run/wait.ts
var REMINDER_MS = 3e4;
var backoffMs = (attempt) => Math.min(15e3, 500 * 2 ** attempt);
var subjectOf = (blockers) => inline(unique(blockers.map(describeLack)), 3);
function announcer({ recorder, progress, settings }, subject) {
  let saidAt;
  return () => {
    if (saidAt !== void 0 && performance.now() - saidAt < REMINDER_MS) return;
    const waited = progress.waitedMs() < 1e3 ? "up to" : `${duration(progress.waitedMs() / 1e3)} of`;
    recorder.note(`Waiting for ${subject} (${waited} ${duration(settings.waitTimeoutMs / 1e3)})`);
    saidAt = performance.now();
  };
}
function recordWait({ recorder }, subject, seconds) {
  const afterPhase = recorder.phases.length;
  const earlier = recorder.waits.at(-1)?.afterPhase === afterPhase ? recorder.waits.pop() : void 0;
  recorder.waits.push({ afterPhase, subject, seconds: Math.round(((earlier?.seconds ?? 0) + seconds) * 10) / 10 });
}
async function waitFor(run, watch, untilMs) {
  const { progress, recorder, host } = run;
  const startedAt = performance.now();
  const deadline = startedAt + untilMs - progress.waitedMs();
  const backoffEnd = Math.min(deadline, startedAt + backoffMs(progress.backoffs));
  const subject = subjectOf(watch.blockers);
  const announce = announcer(run, subject);
  const observable = watch.blockers.every(awaitsKind);
  const served = watch.blockers.some(awaitsKind) ? await poll(run, watch, observable ? deadline : backoffEnd, announce) : void 0;
  const types = unique((served ?? []).filter(awaitsKind).map(({ type }) => describeType(type)));
  const isNews = types.some((type) => !progress.served.has(type));
  const claim = `${inline(types, 3)} ${types.length === 1 ? "is" : "are"} served`;
  if (isNews) recorder.note(`Discovery: ${claim} after ${duration(progress.waitedMs() / 1e3)}`);
  for (const type of types) progress.served.add(type);
  const missing = observable && served?.length === 0;
  if (!isNews && !missing) {
    progress.backoffs++;
    announce();
    await pause(backoffEnd - performance.now(), host.signal);
  }
  recordWait(run, subject, (performance.now() - startedAt) / 1e3);
  return missing ? "missing" : "retry";
}

// src/run/setbacks.ts
var MOST_RETRIES_WHEN_SERVED = 4;
var watchOf2 = (blockers, resources) => ({
  blockers,
  resources,
  stage: "apply",
  declared: []
});
async function noteSetbacks(run, { blockers, progressed }) {
  const { progress, recorder, settings, root } = run;
  const expired = blockers.some(({ cause }) => cause === "token");
  const outOfTime = progress.waitedMs() >= settings.waitTimeoutMs;
  if (expired && progress.tokenRenewed || outOfTime && progress.retries > 0)
    throw await givingUp(run, watchOf2(blockers, await root.resources()));
  progress.retries++;
  progress.tokenRenewed ||= expired;
  for (const blocker of merged(blockers))
    recorder.note(`${inline(unique(blocker.addresses)) || "The apply"} failed for lack of ${describeLack(blocker)}`);
  return blockers.filter(({ cause }) => cause !== "token" && !(cause === "namespace" && progressed));
}
async function waitOutSetbacks(run, committed) {
  const { progress, settings, root } = run;
  const blockers = await noteSetbacks(run, committed);
  if (blockers.length === 0) return;
  const watch = watchOf2(blockers, await root.resources());
  const untilMs = patienceMs(blockers, progress.applied.size > 0, settings.waitTimeoutMs);
  const servedAllAlong = progress.retries > MOST_RETRIES_WHEN_SERVED && blockers.every((blocker) => progress.served.has(describeLack(blocker)));
  if (servedAllAlong || progress.waitedMs() >= untilMs || await waitFor(run, watch, untilMs) === "missing")
    throw await givingUp(run, watch);
}

// src/run/finish.ts
async function warnOfRepeats({ progress, root, recorder }, changes) {
  for (const { address } of replacedAgain(changes, progress.applied)) {
    const { hasProvisioner, location } = metaOf(await root.resources(), address);
    const message = `${at(location)}${address} differs again, and what is left depends on it, so its provisioners run a second time.`;
    if (hasProvisioner) recorder.warn({ message, location });
  }
}
async function planOrFail({ engine }, request) {
  const plan2 = await engine.plan(request);
  if (plan2.errors.length > 0) throw new RunError(explainErrors("plan-failed", plan2.errors));
  return plan2;
}
async function commitLast(run, plan2) {
  const { changes } = plan2.transcript;
  await warnOfRepeats(run, changes);
  return commit(run, plan2, { changes, held: [], deferred: [] }, (done) => {
    for (const { address } of untriggered(changes, done)) run.progress.owe(address);
  });
}
async function commitRest(run, whole, rest) {
  const { targets: bounds } = run.settings;
  const targets = collapse(addressesOf(rest), whole.transcript.changes, (resource) => withinTargets(bounds, resource));
  const committed = rest.length > 0 ? await commitLast(run, await planOrFail(run, { mode: "normal", targets })) : void 0;
  if (!committed?.blockers.length)
    await commitQuietly(run, await planOrFail(run, { mode: "refresh-only", targets: bounds }));
  return committed;
}
async function finish(run, plan2) {
  const { progress, root } = run;
  const { changes, outputsChange } = plan2.transcript;
  if (changes.length === 0 && !outputsChange) {
    await checkFinalDocuments(run);
    if (await refreshesState(plan2.file)) await commitQuietly(run, plan2);
    return true;
  }
  await checkPlannedDocuments(run, root.details);
  const repeats = replacedAgain(changes, progress.applied).length > 0;
  const rest = repeats ? withoutRepeats(await root.resources(), changes, progress.applied) : void 0;
  const committed = await (rest ? commitRest(run, plan2, rest) : commitLast(run, plan2));
  if (!committed?.blockers.length) {
    await checkAppliedDocuments(run);
    return true;
  }
  const known = await root.known();
  for (const { address } of committed.done) if (bringsKinds(known, address)) progress.installed.add(address);
  progress.applyBlockers = [];
  await waitOutSetbacks(run, committed);
  return false;
}

// src/explain/violations.ts
function reasonFor2({ why, other }) {
  const reasons = {
    needed: "the phase needs it",
    dependent: `it depends on ${other}, which the phase changes`,
    name: `it holds the name that ${other} creates`,
    "hidden-name": `it holds the name that ${other} creates, and cannot be planned yet`,
    order: "it inherits create_before_destroy from a resource that cannot be planned yet, and would be deleted first"
  };
  return reasons[why];
}
function explainViolations(violations, blockers, resources) {
  const locationOf2 = ({ change }) => metaOf(resources, change.address).location;
  const having = (...whys) => unique(violations.filter(({ why }) => whys.includes(why)).map(({ change }) => change.address));
  const [allowable, hidden, reordered] = [having("needed", "dependent", "name"), having("hidden-name"), having("order")];
  const lines = [
    `The plan is blocked by the lack of ${inline(unique(blockers.map(describeLack)))}. The phase that would cure this must destroy something before the whole plan can be seen:`,
    indented(
      violations.map(
        (each2) => `${at(locationOf2(each2))}${each2.change.action} ${each2.change.address}: ${reasonFor2(each2)}`
      )
    ),
    allowable.length > 0 && `If that is meant, run again with these in allow-early-destroy:
${indented(allowable)}`,
    violations.some(({ why }) => why === "name" || why === "hidden-name") && "If an object only has a new address, a moved block keeps it.",
    hidden.length > 0 && `Or remove ${inline(hidden)} in a run of its own first.`,
    reordered.length > 0 && `Set create_before_destroy on ${inline(reordered)} itself, or make that change in a run of its own.`
  ];
  return {
    reason: "early-destroy",
    message: lines.filter(Boolean).join("\n"),
    location: violations.map(locationOf2).find(Boolean)
  };
}

// src/phases/safety/guard.ts
function isForeseen({ changes }, planned2) {
  const known = new Set(changes.map(describeChange));
  return planned2.every((change) => change.action !== "replace" && known.has(describeChange(change)));
}
function informedBy(analysis, planned2, planValues) {
  const taken = new Set(addressesOf(planned2));
  return analysisOf({
    ...analysis,
    changes: [...planned2, ...analysis.changes.filter(({ address }) => !taken.has(address))],
    planValues: { ...analysis.planValues, planned: new Map([...planValues.planned, ...analysis.planValues.planned]) }
  });
}
function guard(analysis, planned2, planValues) {
  const constraints = new PhaseConstraints(analysis);
  const reordered = planned2.filter(
    ({ address }) => analysis.planValues.planned.get(address)?.createsFirst && planValues.planned.get(address)?.createsFirst === false && !holdsNothing(analysis, address)
  );
  const violations = [
    ...constraints.violations(planned2),
    ...reordered.map((change) => ({ change, why: "order" }))
  ];
  if (violations.length > 0) return { kind: "refuse", violations };
  const fresh = planned2.some(({ address }) => !analysis.attempted.has(address));
  if (!fresh || planned2.some(({ address }) => hasPendingProviderConfig(analysis, address))) return { kind: "useless" };
  const taken = new Set(addressesOf(planned2));
  const missing = constraints.closure(planned2).filter(({ address, action }) => action === "delete" && !taken.has(address));
  return missing.length > 0 ? { kind: "extend", targets: targetsFor(analysis, missing) } : { kind: "safe" };
}

// src/phases/blockers/moves.ts
function excludedMoves(errors) {
  const error = errors.find(({ summary: summary2 }) => /^Moved resource instances excluded by targeting/.test(summary2));
  if (!error) return void 0;
  return [...error.detail.matchAll(/^\s*-target=(["'])(.*)\1$/gm)].map(
    ([, quote, text = ""]) => quote === '"' ? text.replace(/\\(["\\])/g, "$1") : text
  );
}

// src/run/moves.ts
async function recordMoves(run, ends, targets, distrusted) {
  const plan2 = await run.engine.plan({ mode: "refresh-only", targets: [...ends, ...targets] });
  const dropped = plan2.transcript.vanished.filter(distrusted);
  if (plan2.errors.length > 0 || dropped.length > 0) {
    const cause = dropped.length > 0 ? `Doing so would drop ${inline(dropped)} from state.` : indented(plan2.errors.map(describeDiagnostic), 5);
    const message = `Pending moves must be recorded before a phase can be planned, and that failed.
${cause}
Apply the moved blocks in a run of their own first, without the change that blocks the plan.`;
    throw new RunError({ reason: "plan-failed", message });
  }
  await confirm(run, `Record the pending moves of ${inline(ends)} in state?`);
  await commitQuietly(run, plan2);
  run.recorder.movedState = true;
  run.recorder.note(`Recorded the pending moves of ${inline(ends)}`);
}
async function planTargeted(run, request, distrusted = () => false) {
  const plan2 = await run.engine.plan(request);
  const ends = excludedMoves(plan2.errors);
  if (!ends) return plan2;
  if (run.settings.command === "plan") return void 0;
  await recordMoves(run, ends, request.targets, distrusted);
  return run.engine.plan(request);
}

// src/run/plan-phase.ts
var refusal = ({ blockers, resources }, violations) => new RunError(explainViolations(violations, blockers, resources));
var clearOf = (targets, blockers) => targets.filter((target) => !blockers.some(({ addresses }) => addresses.some((address) => covers(target, address))));
async function siblingTargets(run, analysis, calls) {
  const instances = [];
  for (const call of calls) instances.push(...await moduleInstances(run, call));
  return clearOf(instances, analysis.blockers).filter((instance) => withinTargets(analysis.targets, instance));
}
function planned(analysis, changes, plan2) {
  const owed = pendingReplacements(analysis, changes);
  return { phase: describePhase(analysis, changes, owed), analysis, plan: plan2, owed };
}
async function planPhase(run, analysis, proposal, early) {
  const distrusted = (address) => hasPendingProviderConfig(analysis, address);
  let ready = await early?.(proposal.changes);
  let targets = proposal.siblingsOf ? await siblingTargets(run, analysis, proposal.siblingsOf) : proposal.targets;
  const added = /* @__PURE__ */ new Set();
  while (targets.length > 0) {
    const plan2 = ready ?? await planTargeted(run, { mode: "normal", targets, replace: [...run.progress.replace] }, distrusted);
    ready = void 0;
    if (!plan2) return planned(analysis, proposal.changes);
    const { changes, diagnostics } = plan2.transcript;
    if (plan2.errors.length > 0) {
      const { blockers, incurable } = triage(diagnostics, "plan");
      if (incurable.length > 0) throw new RunError(explainErrors("plan-failed", incurable));
      const rest = clearOf(targets, blockers);
      targets = rest.length < targets.length ? rest : [];
      continue;
    }
    const foreseen = isForeseen(analysis, changes);
    const details = foreseen ? NO_VALUES : await plan2.details();
    const informed = foreseen ? analysis : informedBy(analysis, changes, details);
    const verdict = guard(informed, changes, details);
    if (verdict.kind === "refuse") throw refusal(informed, verdict.violations);
    if (verdict.kind === "safe") {
      if (!foreseen) await checkPlannedDocuments(run, plan2.details);
      return planned(informed, changes, plan2);
    }
    const more = verdict.kind === "extend" ? verdict.targets.filter((target) => !added.has(target)) : [];
    for (const target of more) added.add(target);
    targets = more.length > 0 ? [...targets, ...more] : [];
  }
  run.progress.giveUpOn([...proposal.changes.map(({ address }) => address), ...proposal.siblingsOf ?? []]);
  return void 0;
}

// src/run/apply-phase.ts
async function awaitDiscovery(run, before, done) {
  const { progress, settings } = run;
  const watch = watchOf(before);
  const onlyKinds = watch.blockers.length === before.blockers.length && watch.blockers.every(awaitsKind);
  if (!onlyKinds || !done.some(({ address }) => progress.installed.has(address))) return;
  const after = analysisOf({ ...before, attempted: progress.attempted, installed: progress.installed });
  await waitFor(run, watch, nextChanceMs(after, 1, settings.waitTimeoutMs));
}
async function applyPhase(run, blocked, proposal, early) {
  const { progress } = run;
  const planned2 = await planPhase(run, blocked, proposal, early);
  if (!planned2?.plan) return;
  const { phase, analysis, plan: plan2, owed } = planned2;
  checkReviewedAhead(run, analysis, owed);
  await warnOfRepeats(run, phase.changes);
  const committed = await commit(run, plan2, phase, (done) => {
    for (const { address } of done) if (bringsKinds(analysis, address)) progress.installed.add(address);
    for (const { address } of pendingReplacements(analysis, done)) progress.owe(address);
  });
  await checkPhaseDocuments(run, committed.done);
  if (committed.blockers.length > 0) progress.applyBlockers = await noteSetbacks(run, committed);
  else {
    progress.applyBlockers = [];
    await awaitDiscovery(run, analysis, committed.done);
  }
}

// src/run/head-start.ts
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";
var setOf = (changes) => new Set(addressesOf(changes));
function headStart({ engine, progress, root }, whole) {
  const foregone = progress.attempted.size === 0 && foregoneTargets(whole.transcript.changes, whole.errors);
  if (!foregone) return void 0;
  const isReferredTo = (address) => root.mentions(new RegExp(`\\b${blockOf(address).split(".").slice(-2).join("\\.")}\\b`));
  const targets = foregone.filter((address) => !isNamespaceResource(address) || isReferredTo(address));
  const begun = engine.plan({ ...whole.request, targets }).catch(() => void 0);
  return async (chosen) => {
    const plan2 = await begun;
    const fits2 = plan2?.errors.length === 0 && isDeepStrictEqual3(setOf(plan2.transcript.changes), setOf(chosen));
    return fits2 ? plan2 : void 0;
  };
}

// src/run/whole-plan.ts
async function planEverything(run) {
  const plan2 = await run.root.planWhole({
    mode: "normal",
    targets: run.settings.targets,
    replace: [...run.progress.replace]
  });
  passOnWarnings(run, plan2.transcript.diagnostics);
  return plan2;
}
async function vet(run, analysis) {
  const watch = watchOf(analysis);
  const keys = unknowable(analysis);
  if (keys.length > 0) throw await givingUpOn(run, analysis, keys);
  await checkPlannedDocuments(run, run.root.details);
  rejectHopeless(run, watch, await queryDiscovery(run, watch.blockers));
  checkReviewedAhead(run, analysis);
}

// src/run/apply.ts
async function apply(run) {
  const { progress, settings } = run;
  await warnOfBareSplits(run);
  for (; ; ) {
    const plan2 = await planEverything(run);
    const early = headStart(run, plan2);
    const analysis = await blockage(run, plan2);
    if (!analysis) {
      if (await finish(run, plan2)) return;
      continue;
    }
    await vet(run, analysis);
    const step = decide(analysis, { waitedMs: progress.waitedMs(), timeoutMs: settings.waitTimeoutMs });
    switch (step.kind) {
      case "phase":
        await applyPhase(run, analysis, step.proposal, early);
        break;
      case "wait":
        if (await waitFor(run, watchOf(analysis), step.untilMs) === "retry") progress.applyBlockers = [];
        break;
      case "refuse":
        throw refusal(analysis, step.violations);
      case "give-up":
        throw await givingUpOn(run, analysis);
    }
  }
}

// src/phases/safety/teardown.ts
var storedObject = ({ planned: planned2, stored }, address) => managedObject(address, planned2.get(address)?.before ?? stored.get(address)?.values);
function destroyFirst({ resources, planValues }, changes) {
  const addresses = changes.filter(({ action }) => action === "delete").map(({ address }) => address);
  const custom2 = addresses.filter((address) => {
    const object2 = storedObject(planValues, address);
    return object2 !== void 0 && !isBuiltIn(object2);
  });
  const operators = addresses.filter((address) => {
    const object2 = storedObject(planValues, address);
    return typeOf(address) === "helm_release" || isCrd(object2) || object2?.kind === "Deployment";
  });
  const beneathOperators = resources.graph.upstream(operators.map(blockOf));
  const outermost = custom2.filter((address) => !beneathOperators.has(blockOf(address)));
  const first = outermost.length > 0 ? outermost : custom2;
  return first.length < addresses.length ? first : [];
}

// src/run/destroy-plan.ts
var OF_UNCREATED = ["kind", "keys", "field"];
async function destroyFailure(run, plan2) {
  const ofState = ({ cause }) => cause === "stale" || cause === "conversion";
  if (!triage(plan2.transcript.diagnostics, "plan").blockers.some(ofState))
    return new RunError(explainErrors("plan-failed", plan2.errors));
  const watch = watchOf(await assess(run, plan2));
  return givingUp(run, { ...watch, blockers: watch.blockers.filter(ofState) });
}
function blockedByUncreated({ transcript }) {
  const { blockers, incurable } = triage(transcript.diagnostics, "plan");
  return incurable.length === 0 && blockers.length > 0 && blockers.every(({ cause }) => OF_UNCREATED.includes(cause));
}
async function planWholeDestroy(run) {
  const {
    root,
    engine,
    settings: { targets }
  } = run;
  let plan2 = await root.planWhole({ mode: "destroy", targets });
  passOnWarnings(run, plan2.transcript.diagnostics);
  if (blockedByUncreated(plan2) && targets.length === 0) {
    const stored = addressesOf(await engine.state()).filter((address) => !isData(address));
    plan2 = await root.planWhole({ mode: "destroy", targets: unique(stored.map(resourceOf)) });
  }
  if (blockedByUncreated(plan2)) plan2 = await root.planWhole({ mode: "destroy", targets, refresh: false });
  if (plan2.errors.length > 0) throw await destroyFailure(run, plan2);
  return plan2;
}

// src/run/plan.ts
function showPreview2({ recorder }, phase, diff) {
  recorder.record(phase, diff);
  recorder.emit({ type: "phase", number: 1, phase, diff });
}
async function firstPhase(run, analysis, early) {
  const step = preview(analysis);
  if (step.kind === "refuse") throw refusal(analysis, step.violations);
  if (step.kind === "give-up") throw await givingUpOn(run, analysis);
  return await planPhase(run, analysis, step.proposal, early) ?? firstPhase(run, analysisOf({ ...analysis, attempted: run.progress.attempted }));
}
async function plan(run) {
  await warnOfBareSplits(run);
  const whole = await planEverything(run);
  const { changes, outputsChange } = whole.transcript;
  const early = headStart(run, whole);
  const blocked = await blockage(run, whole);
  if (!blocked) {
    const changed = changes.length > 0 || outputsChange;
    const [diff] = await Promise.all([changed ? diffOf(run, whole) : "", checkFinalDocuments(run)]);
    if (changed) showPreview2(run, { changes, held: [], deferred: [] }, diff);
    return;
  }
  await vet(run, blocked);
  const [{ phase, plan: targeted }, wholeDiff] = await Promise.all([
    firstPhase(run, blocked, early),
    diffOf(run, whole)
  ]);
  const shown = new Set(addressesOf(changes));
  const revealed = targeted && phase.changes.some(({ address }) => !shown.has(address)) ? await diffOf(run, targeted) : "";
  const doubtful = changes.some(({ address }) => hasPendingProviderConfig(blocked, address));
  const caution = doubtful ? "What this diff says of a deferred resource may be false: its provider is not configured yet." : "";
  showPreview2(run, phase, [caution, revealed, changes.length > 0 ? wholeDiff : ""].filter(Boolean).join("\n"));
}

// src/run/destroy.ts
async function nextPhase(run, whole) {
  const { root, settings } = run;
  const all = whole.transcript.changes;
  const manifests = all.some(({ address }) => isManifest(address));
  const first = manifests ? destroyFirst(await root.known(), all) : [];
  if (first.length === 0) return { phase: { changes: all, held: [], deferred: [] }, plan: whole };
  const targets = collapse(first, all, (resource) => withinTargets(settings.targets, resource));
  const plan2 = await planTargeted(run, { ...whole.request, targets });
  if (plan2 && plan2.errors.length > 0) throw await destroyFailure(run, plan2);
  const taken = new Set(plan2 ? addressesOf(plan2.transcript.changes) : first);
  const changes = plan2?.transcript.changes ?? all.filter(({ address }) => taken.has(address));
  if (changes.length === 0) return { phase: { changes: all, held: [], deferred: [] }, plan: whole };
  return { phase: { changes, held: all.filter(({ address }) => !taken.has(address)), deferred: [] }, plan: plan2 };
}
var isEmpty = ({ transcript }) => transcript.changes.length === 0 && !transcript.outputsChange;
async function planDestroy(run) {
  const whole = await planWholeDestroy(run);
  if (isEmpty(whole)) return;
  const [{ phase }, diff] = await Promise.all([nextPhase(run, whole), diffOf(run, whole)]);
  showPreview2(run, phase, diff);
}
async function destroy(run) {
  for (; ; ) {
    const whole = await planWholeDestroy(run);
    if (isEmpty(whole)) return await refreshesState(whole.file) ? commitQuietly(run, whole) : void 0;
    checkReviewed(run, whole.transcript.changes);
    const { phase, plan: plan2 = whole } = await nextPhase(run, whole);
    const committed = await commit(run, plan2, phase);
    if (committed.blockers.length > 0) await waitOutSetbacks(run, committed);
    else if (plan2 === whole) return;
    else await waitUntilGone(run, addressesOf(phase.changes).filter(isManifest));
  }
}

// src/run/prepare.ts
import fs9 from "node:fs";

// src/terraform/identity.ts
var TITLES = { terraform: "Terraform", tofu: "OpenTofu" };
function parseIdentity(output) {
  const [, title, version] = /^(Terraform|OpenTofu) v(\d+\.\d+\.\S+)/m.exec(output) ?? [];
  return version ? { name: title === "OpenTofu" ? "tofu" : "terraform", version } : void 0;
}
function since({ name, version }, minors) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  const needed = minors[name];
  return needed !== void 0 && (major > 1 || major === 1 && minor >= needed);
}

// src/terraform/arguments.ts
var each = (flag, values) => values.map((value) => `-${flag}=${value}`);
var Arguments = class {
  #settings;
  #inherited;
  #engine;
  constructor(settings, inherited, engine) {
    this.#settings = settings;
    this.#inherited = inherited;
    this.#engine = engine;
  }
  get #variables() {
    return [
      ...this.#inherited.variables,
      ...each("var-file", this.#settings.varFiles),
      ...each("var", this.#settings.vars)
    ];
  }
  /** OpenTofu lets backends, module sources and encryption use variables, so every command needs them. */
  get #earlyVariables() {
    return since(this.#engine, { tofu: 8 }) ? this.#variables : [];
  }
  get #locking() {
    const { lock, lockTimeoutMs } = this.#settings;
    return [
      ...lock ? [] : ["-lock=false"],
      ...lockTimeoutMs === void 0 ? [] : [`-lock-timeout=${lockTimeoutMs}ms`]
    ];
  }
  get #operation() {
    const { parallelism } = this.#settings;
    return ["-json", "-input=false", ...this.#locking, ...parallelism ? [`-parallelism=${parallelism}`] : []];
  }
  init() {
    const variables = since(this.#engine, { tofu: 8, terraform: 15 }) ? this.#variables : [];
    const backend = each("backend-config", this.#settings.backendConfig);
    return ["init", ...this.#inherited.init, "-input=false", "-no-color", ...this.#locking, ...backend, ...variables];
  }
  selectWorkspace(name, create) {
    return ["workspace", "select", "-no-color", ...create ? ["-or-create"] : [], ...this.#earlyVariables, name];
  }
  plan({ mode, targets, replace = [], refresh }, file) {
    const inherited = this.#inherited.plan.filter((flag) => mode !== "refresh-only" || !/^--?refresh\b/.test(flag));
    return [
      "plan",
      ...inherited,
      ...this.#operation,
      `-out=${file}`,
      ...mode === "normal" ? [] : [`-${mode}`],
      ...refresh === false ? ["-refresh=false"] : [],
      ...this.#variables,
      ...each("target", targets),
      ...each("replace", replace)
    ];
  }
  /** Ephemeral variables are not in a saved plan. Engines from before they existed refuse any variable here. */
  apply(file) {
    const variables = since(this.#engine, { terraform: 10, tofu: 11 }) ? this.#variables : [];
    return ["apply", ...this.#inherited.apply, ...this.#operation, ...variables, file];
  }
  show(format, file) {
    return ["show", format, ...this.#earlyVariables, file];
  }
  /** The default graph of newer Terraform leaves out providers. */
  graph() {
    return ["graph", "-type=plan", ...this.#earlyVariables];
  }
  console() {
    return ["console", "-no-color", ...this.#variables];
  }
  statePull() {
    return ["state", "pull", ...this.#earlyVariables];
  }
  output() {
    return ["output", "-json", ...this.#earlyVariables];
  }
};
var WINDOWS_LIMIT = 32e3;
var POSIX_LIMIT = 9e5;
function checkLength(words, platform) {
  const length = words.reduce((sum, word) => sum + word.length + 3 + word.split('"').length - 1, 0);
  const limit = platform === "win32" ? WINDOWS_LIMIT : POSIX_LIMIT;
  if (length <= limit) return;
  const targets = words.filter((word) => word.startsWith("-target=")).length;
  throw new RunError({
    reason: "plan-failed",
    message: `The engine's command line would be ${length} characters long, with ${targets} targets, and this system allows ${limit}.
Move long var values to a var-file, or apply a part of the configuration first with the target option.`
  });
}

// src/terraform/engine.ts
import { existsSync } from "node:fs";
import path4 from "node:path";

// src/terraform/json-filter.ts
var STRUCTURE = /["{}[\]]/g;
var MemberDropper = class {
  #before;
  #depth = 0;
  #inString = false;
  #escaped = false;
  #dropping = false;
  /** The end of the text so far, which shows what key a value has. */
  #tail = "";
  constructor(key) {
    this.#before = `"${key}":`;
  }
  /** What is kept of the next piece of the text. */
  keep(chunk) {
    let kept = "";
    let start = 0;
    for (let at2 = this.#nextBracket(chunk, 0); at2 >= 0; at2 = this.#nextBracket(chunk, at2 + 1)) {
      const opens2 = chunk[at2] === "{" || chunk[at2] === "[";
      this.#depth += opens2 ? 1 : -1;
      if (opens2 && this.#depth === 2 && (this.#tail + chunk.slice(0, at2)).endsWith(this.#before)) {
        kept += chunk.slice(start, at2 + 1);
        this.#dropping = true;
      } else if (this.#dropping && this.#depth === 1) {
        start = at2;
        this.#dropping = false;
      }
    }
    this.#tail = (this.#tail + chunk.slice(-this.#before.length)).slice(-this.#before.length);
    return this.#dropping ? kept : kept + chunk.slice(start);
  }
  /** The position of the next bracket that is outside any string, or -1. */
  #nextBracket(chunk, from) {
    for (let at2 = from; at2 < chunk.length; ) {
      if (this.#inString) {
        at2 = this.#pastQuote(chunk, at2);
        continue;
      }
      STRUCTURE.lastIndex = at2;
      if (!STRUCTURE.test(chunk)) break;
      at2 = STRUCTURE.lastIndex;
      if (chunk[at2 - 1] !== '"') return at2 - 1;
      this.#inString = true;
    }
    return -1;
  }
  /** Within a string, moves past the next quote or to the end. An odd run of backslashes escapes what follows it. */
  #pastQuote(chunk, from) {
    const start = this.#escaped ? from + 1 : from;
    const quote = chunk.indexOf('"', start);
    const end = quote < 0 ? chunk.length : quote;
    let backslashes = 0;
    while (end - backslashes > start && chunk[end - backslashes - 1] === "\\") backslashes++;
    this.#escaped = quote < 0 && backslashes % 2 === 1;
    this.#inString = quote < 0 || backslashes % 2 === 1;
    return end + 1;
  }
};

// src/terraform/stream.ts
var Resource = object({ addr: string() });
var ChangeLine = object({
  type: picklist(["planned_change", "resource_drift"]),
  change: object({ resource: Resource, action: string(), reason: optional(string()) })
});
var HookLine = object({
  type: picklist(["apply_start", "apply_progress", "apply_complete", "apply_errored"]),
  "@timestamp": string(),
  hook: object({ resource: Resource, action: string() })
});
var DiagnosticLine = object({
  type: literal("diagnostic"),
  diagnostic: object({
    severity: picklist(["error", "warning"]),
    summary: string(),
    detail: optional(string(), ""),
    address: optional(string()),
    range: optional(object({ filename: string(), start: object({ line: number() }) }))
  })
});
var Line = variant("type", [
  ChangeLine,
  HookLine,
  DiagnosticLine,
  object({
    type: literal("provision_progress"),
    hook: object({ resource: Resource, output: optional(string(), "") })
  }),
  object({ type: literal("outputs"), outputs: record(string(), object({ action: optional(string()) })) })
]);
var REFRESH = /"type":"refresh_(start|complete)"}$/;
var REMOTE_RUN = /Running (plan|apply) in |Preparing the remote (plan|apply)|Saving a generated plan is currently not supported/;
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}
var Transcript = class {
  changes = [];
  /** Instances that state holds and the provider reports as gone. */
  vanished = [];
  diagnostics = [];
  /** For each address, the steps of an apply that completed: create, update, delete or read. */
  completed = /* @__PURE__ */ new Map();
  failed = /* @__PURE__ */ new Set();
  outputsChange = false;
  remote = false;
  #startedAt = /* @__PURE__ */ new Map();
  get errors() {
    return this.diagnostics.filter(({ severity }) => severity === "error");
  }
  /** Takes in one line, and returns the event that it amounts to, if any. Lines of other types are skipped. */
  read(text) {
    if (REFRESH.test(text)) return void 0;
    const parsed = safeParse(Line, parseJson(text));
    if (!parsed.success || parsed.output.type === "diagnostic") this.remote ||= REMOTE_RUN.test(text);
    if (!parsed.success) return void 0;
    const line = parsed.output;
    switch (line.type) {
      case "planned_change":
      case "resource_drift":
        this.#readChange(line);
        return void 0;
      case "diagnostic":
        this.#readDiagnostic(line);
        return void 0;
      case "outputs":
        this.outputsChange = Object.values(line.outputs).some(({ action }) => action && action !== "noop");
        return void 0;
      case "provision_progress":
        return { type: "provisioner", address: line.hook.resource.addr, text: line.hook.output };
      default:
        return this.#readHook(line);
    }
  }
  #readChange({ type, change: { resource, action, reason } }) {
    if (type === "resource_drift") {
      if (action === "delete") this.vanished.push(resource.addr);
    } else if (action !== "noop" && action !== "read") {
      this.changes.push({ address: resource.addr, action, ...reason && { reason } });
    }
  }
  #readDiagnostic({ diagnostic: { range, ...rest } }) {
    const location = range && { file: range.filename.replaceAll("\\", "/"), line: range.start.line };
    this.diagnostics.push({ ...rest, location });
  }
  #readHook({ type, hook, "@timestamp": timestamp }) {
    const { action, resource } = hook;
    const address = resource.addr;
    const step = `${action} ${address}`;
    const now = Date.parse(timestamp);
    if (type === "apply_start") {
      this.#startedAt.set(step, now);
      return void 0;
    }
    if (type === "apply_errored") this.failed.add(address);
    if (type === "apply_complete") this.completed.set(address, new Set(this.completed.get(address)).add(action));
    if (action === "read" || action === "noop") return void 0;
    const state = type === "apply_progress" ? "running" : type === "apply_complete" ? "done" : "failed";
    return { type: "progress", address, action, state, seconds: (now - (this.#startedAt.get(step) ?? now)) / 1e3 };
  }
  /** Whether an apply carried a change out in full. */
  finished({ address, action }) {
    if (this.failed.has(address)) return false;
    const steps = action === "replace" ? ["delete", "create"] : [action];
    return steps.every((step) => this.completed.get(address)?.has(step));
  }
};

// src/terraform/runner.ts
var SLOW_SECONDS = 60;
var TAKE_THE_LOCK = ["plan", "apply", "console"];
var Runner = class {
  #setup;
  #started = [];
  #lockIsFree = Promise.resolve();
  constructor(setup) {
    this.#setup = setup;
  }
  /** Commands that take the state lock run in turn, so that a run never locks itself out. The rest start at once. */
  run(args, plumbing = {}) {
    const locks = TAKE_THE_LOCK.includes(args[0] ?? "");
    const result = locks ? this.#lockIsFree.then(() => this.#start(args, plumbing)) : this.#start(args, plumbing);
    const ended = result.then(
      () => {
      },
      () => {
      }
    );
    if (locks) this.#lockIsFree = ended;
    this.#started.push(ended);
    return result;
  }
  /** Waits for the commands that were started ahead of need. */
  async settle() {
    await Promise.all(this.#started);
  }
  async text(args, reason, filter) {
    const { ok, stdout, stderr } = await this.run(args, { filter });
    if (ok) return stdout;
    if (this.#setup.signal.aborted) throw interrupted();
    throw lockError(stderr, this.#setup.identity.name) ?? commandError(reason, this.#nameOf(args), stderr);
  }
  async json(args, read2, filter) {
    const text = await this.text(args, "plan-failed", filter);
    let result;
    try {
      result = read2(JSON.parse(text.trim() || "{}"));
    } catch {
    }
    if (result === void 0) throw new Error(`${this.#nameOf(args)} printed JSON of an unknown form`);
    return result;
  }
  /** Runs a command that prints the machine-readable stream. If it fails, the transcript holds at least one error. */
  async stream(args, { emit, spool } = {}) {
    const transcript = new Transcript();
    const onLine = (line) => {
      const event = transcript.read(line);
      if (event) emit?.(event);
    };
    const { ok, stderr } = await this.run(args, { onLine, spool });
    if (transcript.remote) throw remoteExecution();
    if (!ok && pluginCrashed(stderr))
      transcript.diagnostics.push({ severity: "error", summary: "A plugin crashed", detail: "" });
    if (!ok && transcript.errors.length === 0)
      transcript.diagnostics.push({
        severity: "error",
        summary: `${this.#nameOf(args)} failed`,
        detail: errorText(stderr)
      });
    const locked = lockError(transcript.errors.map(diagnosticText).join("\n"), this.#setup.identity.name);
    if (locked && !this.#setup.signal.aborted) throw locked;
    return transcript;
  }
  #nameOf([command2]) {
    return `${this.#setup.identity.name} ${command2}`;
  }
  async #start(args, plumbing) {
    const { program, cwd, env, signal, onSlow } = this.#setup;
    if (signal.aborted) throw interrupted();
    checkLength([program, ...args], process.platform);
    const [command2 = ""] = args;
    let beats = 0;
    const beat = () => onSlow(command2, ++beats * SLOW_SECONDS);
    const heartbeat = command2 === "apply" ? void 0 : setInterval(beat, SLOW_SECONDS * 1e3);
    try {
      return await runProcess(program, args, { cwd, env, signal, ...plumbing });
    } catch (error) {
      throw error instanceof OutputTooLarge ? tooLarge(this.#nameOf(args)) : error;
    } finally {
      clearInterval(heartbeat);
    }
  }
};

// src/terraform/state-json.ts
var State = object({
  resources: nullish(
    array(
      object({
        module: optional(string()),
        mode: string(),
        type: string(),
        name: string(),
        instances: array(
          object({
            index_key: optional(union([string(), number()])),
            attributes: optional(custom((input) => typeof input === "object" && input !== null)),
            dependencies: optional(array(string()), []),
            deposed: optional(string())
          })
        )
      })
    ),
    []
  )
});
function readStateJson(json) {
  const parsed = safeParse(State, json);
  if (!parsed.success) return void 0;
  return parsed.output.resources.flatMap(({ module, mode, type, name, instances }) => {
    const resource = [module, mode === "data" && "data", type, name].filter(Boolean).join(".");
    return instances.filter(({ deposed }) => !deposed).map(({ index_key, attributes = {}, dependencies }) => ({
      address: resource + formatKey(index_key),
      // State stores an attribute of no fixed type as its value beside its type.
      values: type === "kubernetes_manifest" ? { manifest: valueAt(attributes, "manifest", "value") } : attributes,
      dependsOn: dependencies
    }));
  });
}
var Outputs = record(string(), object({ sensitive: boolean(), value: optional(unknown()) }));
function readOutputsJson(json) {
  const parsed = safeParse(Outputs, json);
  if (!parsed.success) return void 0;
  const open = Object.entries(parsed.output).filter(([, { sensitive }]) => !sensitive);
  return Object.fromEntries(open.map(([name, { value }]) => [name, value]));
}

// src/terraform/engine.ts
var LEGEND = /^\w+ used the selected providers[\s\S]{0,1000}?^\w+ (will perform|planned) the following actions.*\n+/m;
var INVITATION = /\n+You can apply this plan to save these new output values[^.]*\.\s*$/;
var Engine = class {
  identity;
  #setup;
  #args;
  #runner;
  #plans = 0;
  constructor(setup) {
    this.identity = setup.identity;
    this.#setup = setup;
    this.#args = setup.args;
    this.#runner = new Runner(setup);
  }
  async init() {
    await this.#runner.text(this.#args.init(), "init-failed");
  }
  async selectWorkspace(name, create) {
    await this.#runner.text(this.#args.selectWorkspace(name, create), "init-failed");
  }
  async plan(request) {
    const file = path4.join(this.#setup.scratch, `${++this.#plans}.tfplan`);
    const transcript = await this.#runner.stream(this.#args.plan(request, file));
    if (this.#setup.signal.aborted) throw interrupted();
    const { errors } = transcript;
    return {
      request,
      file,
      transcript,
      errors,
      details: lazy(() => this.#details(file, errors.length > 0)),
      diff: lazy(() => this.#diff(file))
    };
  }
  /**
   * Returns what was done even when the apply fails or is interrupted. Its output goes through a file: if this process
   * is killed, a broken pipe would end the engine before it saves its state.
   */
  apply({ file }, emit) {
    return this.#runner.stream(this.#args.apply(file), { emit, spool: `${file}.log` });
  }
  /** It reads state. Windows' file locks and some backends refuse that during a plan, so it gets a second try alone. */
  graph() {
    const read2 = () => this.#runner.text(this.#args.graph(), "plan-failed");
    return read2().catch(() => this.settle().then(read2));
  }
  state() {
    return this.#runner.json(this.#args.statePull(), readStateJson);
  }
  outputs() {
    return this.#runner.json(this.#args.output(), readOutputsJson);
  }
  /** The value of a one-line root module expression, or undefined if the engine cannot give it. */
  async evaluate(expression) {
    const input = `nonsensitive(sensitive(base64encode(jsonencode(${expression}))))
`;
    const { ok, stdout } = await this.#runner.run(this.#args.console(), { input });
    const encoded = /^"([\w+/=]+)"\r?$/m.exec(stdout)?.[1];
    return ok && encoded ? JSON.parse(Buffer.from(encoded, "base64").toString()) : void 0;
  }
  settle() {
    return this.#runner.settle();
  }
  async #diff(file) {
    const text = await this.#runner.text(this.#args.show("-no-color", file), "plan-failed");
    return text.replace(LEGEND, "").replace(INVITATION, "");
  }
  async #details(file, failed) {
    if (failed && !existsSync(file)) return NO_VALUES;
    const dropper = new MemberDropper("planned_values");
    const details = await this.#runner.json(this.#args.show("-json", file), readPlanJson, (text) => dropper.keep(text));
    for (const secret of details.secrets) this.#setup.onSecret(secret);
    return details;
  }
};

// src/terraform/inherited.ts
var REFUSED = {
  target: "Use the target option: a phase sets its own targets.",
  "target-file": "Use the target option: a phase sets its own targets.",
  exclude: "Use the target option: exclusions cannot be mixed with the targets of a phase.",
  "exclude-file": "Use the target option: exclusions cannot be mixed with the targets of a phase.",
  replace: "Use the replace option, or each phase would replace it again.",
  destroy: "Use the destroy command.",
  "refresh-only": "Run the engine itself for that.",
  state: "Set the path in a local backend block.",
  "state-out": "Set the path in a local backend block."
};
var IGNORED = ["auto-approve", "input", "json", "no-color", "out", "detailed-exitcode", "compact-warnings", "concise"];
var TAKE_A_VALUE = ["var", "var-file", "lock-timeout", "parallelism", "out", "backup", "backend-config", "plugin-dir"];
function flagsIn(variable, env) {
  let words;
  try {
    words = split(env[variable] ?? "");
  } catch {
    throw invalidInput(`${variable} has a quote that is never closed.`);
  }
  const flags = [];
  for (let word = words.shift(); word !== void 0; word = words.shift()) {
    const name = /^--?([^=]*)/.exec(word)?.[1] ?? "";
    if (Object.hasOwn(REFUSED, name)) throw invalidInput(`${variable} holds -${name}. ${REFUSED[name]}`);
    const separate = TAKE_A_VALUE.includes(name) && !word.includes("=");
    flags.push({ name, word: separate ? `${word}=${words.shift() ?? ""}` : word });
  }
  return flags.filter(({ name }) => !IGNORED.includes(name));
}
function inheritedFlags(env, destroy2) {
  const general = flagsIn("TF_CLI_ARGS", env);
  const commands = destroy2 ? ["plan", "apply", "destroy"] : ["plan", "apply"];
  const flags = [...general, ...commands.flatMap((command2) => flagsIn(`TF_CLI_ARGS_${command2}`, env))];
  const named = (list2, names, wanted = true) => list2.filter(({ name }) => names.includes(name) === wanted).map(({ word }) => word);
  const initOnly = ["backend-config", "plugin-dir", "upgrade", "reconfigure", "lockfile"];
  return {
    variables: named(flags, ["var", "var-file"]),
    plan: named(flags, ["var", "var-file", "backup", ...initOnly], false),
    apply: named(flags, ["lock", "lock-timeout", "parallelism", "backup"]),
    init: named(general, ["lock", "lock-timeout", ...initOnly])
  };
}
function engineEnvironment(env) {
  const kept = Object.entries(env).filter(([name]) => !name.startsWith("TF_CLI_ARGS") || name === "TF_CLI_ARGS_init");
  return { CHECKPOINT_DISABLE: "1", ...Object.fromEntries(kept), TF_IN_AUTOMATION: "1" };
}

// src/terraform/workspace.ts
import fs4 from "node:fs";
import path5 from "node:path";
var dataDirectory = (directory, env) => path5.resolve(directory, env.TF_DATA_DIR || ".terraform");
function currentWorkspace(directory, env) {
  const file = path5.join(dataDirectory(directory, env), "environment");
  return env.TF_WORKSPACE || fs4.existsSync(file) && fs4.readFileSync(file, "utf8").trim() || "default";
}

// src/run/choose-engine.ts
import path9 from "node:path";

// src/configuration/configuration.ts
function nameOf3({ type, labels, attributes }) {
  if (type === "resource") return labels.join(".");
  const alias = type === "provider" ? attributes.get("alias")?.constant() : void 0;
  return [type === "variable" ? "var" : type, ...labels, ...alias ? [alias] : []].join(".");
}
function overridden(base, override) {
  const kept = base.blocks.filter(({ type }) => !override.blocks.some((other) => other.type === type));
  const added = override.blocks.map((block) => {
    const original = block.type === "lifecycle" && base.blocks.find(({ type }) => type === "lifecycle");
    return original ? overridden(original, block) : block;
  });
  return { ...base, attributes: new Map([...base.attributes, ...override.attributes]), blocks: [...kept, ...added] };
}
var isOverride = ({ name }) => /(^|[/_])override\.(tf|tofu)(\.json)?$/.test(name);
function assemble(files, parse2) {
  const all = [...files.filter((file) => !isOverride(file)), ...files.filter(isOverride)].flatMap(parse2);
  const blocks = /* @__PURE__ */ new Map();
  for (const block of all.filter(({ labels }) => labels.length > 0)) {
    const base = blocks.get(nameOf3(block));
    blocks.set(nameOf3(block), base ? overridden(base, block) : block);
  }
  const locals = all.filter(({ type }) => type === "locals").flatMap(({ attributes }) => [...attributes]);
  return { blocks, locals: new Map(locals), allBlocks: all };
}
var RESOURCE_TYPES = ["resource", "data"];
var Configuration = class {
  modules;
  constructor(sources, parse2) {
    const filesIn = new Map(sources.map(({ directory, files }) => [directory, files]));
    const contentsOf = memoize((directory) => assemble(filesIn.get(directory) ?? [], parse2));
    this.modules = new Map(
      sources.map(({ prefix, directory }) => [prefix, { prefix, directory, ...contentsOf(directory) }])
    );
  }
  /** The module that holds a resource or, for the address of a module, the one that calls it. */
  moduleOf(address) {
    const { modules, resource } = parseAddress(blockOf(address));
    return this.modules.get(modulePrefix(resource ? modules : modules.slice(0, -1)));
  }
  /** The block of a resource, a data source or a module call. */
  block(address) {
    const module = this.moduleOf(address);
    return module?.blocks.get(blockOf(address).slice(module.prefix.length));
  }
  /** Every resource and data source block. */
  resources() {
    return [...this.modules.values()].flatMap(
      ({ prefix, blocks }) => [...blocks].filter(([, { type }]) => RESOURCE_TYPES.includes(type)).map(([name, block]) => [prefix + name, block])
    );
  }
  /** The blocks that span a place, one for each call of its module. */
  blocksAt({ file, line }) {
    return [...this.modules.values()].flatMap(
      ({ prefix, blocks }) => [...blocks].filter(
        ([, { location, endLine }]) => location.file === file && location.line <= line && line <= endLine && !file.endsWith(".json")
      ).map(([name, block]) => [prefix + name, block])
    );
  }
};
async function parseConfiguration(sources) {
  const { loadParser } = await import("./parser-UUMKIXD7.js");
  return new Configuration(sources, await loadParser());
}

// src/configuration/sources.ts
import fs5 from "node:fs";
import path6 from "node:path";
var Manifest = object({ Modules: array(object({ Key: string(), Dir: string() })) });
function readModuleFiles(root, directory, engine) {
  const folder = path6.resolve(root, directory);
  const names = fs5.existsSync(folder) ? fs5.readdirSync(folder).filter((name) => !/^[.#]/.test(name)).sort() : [];
  const isRead = (name) => {
    if (/\.tofu(\.json)?$/.test(name)) return engine === "tofu";
    return /\.tf(\.json)?$/.test(name) && !(engine === "tofu" && names.includes(name.replace(/\.tf(\.json)?$/, ".tofu$1")));
  };
  return names.filter((name) => isRead(name) && fs5.statSync(path6.join(folder, name), { throwIfNoEntry: false })?.isFile()).map((name) => ({
    name: path6.posix.join(directory.replaceAll("\\", "/"), name),
    text: fs5.readFileSync(path6.join(folder, name), "utf8")
  }));
}
function readSources(root, dataDirectory2, engine) {
  const manifest = path6.join(dataDirectory2, "modules", "modules.json");
  const installed2 = fs5.existsSync(manifest) ? parse(Manifest, JSON.parse(fs5.readFileSync(manifest, "utf8"))).Modules : [];
  return [{ Key: "", Dir: "." }, ...installed2.filter(({ Key }) => Key !== "")].map(({ Key, Dir }) => ({
    prefix: Key.split(".").filter(Boolean).map((name) => `module.${name}.`).join(""),
    directory: Dir,
    files: readModuleFiles(root, Dir, engine)
  }));
}
function lockedMajorVersion(root, providerType) {
  const file = path6.join(root, ".terraform.lock.hcl");
  const text = fs5.existsSync(file) ? fs5.readFileSync(file, "utf8") : "";
  const entries = [...text.matchAll(/^provider "[^"]*\/([^"/]+)" \{\s*version\s*= "(\d+)/gm)];
  const major = entries.find(([, type]) => type === providerType)?.[2];
  return major === void 0 ? void 0 : Number(major);
}

// src/terraform/install/version-files.ts
import fs6 from "node:fs";
import path7 from "node:path";
var FILES = {
  terraform: { own: ".terraform-version", tool: "terraform" },
  tofu: { own: ".opentofu-version", tool: "opentofu" }
};
function linesOf3(file) {
  if (!fs6.existsSync(file)) return [];
  const lines = fs6.readFileSync(file, "utf8").split("\n");
  return lines.map((line) => line.replace(/#.*/s, "").trim()).filter(Boolean);
}
function pinnedVersion(name, directory) {
  const { own, tool } = FILES[name];
  const [pinned] = linesOf3(path7.join(directory, own));
  if (pinned) return { constraint: pinned, source: own };
  const listed = linesOf3(path7.join(directory, ".tool-versions")).map((line) => line.split(/\s+/)).find(([first]) => first === tool)?.[1];
  if (listed) return { constraint: listed, source: ".tool-versions" };
  const parent = path7.dirname(directory);
  return parent === directory || fs6.existsSync(path7.join(directory, ".git")) ? void 0 : pinnedVersion(name, parent);
}
function prefersTofu(directory) {
  if (fs6.readdirSync(directory).some((name) => /\.tofu(\.json)?$/.test(name))) return true;
  if (linesOf3(path7.join(directory, ".terraform.lock.hcl")).some((line) => line.includes('"registry.opentofu.org/')))
    return true;
  return Boolean(pinnedVersion("tofu", directory)) && !pinnedVersion("terraform", directory);
}

// src/terraform/locate.ts
import fs7 from "node:fs";
import path8 from "node:path";
var SUFFIX = process.platform === "win32" ? ".exe" : "";
function runnable(file) {
  try {
    fs7.accessSync(file, fs7.constants.X_OK);
    return fs7.statSync(file).isFile();
  } catch {
    return false;
  }
}
function programAt(file) {
  const base = file.replace(/\.exe$/i, "");
  return [`${base}-bin${SUFFIX}`, `${base}${SUFFIX}`, file].find(runnable);
}
function isScript(file) {
  const start = Buffer.alloc(2);
  const descriptor = fs7.openSync(file, "r");
  fs7.readSync(descriptor, start);
  fs7.closeSync(descriptor);
  return start.toString() === "#!";
}
function locate(binary, env) {
  if (path8.isAbsolute(binary)) return programAt(binary);
  const folders = (env.PATH ?? env.Path ?? "").split(path8.delimiter).filter(Boolean);
  const found = folders.map((folder) => programAt(path8.resolve(folder, binary))).find(Boolean);
  const wrapperHome = { terraform: env.TERRAFORM_CLI_PATH, tofu: env.TOFU_CLI_PATH }[binary];
  const wrapped = wrapperHome && (!found || isScript(found)) ? programAt(path8.resolve(wrapperHome, binary)) : void 0;
  return wrapped ?? found;
}
async function identify(program, options) {
  const result = await runProcess(program, ["version"], options).catch(() => void 0);
  return parseIdentity(result?.stdout ?? "");
}

// src/run/choose-engine.ts
var isEngineName = (name) => name === "terraform" || name === "tofu";
var OLDEST = { terraform: 5, tofu: 6 };
var constraintsIn = (blocks, attribute2) => blocks.map(({ attributes }) => attributes.get(attribute2)?.constant()).filter((value) => typeof value === "string");
async function requiredVersion(name, directory) {
  const { modules } = await parseConfiguration([
    { prefix: "", directory: ".", files: readModuleFiles(directory, ".", name) }
  ]);
  const blocks = modules.get("")?.allBlocks ?? [];
  const settings = blocks.filter(({ type }) => type === "terraform");
  const all = constraintsIn(settings, "required_version");
  const required = all.length > 0 ? { constraint: all.join(", "), source: "required_version" } : void 0;
  if (name === "terraform") return required;
  const tofuOnly = settings.filter(({ location }) => /\.tofu(\.json)?$/.test(location.file));
  const languages = blocks.filter(({ type }) => type === "language").flatMap((each2) => blocksOf(each2, "compatible_with"));
  const compatible = constraintsIn(languages, "opentofu");
  const modern = [...compatible, ...constraintsIn(tofuOnly, "required_version"), ">= 1.12"].join(", ");
  if (compatible.length > 0) return { constraint: modern, source: "compatible_with" };
  return required && { ...required, otherwise: modern };
}
async function wantedVersion(name, directory) {
  const pinned = pinnedVersion(name, directory);
  if (pinned && !/^(latest-allowed|min-required)$/.test(pinned.constraint)) return pinned;
  const required = await requiredVersion(name, directory);
  if (!required) return { constraint: "latest", source: "the default" };
  if (pinned?.constraint !== "min-required") return required;
  const constraint = `${required.constraint}, >= 1.${OLDEST[name]}`;
  return { ...required, constraint, oldest: true, source: `${required.source} and min-required` };
}
async function examined(program, reason, { workingDirectory }, { env, signal }) {
  const identity = await identify(program, { cwd: workingDirectory, env: engineEnvironment(env), signal });
  if (signal.aborted) throw interrupted();
  if (!identity) throw invalidInput(`binary: ${program} did not answer "version" as Terraform or OpenTofu does.`);
  return { program, identity, reason };
}
async function installed(name, settings, host, scratch) {
  const { engineVersion, engineMirror, engineMirrorKey, workingDirectory } = settings;
  const wish = engineVersion ? { constraint: engineVersion, source: "engine-version" } : await wantedVersion(name, workingDirectory);
  const { constraint, source } = wish;
  const { installEngine } = await import("./install-EGXC3DMO.js");
  const mirror = engineMirror ? { url: engineMirror, fingerprint: engineMirrorKey } : void 0;
  const machine = { platform: process.platform, arch: process.arch };
  const { program, cached } = await installEngine({
    name,
    ...wish,
    mirror,
    cache: host.toolCache,
    scratch,
    signal: host.signal,
    ...machine
  }).catch((error) => {
    const message = `${TITLES[name]} "${constraint}" (from ${source}) could not be installed: ${messageOf(error)}.
Put the engine on PATH, or check engine-version and engine-mirror.`;
    throw host.signal.aborted ? interrupted() : new RunError({ reason: "init-failed", message });
  });
  return examined(
    program,
    `${cached ? "from the cache" : "downloaded and verified"}, for "${constraint}" from ${source}`,
    settings,
    host
  );
}
async function fits({ version }, constraint) {
  if (constraint === void 0) return true;
  const { isConstraint, needsIndex, satisfies } = await import("./constraints-SYLI5ZPH.js");
  if (!isConstraint(constraint))
    throw invalidInput(`engine-version: "${constraint}" is not a version, a constraint or "latest".`);
  return !needsIndex(constraint) && satisfies(version, constraint);
}
async function findOrInstall(settings, host, scratch) {
  const { binary, engineVersion, workingDirectory } = settings;
  const order = prefersTofu(workingDirectory) ? ["tofu", "terraform"] : ["terraform", "tofu"];
  const names = binary ? [binary] : order;
  const name = names.find((each2) => locate(each2, host.env)) ?? names[0] ?? "";
  const program = locate(name, host.env);
  const found = program && await examined(program, path9.isAbsolute(name) ? "from binary" : "from PATH", settings, host);
  if (found && await fits(found.identity, engineVersion)) return found;
  if (isEngineName(name) && (engineVersion || host.installsEngine)) return installed(name, settings, host, scratch);
  if (found)
    throw invalidInput(
      `binary: ${name} is version ${found.identity.version}, and engine-version asks for "${engineVersion}".`
    );
  if (path9.isAbsolute(name)) throw invalidInput(`binary: ${name} is not a program.`);
  throw invalidInput(
    `No engine was found: ${names.join(" or ")} must be on PATH. Install it, give its path as binary, or set engine-version to have it downloaded.`
  );
}
async function chooseEngine(settings, host, scratch) {
  const chosen = await findOrInstall(settings, host, scratch);
  const { name, version } = chosen.identity;
  if (!since(chosen.identity, OLDEST))
    throw invalidInput(`${TITLES[name]} ${version} is too old: phases need 1.5 or later.`);
  return chosen;
}

// src/run/clusters.ts
var Clusters = class {
  #parts;
  #clients = /* @__PURE__ */ new Map();
  constructor(parts) {
    this.#parts = parts;
  }
  /** The client for the cluster of a resource's provider. It connects at its first request. */
  clientFor = memoize(async (address) => {
    const { settings, root } = this.#parts;
    const provider = providerOf(await root.configuration(), address);
    const key = settings.kubeconfig ?? provider.id;
    const client = this.#clients.get(key) ?? new Client(() => this.#connect(provider));
    this.#clients.set(key, client);
    return client;
  });
  async #connect(provider) {
    const { settings, host, recorder } = this.#parts;
    const [access, { connect }] = await Promise.all([this.#accessOf(provider), import("./connection-JAJCVPEA.js")]);
    for (const secret of [access.token, access.password, access.client_key]) if (secret) recorder.hide(secret);
    return connect(access, { cwd: settings.workingDirectory, env: host.env, signal: host.signal });
  }
  async #accessOf(provider) {
    const { settings, host } = this.#parts;
    if (settings.kubeconfig) return { files: [settings.kubeconfig] };
    const values = await providerValues(this.#parts, provider);
    if (!values) throw new NoAccess(`the block of ${provider.id} cannot be evaluated outside a plan`);
    return accessOf(
      { type: provider.type, majorVersion: lockedMajorVersion(settings.workingDirectory, provider.type), values },
      host.env
    );
  }
};

// src/run/progress.ts
var Progress = class {
  applied = /* @__PURE__ */ new Set();
  /** Addresses that an apply has created or replaced, or has failed to. */
  created = /* @__PURE__ */ new Set();
  /** The applied addresses that may bring a kind. */
  installed = /* @__PURE__ */ new Set();
  /** The kinds that discovery has reported as served. */
  served = /* @__PURE__ */ new Set();
  /** What later plans must still be told to replace. */
  replace;
  /** The part of `replace` that `replace_triggered_by` called for. */
  owed = /* @__PURE__ */ new Set();
  /** What the last apply failed on, until a phase or a wait has had its chance to cure it. */
  applyBlockers = [];
  /**
   * Since the last progress: the plans that were repeated with no word from discovery, and the applies that were
   * repeated.
   */
  backoffs = 0;
  retries = 0;
  tokenRenewed = false;
  #triedInVain = /* @__PURE__ */ new Set();
  #waitingSince;
  constructor(replace) {
    this.replace = new Set(replace);
  }
  get attempted() {
    return /* @__PURE__ */ new Set([...this.applied, ...this.#triedInVain]);
  }
  /** The clock starts when it is first read, so that a long plan does not use up the wait before it begins. */
  waitedMs() {
    this.#waitingSince ??= performance.now();
    return performance.now() - this.#waitingSince;
  }
  giveUpOn(addresses) {
    for (const address of addresses) this.#triedInVain.add(address);
  }
  /** Returns whether any of these is applied for the first time in this run, which is what progress means. */
  complete(changes) {
    const before = this.applied.size;
    for (const { address, action } of changes) {
      this.applied.add(address);
      if (action === "update" || action === "move") continue;
      this.replace.delete(address);
      this.owed.delete(address);
    }
    if (this.applied.size === before) return false;
    this.#waitingSince = void 0;
    this.#triedInVain = /* @__PURE__ */ new Set();
    this.backoffs = 0;
    this.retries = 0;
    this.tokenRenewed = false;
    return true;
  }
  owe(address) {
    this.replace.add(address);
    this.owed.add(address);
  }
};

// src/configuration/volatility.ts
var VOLATILE_CALL = /\b(timestamp|plantimestamp|uuid|bcrypt)\s*\(/;
function sourceOf(configuration, module, names) {
  const [root, name = "", output] = names;
  if (root === "local") return [module.locals.get(name), module];
  const call = module.prefix.slice(0, -1);
  if (root === "var" && call) return [configuration.block(call)?.attributes.get(name), configuration.moduleOf(call)];
  const child = root === "module" ? configuration.modules.get(`${module.prefix}module.${name}.`) : void 0;
  return [child?.blocks.get(`output.${output}`)?.attributes.get("value"), child];
}
function isVolatile(configuration, module, block) {
  const isScript2 = blocksOf(block, "provisioner").length > 0 || ["null_resource", "terraform_data"].includes(block.labels[0] ?? "");
  if (!isScript2 && !VOLATILE_CALL.test(block.text) && !block.text.includes("local.")) return false;
  const homes = /* @__PURE__ */ new Map();
  const sourcesOf = (expression) => expression.references().flatMap(({ names }) => {
    const [source, home] = sourceOf(configuration, homes.get(expression) ?? module, names);
    if (!source || !home || home !== module && !isScript2) return [];
    homes.set(source, home);
    return [source];
  });
  const own = expressionsIn({ ...block, blocks: block.blocks.filter(({ type }) => type !== "provisioner") });
  return [...closure(own, sourcesOf)].some(({ text }) => VOLATILE_CALL.test(text));
}

// src/configuration/resources.ts
function triggerOf({ text }) {
  const [, resource, key, rest = ""] = /^([^.\s]+\.[^.[\s]+)(\[(?:"(?:[^"\\]|\\.)*"|[^\]]*)\])?(.*)$/s.exec(text) ?? [];
  if (!resource) return [];
  const path13 = [...rest.matchAll(/\.([\w-]+)|\[(\d+)\]|\["([^"]*)"\]/g)].map(
    ([, name, index, quoted]) => name ?? index ?? quoted ?? ""
  );
  if (key === void 0 || /^\[(\d+|"[^$]*")\]$/.test(key)) return [{ resource, key, path: path13 }];
  return [{ resource, key: /^\[\s*(each\.key|count\.index)\s*\]$/.test(key) ? "own" : void 0, path: path13 }];
}
function metaOf2(configuration, address, block) {
  const provisioners = blocksOf(block, "provisioner");
  const lifecycle = blocksOf(block, "lifecycle")[0]?.attributes;
  const module = configuration.moduleOf(address);
  return {
    location: block.location,
    provider: providerOf(configuration, address),
    hasProvisioner: provisioners.length > 0,
    hasDestroyProvisioner: provisioners.some(({ attributes }) => bareText(attributes.get("when")) === "destroy"),
    createBeforeDestroy: bareText(lifecycle?.get("create_before_destroy")) === "true",
    volatile: module !== void 0 && isVolatile(configuration, module, block),
    triggers: lifecycle?.get("replace_triggered_by")?.items()?.flatMap(triggerOf) ?? []
  };
}
var removedWithProvisioners = ({ modules }) => [...modules.values()].flatMap(
  ({ prefix, allBlocks }) => allBlocks.filter((block) => block.type === "removed" && blocksOf(block, "provisioner").length > 0).map((block) => [prefix + bareText(block.attributes.get("from")), block])
);
function metaByBlock(configuration) {
  const blocks = [...configuration.resources(), ...removedWithProvisioners(configuration)];
  return new Map(blocks.map(([address, block]) => [address, metaOf2(configuration, address, block)]));
}

// src/run/root-module.ts
var RootModule = class {
  sources;
  configuration;
  resources;
  /** The details of the latest whole plan. */
  details = async () => NO_VALUES;
  #engine;
  constructor(engine, directory, env) {
    this.#engine = engine;
    this.sources = lazy(() => readSources(directory, dataDirectory(directory, env), engine.identity.name));
    this.configuration = lazy(() => parseConfiguration(this.sources()));
    this.resources = lazy(async () => {
      const [dot, blocks] = await Promise.all([engine.graph(), this.configuration().then(metaByBlock)]);
      return { graph: parseGraph(dot), blocks };
    });
  }
  async known() {
    const [resources, details] = await Promise.all([this.resources(), this.details()]);
    return { resources, planValues: details };
  }
  mentions(pattern) {
    return this.sources().some(({ files }) => files.some(({ text }) => pattern.test(text)));
  }
  /** Reading a plan has the values of sensitive variables masked from then on. */
  async learnSecrets() {
    const [root] = this.sources();
    if (root?.files.some(({ text }) => /sensitive"?\s*[=:]\s*true/.test(text))) await this.details().catch(() => {
    });
  }
  async planWhole(request) {
    const plan2 = await this.#engine.plan(request);
    this.details = lazy(() => plan2.details().catch((error) => this.#fromState(plan2, error)));
    return plan2;
  }
  async inliner() {
    const [configuration, details] = await Promise.all([this.configuration(), this.details()]);
    const instances = new Map(details.stored);
    for (const { address, values } of upcomingInstances(details))
      instances.set(address, { address, values: { ...instances.get(address)?.values, ...values } });
    return new Inliner(configuration, instances.values());
  }
  /** After a provider upgrade, `show` cannot decode the instances that a failed plan never reached. */
  async #fromState(plan2, error) {
    const undecodable = error instanceof RunError && /schema version|unsupported attribute/i.test(error.message);
    if (!undecodable || plan2.errors.length === 0) throw error;
    const stored = await this.#engine.state();
    return { ...NO_VALUES, stored: new Map(stored.map((instance) => [instance.address, instance])) };
  }
};

// src/run/subject.ts
import fs8 from "node:fs";
import path10 from "node:path";
async function placeOf(directory, { env, signal }) {
  const git = await runProcess("git", ["rev-parse", "HEAD", "--show-prefix"], { cwd: directory, env, signal }).catch(
    () => void 0
  );
  const [commit2, prefix = ""] = git?.ok ? git.stdout.split(/\r?\n/) : [];
  if (commit2) return { directory: prefix.replace(/\/$/, "") || ".", commit: commit2 };
  const checkout = env.GITHUB_WORKSPACE || env.CI_PROJECT_DIR;
  const place = checkout ? path10.relative(checkout, directory) || "." : fs8.realpathSync(directory);
  return { directory: place.replaceAll(path10.sep, "/"), commit: env.GITHUB_SHA || env.CI_COMMIT_SHA || void 0 };
}

// src/run/prepare.ts
async function selectWorkspace(engine, name, { command: command2 }) {
  try {
    await engine.selectWorkspace(name, command2 === "apply");
  } catch (error) {
    if (!(error instanceof RunError && /doesn't exist/.test(error.message))) throw error;
    throw invalidInput(
      `workspace: "${name}" does not exist, and only apply creates one.
To plan in it first: ${engine.identity.name} workspace new ${name}`
    );
  }
}
async function prepare(settings, host, recorder, scratch) {
  const { workingDirectory: cwd, reviewed, destroy: destroy2 } = settings;
  const inherited = inheritedFlags(host.env, destroy2);
  const review = reviewed ? parseReview(fs9.readFileSync(reviewed, "utf8"), reviewed) : void 0;
  const [{ program, identity, reason }, place] = await Promise.all([
    chooseEngine(settings, host, scratch),
    placeOf(cwd, host)
  ]);
  recorder.engine = identity;
  recorder.note(`${TITLES[identity.name]} ${identity.version} (${reason})`);
  const env = engineEnvironment(host.env);
  const engine = new Engine({
    program,
    identity,
    args: new Arguments(settings, inherited, identity),
    cwd,
    env,
    scratch,
    signal: host.signal,
    onSecret: (value) => recorder.hide(value),
    onSlow: (command2, seconds) => recorder.note(`Still running ${identity.name} ${command2} after ${duration(seconds)}`)
  });
  await engine.init();
  const selected = currentWorkspace(cwd, env);
  const workspace = settings.workspace ?? selected;
  recorder.subject = { ...place, workspace };
  const refusal2 = review && mismatch(review, recorder.subject, destroy2);
  if (refusal2) throw new RunError(refusal2);
  if (workspace !== selected) await selectWorkspace(engine, workspace, settings);
  if (workspace !== "default") recorder.note(`Workspace: ${workspace}`);
  const root = new RootModule(engine, cwd, env);
  const clusters = new Clusters({ settings, host, recorder, engine, root });
  return { settings, host, recorder, engine, root, clusters, progress: new Progress(settings.replace), review };
}

// src/report/diff/schemas.ts
var SCHEMA = "openAPIV3Schema";
var YAML_KEY = new RegExp(`^( *)["']?${SCHEMA}["']?: *\\{?\\s*$`);
function summary(lines, column) {
  const changed = lines.filter((line) => line.mark && (line.mark !== "~" || !/[{[(]$/.test(valueIn(line))));
  const marks = new Set(changed.map(({ mark: mark2 }) => mark2));
  const [mark = ""] = marks.size > 1 ? ["~"] : marks;
  const count = mark ? `${plural(changed.length, "line")} changed` : `${plural(lines.length, "line")}, unchanged`;
  return remark(column, `schema folded: ${count}${lines.some(forcesReplacement) ? ", forces replacement" : ""}`, mark);
}
function foldYaml(lines) {
  const keys = /* @__PURE__ */ new Map();
  const kept = [];
  let folded2 = [];
  for (const line of lines) {
    const indent = line.content.search(/\S/);
    const inside = (line.mark ? [line.mark] : ["-", "+"]).filter((side) => {
      const key = keys.get(side);
      if (line.inHeredoc && key !== void 0 && (indent < 0 || indent > key)) return true;
      keys.set(side, YAML_KEY.exec(line.content)?.[1]?.length);
      return false;
    });
    if (inside.length > 0) {
      folded2.push(line);
      continue;
    }
    const [first] = folded2;
    if (first) {
      const { text, content, ...rest } = summary(folded2, first.column);
      const indented2 = " ".repeat(Math.max(0, first.content.search(/\S/))) + content;
      kept.push({ ...rest, text: text.slice(0, first.column) + indented2, content: indented2, inHeredoc: true });
    }
    folded2 = [];
    kept.push(line);
  }
  return [...kept, ...folded2];
}
function foldSchemas(node2) {
  const { head, children, tail } = node2;
  const [first] = children;
  if (!first || nameOf(node2) !== SCHEMA) return { head, children: children.map(foldSchemas), tail: foldYaml(tail) };
  const folded2 = summary(children.flatMap(linesOf), first.head.column);
  return { head, children: [{ head: folded2, children: [], tail: [] }], tail };
}

// src/report/diff/twins.ts
var KUBECTL_TWINS = ["live_manifest_incluster", "yaml_incluster"];
var note = (column, words) => ({ head: remark(column, words), children: [], tail: [] });
var isFiller = ({ node: node2 }) => (becomesUnknown(node2) || /^\S+ += null$/.test(node2.head.content)) && !linesOf(node2).some(forcesReplacement);
function news(object2, manifest) {
  const declared = leavesOf(manifest?.children ?? []);
  const hidden = declared.filter(({ node: node2 }) => /\(sensitive( value)?\)( -> null)?,?$/.test(node2.head.content));
  return missingFrom(leavesOf(object2.children), declared).filter(
    (leaf) => !isFiller(leaf) && !hidden.some(({ path: path13 }) => `${leaf.path}/`.startsWith(`${path13}/`))
  );
}
function foldObject(resource) {
  const manifest = resource.children.find((node2) => nameOf(node2) === "manifest");
  return resource.children.flatMap((node2) => {
    const { head, children } = node2;
    if (nameOf(node2) !== "object" || children.length === 0 || forcesReplacement(head)) return node2;
    if (resource.head.mark === "~" && !manifest?.head.mark) return node2;
    const kept = ["+", "-"].includes(resource.head.mark) ? [] : prunedTo(children, news(node2, manifest));
    if (kept.length === 0) return note(head.column, "object folded: the computed twin of manifest");
    return { ...node2, children: [...kept, note(head.column + 4, "the rest is folded: it follows manifest")] };
  });
}
function foldInCluster({ head, children }) {
  const kept = children.filter((node2) => !KUBECTL_TWINS.includes(nameOf(node2)));
  if (!["+", "-"].includes(head.mark) || kept.length === children.length) return children;
  return [...kept, note(head.column + 4, `${KUBECTL_TWINS.join(" and ")} folded`)];
}
function foldTwins(node2) {
  if (node2.head.content.startsWith('resource "kubernetes_manifest" ')) return { ...node2, children: foldObject(node2) };
  if (node2.head.content.startsWith('resource "kubectl_manifest" ')) return { ...node2, children: foldInCluster(node2) };
  return node2;
}

// src/report/diff.ts
function shapeDiff(diff, mode) {
  if (mode !== "compact") return mode === "full" ? diff : "";
  const nodes = treeOf(readLines(diff.replaceAll("\r\n", "\n"))).map(foldTwins);
  return textOf(nodes.map(foldSchemas).flatMap(linesOf));
}

// src/run/recorder.ts
var RunRecorder = class {
  phases = [];
  waits = [];
  documents = [];
  settings;
  subject;
  engine;
  /** State was changed outside any phase, to record moves. */
  movedState = false;
  #diffs = [];
  #warnings = /* @__PURE__ */ new Map();
  #secrets = new Secrets();
  #startedAt = performance.now();
  #listener;
  constructor(listener) {
    this.#listener = listener;
  }
  /** Telling a platform of a secret means printing it once, so that is done only for what its inputs already hold. */
  hide(value) {
    const inputs = [...this.settings?.vars ?? [], ...this.settings?.backendConfig ?? []];
    if (this.#secrets.add(value) && inputs.some((input) => input.includes(value)))
      this.#listener({ type: "secret", value });
  }
  emit(event) {
    if ("text" in event) this.#listener({ ...event, text: this.#secrets.mask(event.text) });
    else if ("diff" in event)
      this.#listener({ ...event, diff: shapeDiff(this.#secrets.mask(event.diff), this.settings?.diff ?? "full") });
    else this.#listener(event);
  }
  note(text) {
    this.emit({ type: "note", text });
  }
  /** Says a thing once, however many plans show it. */
  warn({ message, location }, topic = message) {
    if (this.#warnings.has(topic)) return;
    const notice = { message: this.#secrets.mask(message), location };
    this.#warnings.set(topic, notice);
    this.#listener({ type: "warning", notice });
  }
  record(phase, diff) {
    this.phases.push(phase);
    this.#diffs.push(diff);
  }
  close(failure, outputs) {
    const { settings, subject, engine, phases, waits, documents } = this;
    const done = settings?.command === "plan" ? "planned" : settings?.destroy ? "destroyed" : "applied";
    const report = {
      schema: 1,
      status: failure ? "failed" : phases.length > 0 || this.movedState ? done : "no-changes",
      command: settings?.command,
      destroy: settings?.destroy ?? false,
      subject,
      engine,
      seconds: Math.round((performance.now() - this.#startedAt) / 100) / 10,
      phases,
      drift: [],
      waits,
      documents,
      warnings: [...this.#warnings.values()],
      failure: failure && { ...failure, message: this.#secrets.mask(failure.message) }
    };
    this.#listener({ type: "finished", report });
    return {
      report,
      diffs: this.#diffs.map((diff) => shapeDiff(this.#secrets.mask(diff), settings?.diff ?? "full")),
      outputs
    };
  }
};

// src/run/execute.ts
function commandOf({ command: command2, destroy: destroys2 }) {
  if (command2 === "plan") return destroys2 ? planDestroy : plan;
  return destroys2 ? destroy : apply;
}
async function outputsOf({ host, settings, engine, recorder }) {
  if (!host.wantsOutputs || settings.command !== "apply") return {};
  return engine.outputs().catch((error) => {
    recorder.warn({ message: `The root module's outputs could not be read: ${messageOf(error)}` });
    return {};
  });
}
async function execute(readSettings2, host) {
  const recorder = new RunRecorder(host.emit);
  const interruptNote = () => recorder.note("Interrupted. The engine is stopping, and saves its state first.");
  host.signal.addEventListener("abort", interruptNote, { once: true });
  let scratch;
  let run;
  const removeScratch = () => void (scratch && fs10.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  process.once("exit", removeScratch);
  try {
    const settings = await readSettings2();
    recorder.settings = settings;
    const given = secretsOfPairs([...settings.vars, ...settings.backendConfig], soundsSecret);
    for (const secret of [...given, ...secretsOfEnvironment(host.env)]) recorder.hide(secret);
    scratch = fs10.mkdtempSync(path11.join(os.tmpdir(), "tf-crd-apply-"));
    run = await prepare(settings, host, recorder, scratch);
    await commandOf(settings)(run);
    return recorder.close(void 0, await outputsOf(run));
  } catch (error) {
    const failure = failureOf(error);
    await run?.root.learnSecrets();
    const applied = recorder.settings?.command === "plan" ? [] : recorder.phases;
    const state = describeApplied(applied, recorder.movedState, [...run?.progress.owed ?? []]);
    return recorder.close({ ...failure, message: `${failure.message}
${state}` }, {});
  } finally {
    await run?.engine.settle();
    host.signal.removeEventListener("abort", interruptNote);
    process.off("exit", removeScratch);
    removeScratch();
  }
}

// src/run/host.ts
import { setMaxListeners } from "node:events";
function interruptSignal() {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"]) process.on(name, () => controller.abort());
  process.once("beforeExit", () => process.exit());
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {
  });
  return controller.signal;
}

// src/terraform/install/cache.ts
import { existsSync as existsSync2 } from "node:fs";
import fs11 from "node:fs/promises";
import os2 from "node:os";
import path12 from "node:path";
function folderCache(env) {
  const folderOf = (tool, version) => path12.resolve(env.XDG_CACHE_HOME || path12.join(os2.homedir(), ".cache"), "tf-crd-apply", tool, version, process.arch);
  return {
    find: async (tool, version) => existsSync2(folderOf(tool, version)) ? folderOf(tool, version) : void 0,
    async store(tool, version, file) {
      const folder = folderOf(tool, version);
      await fs11.mkdir(path12.dirname(folder), { recursive: true });
      const staging = await fs11.mkdtemp(`${folder}-`);
      const name = path12.basename(file);
      await fs11.copyFile(file, path12.join(staging, name));
      await fs11.rename(staging, folder).catch(async () => {
        await fs11.rename(path12.join(staging, name), path12.join(folder, name)).catch(() => {
        });
        await fs11.rm(staging, { recursive: true });
      });
      return folder;
    }
  };
}

export {
  optionsOf,
  OptionValues,
  readSettings,
  tally,
  changesOf,
  logEvents,
  reporting,
  summaryOf,
  outcomeOf,
  SUMMARY_LIMIT,
  isSameFile,
  claimFiles,
  writeFiles,
  wantsColour,
  plainLog,
  soundsSecret,
  blocksOf,
  parseConfiguration,
  readModuleFiles,
  execute,
  interruptSignal,
  folderCache
};
