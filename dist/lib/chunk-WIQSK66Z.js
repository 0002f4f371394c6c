import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  OPTIONS
} from "./chunk-FI3LU6II.js";
import {
  NESTED,
  OUTPUT_LIMIT_MB,
  TITLES,
  identify,
  locate,
  pinnedVersion,
  prefersTofu,
  since
} from "./chunk-K2QPQQSV.js";
import {
  split
} from "./chunk-I52XCPIN.js";
import {
  array,
  object,
  parse,
  string
} from "./chunk-7VYR5AMC.js";
import {
  indented
} from "./chunk-UHHACBXE.js";
import {
  RunError,
  invalidInput,
  messageOf
} from "./chunk-UZA53TXC.js";
import {
  blockOf,
  isAddress,
  memoize,
  modulePrefix,
  parseAddress,
  quoteHcl
} from "./chunk-EBESAQBA.js";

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

// src/options/settings.ts
import fs from "node:fs";
import path from "node:path";
var COMMANDS = ["apply", "plan", "destroy"];
function existingFile(name, file, base) {
  const resolved = path.resolve(base, file);
  const stats = fs.statSync(resolved, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) throw invalidInput(`${name}: there is no file ${file} (looked for ${resolved}).`);
  return resolved;
}
function existingDirectory(directory, cwd) {
  const resolved = path.resolve(cwd, directory);
  if (!fs.statSync(resolved, { throwIfNoEntry: false })?.isDirectory())
    throw invalidInput(`working-directory: there is no directory ${directory} (looked for ${resolved}).`);
  return resolved;
}
function rootModule(directory, cwd) {
  const resolved = existingDirectory(directory, cwd);
  if (!fs.readdirSync(resolved).some((name) => /\.(tf|tofu)(\.json)?$/.test(name)))
    throw invalidInput(`working-directory: ${resolved} holds no .tf files.`);
  return resolved;
}
function checkCombination(settings, env) {
  const { command, destroy, replace, reviewed, workspace, engineMirror, engineMirrorKey } = settings;
  const rules = [
    [command === "apply" && destroy, "destroy: this option is for plan. To destroy, use the destroy command."],
    [destroy && replace.length > 0, "replace: a destroy replaces nothing."],
    [
      replace.some((address) => parseAddress(address).resource?.mode !== "managed"),
      "replace: only a resource instance can be replaced."
    ],
    [
      command === "plan" && reviewed,
      "reviewed: this option is for apply and destroy. To keep the report of a plan, use report."
    ],
    [
      command !== "plan" && settings.planJson,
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
function commandIn(raw) {
  const word = raw.get("command")?.at(-1) ?? "apply";
  const command = COMMANDS.find((name) => name === word);
  if (!command) throw invalidInput(`command: "${word}" is not one of ${COMMANDS.join(", ")}.`);
  return command;
}
function readSettings(raw, cwd, env, directoryAt = rootModule) {
  const values = new OptionValues(raw);
  const command = commandIn(raw);
  const workingDirectory = directoryAt(values.text("working-directory") ?? ".", cwd);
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
    command,
    destroy: values.flag("destroy") || command === "destroy",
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
    providerProcesses: Number(values.matching("provider-processes", /^[1-9]\d*$/, "a whole number above 0")),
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
    allowRejected: values.addresses("allow-rejected"),
    upgradeCrds: values.addresses("upgrade-crds"),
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
function formsOf(value) {
  const lines = value.includes("\n") ? value.split("\n").map((line) => line.trim()) : [];
  const escaped = [value, json(value), goJson(value), value.replaceAll("'", "''")];
  return [
    ...escaped.flatMap((form) => [form, json(form), hcl(form)]),
    query(value),
    query(value).replaceAll("+", "%20"),
    ...[...new Set(escaped)].flatMap(base64),
    ...lines.filter((line) => !/^(-----.*|\S+:)$/.test(line)).flatMap((line) => [line, json(line)])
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
  #buckets = new Uint8Array(65536);
  #byStart = /* @__PURE__ */ new Map();
  /** Returns whether the value is newly hidden. */
  add(value) {
    if (value.trim().length < SHORTEST || this.#values.has(value)) return false;
    this.#values.add(value);
    for (const form of formsOf(value).filter(({ length }) => length >= SHORTEST)) {
      const start = form.slice(0, SHORTEST);
      this.#buckets[bucketAt(form, 0)] = 1;
      this.#byStart.set(start, (this.#byStart.get(start) ?? /* @__PURE__ */ new Set()).add(form));
    }
    return true;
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

// src/setup/choose-engine.ts
import path3 from "node:path";

// src/configuration/configuration.ts
function nameOf({ type, labels, attributes }) {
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
    const base = blocks.get(nameOf(block));
    blocks.set(nameOf(block), base ? overridden(base, block) : block);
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
  const { loadParser } = await import("./parser-K4NT3X5Q.js");
  return new Configuration(sources, await loadParser());
}

// src/configuration/sources.ts
import fs2 from "node:fs";
import path2 from "node:path";
var Manifest = object({ Modules: array(object({ Key: string(), Dir: string() })) });
function readModuleFiles(root, directory, engine) {
  const folder = path2.resolve(root, directory);
  const names = fs2.existsSync(folder) ? fs2.readdirSync(folder).filter((name) => !/^[.#]/.test(name)).sort() : [];
  const isRead = (name) => {
    if (/\.tofu(\.json)?$/.test(name)) return engine === "tofu";
    return /\.tf(\.json)?$/.test(name) && !(engine === "tofu" && names.includes(name.replace(/\.tf(\.json)?$/, ".tofu$1")));
  };
  return names.filter((name) => isRead(name) && fs2.statSync(path2.join(folder, name), { throwIfNoEntry: false })?.isFile()).map((name) => ({
    name: path2.posix.join(directory.replaceAll("\\", "/"), name),
    text: fs2.readFileSync(path2.join(folder, name), "utf8")
  }));
}
function readSources(root, dataDirectory, engine) {
  const manifest = path2.join(dataDirectory, "modules", "modules.json");
  const installed2 = fs2.existsSync(manifest) ? parse(Manifest, JSON.parse(fs2.readFileSync(manifest, "utf8"))).Modules : [];
  return [{ Key: "", Dir: "." }, ...installed2.filter(({ Key }) => Key !== "")].map(({ Key, Dir }) => ({
    prefix: Key.split(".").filter(Boolean).map((name) => `module.${name}.`).join(""),
    directory: Dir,
    files: readModuleFiles(root, Dir, engine)
  }));
}

// src/configuration/syntax.ts
var blocksOf = (block, type) => block?.blocks.filter((each) => each.type === type) ?? [];
var expressionsIn = (block) => [
  ...block.attributes.values(),
  ...block.blocks.flatMap(expressionsIn)
];
var bareText = (expression) => expression?.text.replace(/^"|"$/g, "");

// src/terraform/errors.ts
import { stripVTControlCharacters } from "node:util";
var LOCKED = /^(Error: )?(Error acquiring the state lock|Error locking state)/m;
var CRASH = /^(Stack trace from|panic:|fatal error:|goroutine \d+|!+ \w+ CRASH)/m;
var pluginCrashed = (stderr) => /^Stack trace from/m.test(stderr);
function errorText(stderr) {
  const plain = stripVTControlCharacters(stderr).replace(/^[╷│╵] ?/gm, "");
  const crash = plain.search(CRASH);
  const text = crash < 0 ? plain : `${plain.slice(0, crash)}
A crash log is left out, as it may hold secrets.`;
  return text.trim() || "It gave no reason.";
}
var REFUSED = /invalid auth|requires auth|\b40[13]\b|AccessDenied|permission denied/i;
var listedId = (text) => /^\s*ID: +([\w.:/-]+)$/m.exec(text)?.[1];
function lockFailure(text, binary) {
  if (!LOCKED.test(text)) return void 0;
  const failure = (...lines) => ({ reason: "state-locked", message: lines.join("\n") });
  const cause = indented([text.replace(/\n\s*Lock Info:[\s\S]*|\n+\w+ acquires a state lock[\s\S]*/, "").trim()]);
  const listed = listedId(text);
  const id = /already locked:\s+ID=([\w.:/-]+)/.exec(text)?.[1] ?? listed;
  if (!id && REFUSED.test(text))
    return failure(
      "This identity may not lock the state:",
      cause,
      "A plan needs no lock: set the lock option to false. An apply needs credentials that can write the state."
    );
  const facts = id === listed ? [...text.matchAll(/^\s*((?:ID|Who|Operation|Created):) +(\S.*)$/gm)] : [];
  const holder = facts.length > 0 ? facts.map(([, name, value]) => `${name} ${value}`) : [`ID: ${id}`];
  return failure(
    id ? `Another run holds the state lock:
${indented(holder)}` : `The state could not be locked:
${cause}`,
    "Wait for that run to end, or set lock-timeout to wait here.",
    ...id ? [`Only if you are sure that it is dead: ${binary} force-unlock ${id}`] : []
  );
}
var lockErrorsIn = (errors) => errors.filter(({ summary, address, location }) => !address && !location && LOCKED.test(summary)).map(diagnosticText);
var lockFailureIn = (errors, binary) => lockErrorsIn(errors).map((text) => lockFailure(text, binary))[0];
var metNamelessLock = (errors) => lockErrorsIn(errors).some((text) => !listedId(text) && !REFUSED.test(text));
var diagnosticText = ({ summary, detail }) => `${summary}
${detail}`;
var commandError = (reason, command, stderr) => new RunError({ reason, message: `${command} failed:
${indented([errorText(stderr)])}` });
var remoteExecution = () => new RunError({
  reason: "remote-execution",
  message: "This workspace runs its plans remotely, in HCP Terraform or Terraform Enterprise. Remote runs give no JSON diagnostics, so phases cannot be worked out.\nIn the workspace's settings, set Execution Mode to Local. Its state stays there."
});
var interrupted = () => new RunError({ reason: "interrupted", message: "The run was interrupted. Run it again to go on from here." });
var tooLarge = (command) => new RunError({
  reason: "plan-failed",
  message: `The output of ${command} is over ${OUTPUT_LIMIT_MB} MB, the most that can be checked.
Apply the configuration in parts with the target option, or split its state.`
});

// src/terraform/inherited.ts
var NOTHING_INHERITED = { variables: [], plan: [], apply: [], init: [], warnings: [] };
var REFUSED2 = {
  target: "Use the target option: a phase sets its own targets.",
  "target-file": "Use the target option: a phase sets its own targets.",
  exclude: "Use the target option: exclusions cannot be mixed with the targets of a phase.",
  "exclude-file": "Use the target option: exclusions cannot be mixed with the targets of a phase.",
  replace: "Use the replace option, or each phase would replace it again.",
  destroy: "Use the destroy command.",
  "refresh-only": "Run the engine itself for that.",
  "generate-config-out": "Run the engine itself for that.",
  invoke: "Run the engine itself for that.",
  state: "Set the path in a local backend block.",
  "state-out": "Set the path in a local backend block."
};
var IGNORED = {
  out: "Use the plan-json option, or tf-crd-apply-engine for a saved plan.",
  "detailed-exitcode": "Use the detailed-exitcode option.",
  json: "Use the report option.",
  "json-into": "Use the report option.",
  "compact-warnings": "Alike warnings are said once in any case.",
  concise: "Use the diff option.",
  "show-sensitive": "Secrets are never printed.",
  "auto-approve": "The command has its own --auto-approve, and a CI job never asks."
};
var GIVEN = /^--?(no-color|input=false)$/;
var TAKE_A_VALUE = [
  "json-into",
  "lockfile",
  "var",
  "var-file",
  "lock-timeout",
  "parallelism",
  "out",
  "backup",
  "backend-config",
  "plugin-dir"
];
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
    if (Object.hasOwn(REFUSED2, name)) throw invalidInput(`${variable} holds -${name}. ${REFUSED2[name]}`);
    const separate = TAKE_A_VALUE.includes(name) && !word.includes("=");
    flags.push({ name, variable, word: separate ? `${word}=${words.shift() ?? ""}` : word });
  }
  return flags.filter(({ word }) => !GIVEN.test(word));
}
var ignoredFor = ({ name }) => name === "input" ? "The engine is never asked for input." : Object.hasOwn(IGNORED, name) ? IGNORED[name] : void 0;
var INIT_ONLY = ["backend-config", "plugin-dir", "upgrade", "reconfigure", "lockfile"];
var strayLogs = (env) => env.TF_LOG_PATH ? [] : Object.keys(env).filter((name) => /^TF_LOG(_|$)/.test(name) && env[name]);
function inheritedFlags(env, destroy) {
  const general = flagsIn("TF_CLI_ARGS", env);
  const applying = ["apply", ...destroy ? ["destroy"] : []].flatMap((name) => flagsIn(`TF_CLI_ARGS_${name}`, env));
  const all = [...general, ...flagsIn("TF_CLI_ARGS_plan", env), ...applying];
  const named = (list, names, wanted = true) => list.filter((flag) => !ignoredFor(flag) && names.includes(flag.name) === wanted).map(({ word }) => word);
  const planning = all.filter((flag) => !(general.includes(flag) && INIT_ONLY.includes(flag.name)));
  return {
    variables: named(all, ["var", "var-file"]),
    plan: named(planning, ["var", "var-file", "backup"], false),
    // What is meant for plans, such as -lock=false, never reaches an apply.
    apply: named([...general, ...applying], ["lock", "lock-timeout", "parallelism", "backup"]),
    init: named(general, ["lock", "lock-timeout", ...INIT_ONLY]),
    warnings: [
      ...all.flatMap(
        (flag) => ignoredFor(flag) ? [`${flag.variable} holds -${flag.name}, which has no effect here. ${ignoredFor(flag)}`] : []
      ),
      ...strayLogs(env).map(
        (name) => `${name} is ignored, as the engine's log holds secrets. Set TF_LOG_PATH too, to have it in a file.`
      )
    ]
  };
}
function engineEnvironment(env) {
  const logs = strayLogs(env);
  const kept = Object.entries(env).filter(
    ([name]) => !logs.includes(name) && (!name.startsWith("TF_CLI_ARGS") || name === "TF_CLI_ARGS_init")
  );
  const thrifty = { CHECKPOINT_DISABLE: "1", ...!env.TF_LOG_PATH && { TF_LOG_SDK: "off" } };
  return { ...thrifty, ...Object.fromEntries(kept), TF_IN_AUTOMATION: "1", [NESTED]: "1" };
}

// src/setup/choose-engine.ts
var isEngineName = (name) => name === "terraform" || name === "tofu";
var OLDEST = { terraform: 5, tofu: 6 };
var constraintsIn = (blocks, attribute) => blocks.map(({ attributes }) => attributes.get(attribute)?.constant()).filter((value) => typeof value === "string");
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
  const languages = blocks.filter(({ type }) => type === "language").flatMap((each) => blocksOf(each, "compatible_with"));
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
  const { installEngine } = await import("./install-5JX5ZGBI.js");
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
  const name = names.find((each) => locate(each, host.env)) ?? names[0] ?? "";
  const program = locate(name, host.env);
  const found = program && await examined(program, path3.isAbsolute(name) ? "from binary" : "from PATH", settings, host);
  if (found && await fits(found.identity, engineVersion)) return found;
  if (isEngineName(name) && (engineVersion || host.installsEngine)) return installed(name, settings, host, scratch);
  if (found)
    throw invalidInput(
      `binary: ${name} is version ${found.identity.version}, and engine-version asks for "${engineVersion}".`
    );
  if (path3.isAbsolute(name)) throw invalidInput(`binary: ${name} is not a program.`);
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

// src/setup/host.ts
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
import { existsSync } from "node:fs";
import fs3 from "node:fs/promises";
import os from "node:os";
import path4 from "node:path";
function folderCache(env) {
  const folderOf = (tool, version) => path4.resolve(env.XDG_CACHE_HOME || path4.join(os.homedir(), ".cache"), "tf-crd-apply", tool, version, process.arch);
  return {
    find: async (tool, version) => existsSync(folderOf(tool, version)) ? folderOf(tool, version) : void 0,
    async store(tool, version, file) {
      const folder = folderOf(tool, version);
      await fs3.mkdir(path4.dirname(folder), { recursive: true });
      const staging = await fs3.mkdtemp(`${folder}-`);
      const name = path4.basename(file);
      await fs3.copyFile(file, path4.join(staging, name));
      await fs3.rename(staging, folder).catch(async () => {
        await fs3.rename(path4.join(staging, name), path4.join(folder, name)).catch(() => {
        });
        await fs3.rm(staging, { recursive: true });
      });
      return folder;
    }
  };
}

export {
  OptionValues,
  existingDirectory,
  readSettings,
  soundsSecret,
  secretsOfEnvironment,
  secretsOfPairs,
  Secrets,
  blocksOf,
  expressionsIn,
  bareText,
  pluginCrashed,
  errorText,
  lockFailure,
  lockFailureIn,
  metNamelessLock,
  diagnosticText,
  commandError,
  remoteExecution,
  interrupted,
  tooLarge,
  readModuleFiles,
  readSources,
  NOTHING_INHERITED,
  inheritedFlags,
  engineEnvironment,
  parseConfiguration,
  chooseEngine,
  interruptSignal,
  folderCache
};
