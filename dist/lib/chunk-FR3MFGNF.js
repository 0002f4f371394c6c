import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ANNEX,
  FORMAT,
  withoutArguments
} from "./chunk-V7S73ZD2.js";
import {
  closestOption
} from "./chunk-Y4CC7HCT.js";
import {
  readInputs as readInputs2
} from "./chunk-KQPL6J2G.js";
import {
  Arguments,
  Runner,
  StoredSeals,
  Transcript,
  buildShadow,
  makeScratch,
  readInputs,
  shadowEnvironment
} from "./chunk-2LBYS4IK.js";
import {
  chooseEngine,
  engineEnvironment,
  folderCache,
  inheritedFlags,
  interruptSignal,
  readSettings
} from "./chunk-V43FMQFG.js";
import {
  flagsOf,
  isOn,
  valuesOf,
  wordOf
} from "./chunk-GYX6VZYT.js";
import {
  strFromU8,
  strToU8,
  unzipSync,
  zipSync
} from "./chunk-KJ6U6B7V.js";
import {
  TITLES,
  since
} from "./chunk-AKD7DX2Z.js";
import {
  REFUSED_OPTIONS,
  variableName
} from "./chunk-OUBOPRRD.js";
import {
  changesOf,
  describeUnseen,
  logEvents,
  plainLog,
  printable,
  tally,
  textAt,
  valueAt,
  wantsColour
} from "./chunk-VPR6OQMT.js";
import {
  addressesOf,
  isAddress,
  lazy,
  modulePrefix,
  optionsOf,
  parseAddress
} from "./chunk-NII64M3T.js";
import {
  join
} from "./chunk-I52XCPIN.js";
import {
  array,
  boolean,
  fallback,
  getDotPath,
  gtValue,
  is,
  literal,
  looseObject,
  nonEmpty,
  nullable,
  number,
  object,
  optional,
  parse,
  picklist,
  pipe,
  record,
  safeParse,
  string,
  unknown
} from "./chunk-LL5KJZ7T.js";
import {
  invalidInput
} from "./chunk-UZA53TXC.js";

// src/drop-in/own-options.ts
var PREFIX = `${variableName("input")}_`;
function optionsIn(env) {
  const known = [...optionsOf("cli").map(({ name }) => name), "comment", "comment-key", "github-token"];
  for (const variable of Object.keys(env).filter((each) => each.startsWith(PREFIX) && env[each]?.trim())) {
    const name = variable.slice(PREFIX.length).toLowerCase().replaceAll("_", "-");
    if (Object.hasOwn(REFUSED_OPTIONS, name))
      throw invalidInput(`${variable} is not for tf-crd-apply-engine. ${REFUSED_OPTIONS[name]}`);
    if (known.includes(name)) continue;
    const closest = closestOption(name, "cli");
    throw invalidInput(`${variable} is no option.${closest ? ` Did you mean ${variableName("input", closest)}?` : ""}`);
  }
  return readInputs2("cli", (name) => env[variableName("input", name)]);
}

// src/drop-in/request.ts
var SWITCHES = ["refresh", "lock"];
var VALUES = ["target", "replace", "parallelism", "lock-timeout"];
var PASSED = ["var-file", "var", "backup"];
var PASSED_SWITCH = "suppress-forget-errors";
var TERSE = ["compact-warnings", "concise", "consolidate-warnings", "consolidate-errors"];
var COMMON = [...SWITCHES, ...VALUES, ...TERSE, "var", "var-file", "input", "no-color", "json", "refresh-only"];
var HONOURED = {
  plan: [...COMMON, "destroy", "out", "detailed-exitcode"],
  apply: [...COMMON, "destroy", "auto-approve", "backup", PASSED_SWITCH],
  destroy: [...COMMON, "auto-approve", "backup", PASSED_SWITCH],
  // Variables are for the engine to load modules and keys, and this program's own file needs neither.
  show: ["json", "no-color", "plan", "var", "var-file"]
};
var NO_EXCLUSIONS = "Use -target: exclusions cannot be mixed with the targets of a phase.";
var LOCAL_BACKEND = "Set the path in a local backend block.";
var ADVICE = {
  exclude: NO_EXCLUSIONS,
  "exclude-file": NO_EXCLUSIONS,
  "target-file": "Use -target.",
  state: LOCAL_BACKEND,
  "state-out": LOCAL_BACKEND,
  "json-into": "Use -json.",
  "show-sensitive": "Secrets are never printed."
};
function checkCommandLine({ command, flags, operands }) {
  for (const { name, value } of flags) {
    if (!HONOURED[command].includes(name)) {
      const advice = Object.hasOwn(ADVICE, name) ? ADVICE[name] : "Leave it out, or run the engine itself.";
      throw invalidInput(`tf-crd-apply-engine cannot honour -${name} in ${command}. ${advice}`);
    }
    if (!value && [...VALUES, ...PASSED, "out"].includes(name)) throw invalidInput(`-${name} needs a value.`);
  }
  if (command === "destroy" && operands.length === 1)
    throw invalidInput('destroy takes no saved plan. Give the file of "plan -destroy" to apply.');
  if (operands.length > (command === "apply" || command === "show" ? 1 : 0))
    throw invalidInput(`Too many arguments for ${command}. Quote a value that has spaces in it.`);
}
function approvalOf(line, env) {
  if (line.command === "plan" || line.operands.length > 0 || isOn(line, "auto-approve")) return "given";
  if (isOn(line, "json")) throw invalidInput("-json cannot ask for approval. Add -auto-approve, or give a saved plan.");
  return isOn(line, "input") === false || /^(0|f|false)$/i.test(env.TF_INPUT ?? "") ? "impossible" : "ask";
}
function readRequest(line, env) {
  checkCommandLine(line);
  const options = new Map(optionsIn(env));
  const variables = PASSED.flatMap((name) => flagsOf(name, options.get(name) ?? []));
  const others = line.command === "plan" ? ["reviewed"] : ["plan-json"];
  for (const name of [...PASSED, ...others]) options.delete(name);
  for (const name of VALUES) options.set(name, [...options.get(name) ?? [], ...valuesOf(line, name)]);
  for (const name of SWITCHES) if (isOn(line, name) !== void 0) options.set(name, [String(isOn(line, name))]);
  const destroy = line.command === "destroy" || isOn(line, "destroy") === true;
  options.set("command", [line.command === "plan" ? "plan" : destroy ? "destroy" : "apply"]);
  options.set("destroy", [String(destroy)]);
  return {
    options,
    passed: [...variables, ...line.flags.filter(({ name }) => PASSED.includes(name) || name === PASSED_SWITCH)],
    out: valuesOf(line, "out").at(-1),
    detailedExitCode: isOn(line, "detailed-exitcode") === true,
    approval: approvalOf(line, env)
  };
}

// src/drop-in/encryption.ts
import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
var NAME = "tf_crd_apply_key";
var CIPHER = "aes-256-gcm";
var Encrypted = object({ key: string(), nonce: string(), tag: string(), data: string() });
var isEncrypted = (plan) => plan.toString("latin1", 0, 2) !== "PK";
async function keyIn(plan, { reader, scratch }) {
  const { runner, args } = await reader();
  const file = path.join(scratch, "key.tfplan");
  fs.writeFileSync(file, plan, { mode: 384 });
  const key = await runner.json(args.show("-json", file), (json) => textAt(json, "variables", NAME, "value"));
  return Buffer.from(key, "hex");
}
async function planHolding(key, { reader, scratch, settings, host }) {
  const { runner, args } = await reader();
  const [top, file] = [path.join(scratch, "key"), path.join(scratch, "new-key.tfplan")];
  const variable = `variable "${NAME}" {
  default = "${key.toString("hex")}"
}
`;
  const directory = buildShadow(top, fs.realpathSync(settings.workingDirectory), /* @__PURE__ */ new Map([[`${NAME}.tf`, variable]]));
  const words = args.plan(
    { mode: "normal", targets: [`terraform_data.${NAME}`], refresh: false, lookahead: true },
    file
  );
  const transcript = new Transcript();
  await runner.stream(words, transcript, { directory, env: shadowEnvironment(top, host.env) });
  const plan = fs.existsSync(file) ? fs.readFileSync(file) : void 0;
  if (plan && isEncrypted(plan)) return plan;
  const reason = transcript.errors[0]?.summary ?? "the engine did not encrypt its key";
  throw invalidInput(`-out: the plan cannot be encrypted (${reason}). Run apply with no saved plan.`);
}
async function encrypter(session) {
  const plan = await planHolding(randomBytes(32), session);
  const key = await keyIn(plan, session);
  return (text) => {
    const nonce = randomBytes(12);
    const cipher = createCipheriv(CIPHER, key, nonce);
    const data = Buffer.concat([cipher.update(text), cipher.final()]);
    const base64 = (bytes) => bytes.toString("base64");
    return { key: base64(plan), nonce: base64(nonce), tag: base64(cipher.getAuthTag()), data: base64(data) };
  };
}
async function decrypt({ key, nonce, tag, data }, session) {
  const bytes = (text) => Buffer.from(text, "base64");
  const secret = await keyIn(bytes(key), session);
  try {
    const decipher = createDecipheriv(CIPHER, secret, bytes(nonce), { authTagLength: 16 }).setAuthTag(bytes(tag));
    return Buffer.concat([decipher.update(bytes(data)), decipher.final()]).toString();
  } catch {
    return void 0;
  }
}

// src/drop-in/saved-plan.ts
var VERSION = 2;
var Charts = array(
  object({ address: string(), release: record(string(), unknown()), digest: string() })
);
var Phased = object({
  version: picklist([1, VERSION]),
  /** The report of the plan, which is the review of its apply. From version 2 its seals bind secrets too. */
  report: looseObject({ destroy: boolean(), preview: optional(looseObject({ complete: boolean() })) }),
  /** Which snapshot of the state was planned against; null when there was none. */
  state: nullable(object({ lineage: string(), serial: number() })),
  targets: array(string()),
  replace: array(string()),
  refresh: boolean(),
  /** Every root variable but the ephemeral ones, secrets included. */
  variables: record(string(), unknown()),
  /** What `show` prints. */
  text: string(),
  /** What `show -json` prints. It stays text, as parsing would round long numbers. */
  json: string(),
  // Version 1 has none of these.
  /** A digest of each configuration file, and the version of each provider. */
  sources: optional(record(string(), string())),
  charts: optional(Charts, []),
  upgradeCrds: optional(array(string()))
});
var Annex = object({
  version: literal(VERSION),
  charts: Charts,
  /** The JSON of `object_changes`. */
  objects: string(),
  /** Of the releases whose objects come from more than local files: a repository, or a post-renderer. */
  seals: optional(StoredSeals)
});
function format(content, encrypt) {
  const head = { format: FORMAT, version: VERSION };
  const text = JSON.stringify({ ...head, ...content });
  return `${encrypt ? JSON.stringify({ ...head, encrypted: encrypt(text) }) : text}
`;
}
var formatSavedPlan = (plan, encrypt) => format(plan, encrypt);
function withAnnex(plan, annex, encrypt) {
  const text = format(annex, encrypt);
  return isEncrypted(plan) ? JSON.stringify({ ...JSON.parse(plan.toString()), annex: text, [ANNEX]: true }) : zipSync({ ...unzipSync(plan), [ANNEX]: strToU8(text) });
}
var damaged = (file) => invalidInput(`The saved plan ${file} is cut short or damaged. Run plan again.`);
function jsonOf(read, file) {
  try {
    return JSON.parse(read() ?? "");
  } catch {
    throw damaged(file);
  }
}
async function parse2(schema, read, file, decrypt2) {
  const json = jsonOf(read, file);
  if (is(object({ version: pipe(number(), gtValue(VERSION)) }), json))
    throw invalidInput(
      `The saved plan ${file} has version ${json.version}, from a newer tf-crd-apply. Plan and apply with the same release.`
    );
  if (is(object({ encrypted: Encrypted }), json)) {
    const text = await decrypt2(json.encrypted);
    return parse2(schema, () => text, file, decrypt2);
  }
  const parsed = safeParse(schema, json);
  if (parsed.success) return parsed.output;
  const part = getDotPath(parsed.issues[0]) ?? "its content";
  throw invalidInput(`The saved plan ${file} is damaged: ${part} is missing or wrong. Run plan again.`);
}
var parseSavedPlan = (text, file, decrypt2) => parse2(Phased, () => text, file, decrypt2);
function parseAnnex(plan, file, decrypt2) {
  const read = () => {
    if (isEncrypted(plan)) return textAt(JSON.parse(plan.toString()), "annex");
    const entry = unzipSync(plan, { filter: ({ name }) => name === ANNEX })[ANNEX];
    return entry && strFromU8(entry);
  };
  return parse2(Annex, read, file, decrypt2);
}

// src/drop-in/engine-lines.ts
function countsOf(changes, engine) {
  const { add, change, destroy } = tally(changes);
  const count = (isOne) => changes.filter(isOne).length;
  const forget = count(({ action, forgets }) => action === "remove" || action === "forget" || forgets);
  const has = (minors) => engine !== void 0 && since(engine, minors);
  return {
    add,
    change,
    import: count(({ action, imports }) => action === "import" || imports),
    remove: destroy - count(({ forgets }) => forgets),
    ...has({ tofu: 10 }) && { forget },
    ...has({ terraform: 14 }) && { action_invocation: changes.flatMap(({ invokes = [] }) => invokes).length }
  };
}
var unlessZero = (count, text) => count ? text : "";
function planLine({ add, change, remove, forget, import: imports, action_invocation: actions }) {
  const counts = `${add} to add, ${change} to change, ${remove} to destroy${unlessZero(forget, `, ${forget} to forget`)}`;
  return `Plan: ${unlessZero(imports, `${imports} to import, `)}${counts}.${unlessZero(actions, ` Actions: ${actions} to invoke.`)}`;
}
var noChangesLine = (destroy) => `No changes. ${destroy ? "No objects need to be destroyed." : "Your infrastructure matches the configuration."}`;
function completeLine(command, counts) {
  const { add, change, remove, forget, import: imports, action_invocation: actions } = counts;
  const invoked = unlessZero(actions, ` Actions: ${actions} invoked.`);
  if (command === "destroy") return `Destroy complete! Resources: ${remove} destroyed.${invoked}`;
  const done = `${add} added, ${change} changed, ${remove} destroyed${unlessZero(forget, `, ${forget} forgotten`)}`;
  return `Apply complete! Resources: ${unlessZero(imports, `${imports} imported, `)}${done}.${invoked}`;
}

// src/drop-in/text-presenter.ts
var OUTPUTS = /^(?=Changes to Outputs:$)/m;
function textPresenter({ command, isSaved }, options, log) {
  const hear = logEvents(log, options);
  let engine;
  let outputs = "";
  let isCounted = isSaved;
  const count = (changes) => {
    if (changes.length > 0) log.line(`
${planLine(countsOf(changes, engine))}`);
    if (outputs) log.line(`
${printable(outputs).trimEnd()}`);
    isCounted = true;
  };
  return {
    log,
    async begin(reader) {
      engine = (await reader()).identity;
    },
    hear(event) {
      if (isCounted || event.type !== "preview" && event.type !== "phase") return hear(event);
      const [diff = "", ...rest] = event.diff.split(OUTPUTS);
      outputs = rest.at(-1) ?? "";
      hear({ ...event, diff: [diff, ...rest.slice(0, -1)].join("") });
      if (command === "plan") return;
      count(event.type === "preview" ? event.preview.changes : [...event.phase.changes, ...event.phase.held]);
      log.line("");
    },
    end(report) {
      const { failure, status, destroy } = report;
      engine = report.engine;
      if (failure || command !== "plan" && status !== "no-changes") hear({ type: "finished", report });
      if (failure) return;
      if (status === "no-changes" && !isSaved) log.line(`
${noChangesLine(destroy)}`);
      if (command === "plan") count(changesOf(report));
      else log.line(`
${completeLine(command, countsOf(changesOf(report), engine))}`);
    },
    async outputs(reader, mask) {
      if (Object.keys(await reader.outputs()).length > 0)
        log.line(`
Outputs:

${printable(mask(await reader.outputsText())).trimEnd()}`);
    }
  };
}
function planText(events, report, options) {
  const pieces = [];
  const presenter = textPresenter(
    { command: "plan", isSaved: false },
    options,
    plainLog(false, (text) => pieces.push(text))
  );
  for (const event of events) if (["drift", "preview", "warning"].includes(event.type)) presenter.hear(event);
  presenter.end(report);
  return pieces.join("");
}

// src/drop-in/session.ts
import fs2 from "node:fs";

// src/drop-in/json-presenter.ts
var uiVersion = (engine) => since(engine, { terraform: 15 }) ? "1.3" : since(engine, { terraform: 6, tofu: 6 }) ? "1.2" : "1.1";
function topicOf(text) {
  const message = JSON.parse(text);
  const about = valueAt(message, "change") ?? valueAt(message, "hook");
  const [type, address, action] = [textAt(message, "type"), textAt(about, "resource", "addr"), textAt(about, "action")];
  return { type, address, action, key: JSON.stringify([type, address, action, valueAt(message, "invocation")]) };
}
function keyOf(key) {
  const literal2 = key.slice(1, -1).replace(
    /\\(?:U([0-9a-f]{8})|.)/gs,
    (escaped, code) => code ? String.fromCodePoint(Number.parseInt(code, 16)) : escaped
  ).replace(/([$%])\1\{/g, "$1{");
  return JSON.parse(literal2 || "null");
}
function resourceAt(address) {
  const { modules, resource: { type = "", name = "", key = "" } = {} } = parseAddress(address);
  const prefix = modulePrefix(modules);
  return {
    addr: address,
    module: prefix.slice(0, -1),
    resource: address.slice(prefix.length),
    implied_provider: type.split("_")[0],
    resource_type: type,
    resource_name: name,
    resource_key: keyOf(key)
  };
}
function diagnosticsOf({ message, location }) {
  return message.split(/\n(?=\S+:\d+ )/).map((text) => {
    const [head = "", ...detail] = text.split("\n");
    const [, filename = location?.file, line = location?.line, rest = head] = /^(\S+):(\d+) (.*)/.exec(head) ?? [];
    const [, subject = "", words = ""] = /^(.+?): (.*)/.exec(rest) ?? [];
    const position = { line: Number(line), column: 1, byte: 0 };
    return {
      summary: isAddress(subject) ? words : rest,
      detail: detail.map((each) => each.replace(/^ {2}/, "")).join("\n"),
      address: isAddress(subject) ? subject : void 0,
      range: filename && { filename, start: position, end: position }
    };
  });
}
function jsonPresenter({ command, isSaved }, write) {
  let engine;
  const told = /* @__PURE__ */ new Set();
  const drift = [];
  let plannedOutputs;
  let isCounted = isSaved;
  const send = (type, message, fields = {}, level = "info") => {
    const head = {
      "@level": level,
      "@message": message,
      "@module": `${engine?.name ?? "terraform"}.ui`,
      "@timestamp": (/* @__PURE__ */ new Date()).toISOString()
    };
    write(`${JSON.stringify({ ...head, ...fields, type })}
`);
  };
  const diagnose = (severity, notice) => {
    const [label, level] = severity === "error" ? ["Error", "error"] : ["Warning", "warn"];
    for (const diagnostic of diagnosticsOf(notice))
      send("diagnostic", `${label}: ${diagnostic.summary}`, { diagnostic: { severity, ...diagnostic } }, level);
  };
  const log = {
    colour: false,
    line: (text) => send("log", text),
    section: (_title, body) => send("log", body),
    warning: (notice) => diagnose("warning", notice),
    error: (notice) => diagnose("error", notice),
    mask() {
    }
  };
  const isNews = (key) => !told.has(key) && Boolean(told.add(key));
  const add = (type, message, { address, action, reason }) => {
    if (isNews(JSON.stringify([type, address, action, null])))
      send(type, `${address}: ${message}`, { change: { resource: resourceAt(address), action, reason } });
  };
  const announce = (changes) => {
    for (const change of drift.splice(0)) add("resource_drift", `Drift detected (${change.action})`, change);
    for (const change of changes) add("planned_change", `Plan to ${change.action}`, change);
  };
  const summarise = (operation, changes) => {
    const counts = countsOf(changes, engine);
    const message = operation === "plan" ? planLine(counts) : completeLine(operation, counts);
    send("change_summary", message, { changes: { ...counts, operation } });
    if (operation === "plan" && plannedOutputs) write(`${plannedOutputs}
`);
    isCounted = true;
  };
  function relay(changes, messages) {
    const believed = new Set(addressesOf(changes));
    for (const text of messages) {
      const { type, address = "", action, key } = topicOf(text);
      const isFalse = type === "planned_change" && action !== "read" && !believed.has(address);
      const isLate = isCounted && /^(refresh_|resource_drift)/.test(type ?? "");
      if (type === "outputs") plannedOutputs ??= text;
      else if (!isFalse && !isLate && isNews(key)) write(`${text}
`);
    }
    announce(changes);
    if (command !== "plan" && !isCounted) summarise("plan", changes);
  }
  function hear(event) {
    if (event.type === "note" || event.type === "debug") log.line(event.text);
    else if (event.type === "warning") log.warning(event.notice);
    else if (event.type === "drift") drift.push(...event.drift);
    else if (event.type === "plan") relay(event.changes, event.messages);
    else if (event.type === "phase") log.line(`Phase ${event.number}`);
    else if (event.type === "message" && !/^(planned_|outputs)/.test(topicOf(event.text).type ?? ""))
      write(`${event.text}
`);
    else if (event.type === "preview") {
      const { preview } = event;
      announce(preview.changes);
      const unseen = preview.unseen.map(({ address, reason }) => `${address} ${reason}`);
      if (unseen.length > 0) log.warning({ message: [describeUnseen(preview), ...unseen].join("\n") });
    }
  }
  return {
    log,
    hear,
    async begin(reader) {
      engine = (await reader()).identity;
      const { name, version } = engine;
      send("version", `${TITLES[name]} ${version}`, { [name]: version, ui: uiVersion(engine) });
    },
    end(report) {
      announce([]);
      if (report.failure) log.error(report.failure);
      else summarise(command, changesOf(report));
    },
    async outputs(reader) {
      const outputs = await reader.outputs();
      send("outputs", `Outputs: ${Object.keys(outputs).length}`, { outputs });
    }
  };
}

// src/drop-in/reader.ts
var Snapshot = fallback(
  nullable(object({ lineage: pipe(string(), nonEmpty()), serial: number() })),
  null
);
var Outputs = record(string(), looseObject({ sensitive: boolean() }));
var Reader = class _Reader {
  identity;
  args;
  runner;
  constructor(identity, args, runner) {
    this.identity = identity;
    this.args = args;
    this.runner = runner;
  }
  static async open(settings, host, scratch) {
    const { program, identity } = await chooseEngine(settings, host, scratch);
    const place = { cwd: settings.workingDirectory, env: engineEnvironment(host.env), signal: host.signal };
    const inputs = await readInputs(settings, inheritedFlags(host.env, settings.destroy), identity.name, scratch);
    const runner = new Runner({ program, identity, ...place, fileNames: inputs.fileNames, onSlow() {
    }, onDebug() {
    } });
    return new _Reader(identity, new Arguments(settings, inputs, identity), runner);
  }
  /** Which snapshot of the state is the latest. */
  state() {
    return this.runner.json(this.args.statePull(), (json) => json === void 0 ? void 0 : parse(Snapshot, json));
  }
  /** The root module's outputs, without the values of those that are sensitive. */
  async outputs() {
    const all = await this.runner.json(this.args.output(), (json) => is(Outputs, json) ? json : void 0);
    return Object.fromEntries(
      Object.entries(all).map(([name, output]) => [name, output.sensitive ? { ...output, value: void 0 } : output])
    );
  }
  /** The same, as the engine prints them after an apply. */
  outputsText() {
    return this.runner.text(this.args.output().with(1, "-no-color"), "apply-failed");
  }
};

// src/drop-in/session.ts
function presenterFor({ line, env }, { options }) {
  const { stdout, stderr } = process;
  const told = { command: line.command, isSaved: line.operands.length > 0 };
  if (isOn(line, "json")) return jsonPresenter(told, (text) => stdout.write(text));
  const colour = !isOn(line, "no-color") && wantsColour(env, stdout.isTTY);
  const log = plainLog(
    colour,
    (text) => stdout.write(text),
    (text) => stderr.write(text)
  );
  return textPresenter(told, options, log);
}
function privateFolder() {
  const folder = makeScratch();
  process.once("exit", () => fs2.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}
function openSession({ line, directory, env, program }, request, scratch) {
  const host = {
    env: { ...withoutArguments(env), TF_CLI_ARGS: join(request.passed.map(wordOf)) },
    signal: interruptSignal(),
    emit() {
    },
    toolCache: folderCache(env),
    installsEngine: false,
    wantsOutputs: false,
    initialised: true,
    relaysStream: isOn(line, "json")
  };
  const settings = readSettings(new Map([...request.options, ["binary", [program]]]), directory, env);
  return { settings, host, scratch, reader: lazy(() => Reader.open(settings, host, scratch)) };
}
function readingSession(call) {
  const flags = call.line.flags.filter(({ name }) => name === "var" || name === "var-file");
  return openSession(call, readRequest({ command: "plan", flags, operands: [] }, call.env), privateFolder());
}
var decrypterFor = (call) => (encrypted) => decrypt(encrypted, readingSession(call()));

export {
  checkCommandLine,
  readRequest,
  isEncrypted,
  encrypter,
  decrypt,
  formatSavedPlan,
  withAnnex,
  parseSavedPlan,
  parseAnnex,
  planText,
  presenterFor,
  privateFolder,
  openSession,
  readingSession,
  decrypterFor
};
