import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  withoutArguments
} from "./chunk-G4ELT5B4.js";
import {
  Arguments,
  Runner,
  makeScratch,
  readInputs
} from "./chunk-7ZJEMT7J.js";
import {
  chooseEngine,
  engineEnvironment,
  folderCache,
  inheritedFlags,
  interruptSignal,
  readSettings
} from "./chunk-CA7QZ53Q.js";
import {
  isOn,
  valuesOf,
  wordOf
} from "./chunk-UKSIJKPM.js";
import {
  TITLES,
  since
} from "./chunk-AKD7DX2Z.js";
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
} from "./chunk-7ZN5NB4V.js";
import {
  addressesOf,
  lazy,
  modulePrefix,
  parseAddress
} from "./chunk-QW63ELUK.js";
import {
  join
} from "./chunk-I52XCPIN.js";
import {
  boolean,
  fallback,
  is,
  looseObject,
  nonEmpty,
  nullable,
  number,
  object,
  parse,
  pipe,
  record,
  string
} from "./chunk-LL5KJZ7T.js";
import {
  RunError,
  invalidInput
} from "./chunk-UZA53TXC.js";

// src/drop-in/resume.ts
import { isDeepStrictEqual } from "node:util";
var REVIEWED_TWICE = "reviewed: a saved plan is its own review. Give one or the other.";
var sameItems = (given, saved) => given.length === 0 || isDeepStrictEqual(new Set(given), new Set(saved));
function isSameValue(text, value) {
  try {
    return text === value || isDeepStrictEqual(JSON.parse(text), value);
  } catch {
    return false;
  }
}
function contradiction(line, saved) {
  const differs = (name, value) => (isOn(line, name) ?? value) !== value;
  const variables = valuesOf(line, "var").map((pair) => /^([^=]*)=?(.*)$/s.exec(pair) ?? []);
  const given = new Map(variables.map(([, name = "", text = ""]) => [name, text]));
  const [changed] = [...given].find(
    ([name, text]) => Object.hasOwn(saved.variables, name) && !isSameValue(text, saved.variables[name])
  ) ?? [];
  const rules = [
    ["-destroy", differs("destroy", saved.report.destroy)],
    ["-refresh", differs("refresh", saved.refresh)],
    ["-refresh-only", differs("refresh-only", false)],
    ["-target", !sameItems(valuesOf(line, "target"), saved.targets)],
    ["-replace", !sameItems(valuesOf(line, "replace"), saved.replace)],
    [`-var ${changed}`, changed !== void 0]
  ];
  return rules.find(([, broken]) => broken)?.[0];
}
function resumed(line, request, saved, variablesFile) {
  if (request.options.has("reviewed")) throw invalidInput(REVIEWED_TWICE);
  const flag = contradiction(line, saved);
  if (flag) throw invalidInput(`${flag} is not as it was when the plan was saved. Leave it out, or run plan again.`);
  const { destroy } = saved.report;
  const fixed = {
    command: [destroy ? "destroy" : "apply"],
    destroy: [String(destroy)],
    target: saved.targets,
    replace: saved.replace,
    refresh: [String(saved.refresh)],
    "review-binds": ["values"]
  };
  return {
    ...request,
    options: new Map([...request.options, ...Object.entries(fixed)]),
    passed: [...request.passed, { name: "var-file", value: variablesFile }]
  };
}
function checkFresh(saved, current) {
  if (isDeepStrictEqual(saved, current)) return;
  const message = saved && saved.lineage !== current?.lineage ? "Saved plan does not match the given state: it was made for another one." : "Saved plan is stale: the state was changed after it was made.";
  throw new RunError({ reason: "not-reviewed", message: `${message}
Run plan again. Nothing was changed.` });
}
var withoutCache = (directory) => directory.replace(/(\.terragrunt-cache)\/[^/]+\/[^/]+/, "$1");
function inUnit(review, directory) {
  const { subject } = review;
  const isSame = subject && withoutCache(subject.directory) === withoutCache(directory);
  return isSame ? { ...review, subject: { ...subject, directory } } : review;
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
    async outputs(reader) {
      if (Object.keys(await reader.outputs()).length > 0)
        log.line(`
Outputs:

${printable(await reader.outputsText()).trimEnd()}`);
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
import fs from "node:fs";

// src/drop-in/json-presenter.ts
var uiVersion = (engine) => since(engine, { terraform: 15 }) ? "1.3" : since(engine, { terraform: 6, tofu: 6 }) ? "1.2" : "1.1";
function topicOf(text) {
  const message = JSON.parse(text);
  const about = valueAt(message, "change") ?? valueAt(message, "hook");
  const [type, address, action] = [textAt(message, "type"), textAt(about, "resource", "addr"), textAt(about, "action")];
  return { type, address, action, key: JSON.stringify([type, address, action, valueAt(message, "invocation")]) };
}
function keyOf(key) {
  const literal = key.slice(1, -1).replace(
    /\\(?:U([0-9a-f]{8})|.)/gs,
    (escaped, code) => code ? String.fromCodePoint(Number.parseInt(code, 16)) : escaped
  ).replace(/([$%])\1\{/g, "$1{");
  return JSON.parse(literal || "null");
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
  const diagnose = (severity, { message, location }) => {
    const [summary = "", ...rest] = message.split("\n");
    const position = { line: location?.line, column: 1, byte: 0 };
    const range = location && { filename: location.file, start: position, end: position };
    const [label, level] = severity === "error" ? ["Error", "error"] : ["Warning", "warn"];
    send(
      "diagnostic",
      `${label}: ${summary}`,
      { diagnostic: { severity, summary, detail: rest.join("\n"), range } },
      level
    );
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
  process.once("exit", () => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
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

export {
  REVIEWED_TWICE,
  resumed,
  checkFresh,
  inUnit,
  planText,
  presenterFor,
  privateFolder,
  openSession
};
