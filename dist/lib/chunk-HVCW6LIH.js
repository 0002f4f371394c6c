import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  withoutArguments
} from "./chunk-G4ELT5B4.js";
import {
  Arguments,
  Runner,
  makeScratch,
  readInputs
} from "./chunk-IYS64QEP.js";
import {
  chooseEngine,
  engineEnvironment,
  folderCache,
  inheritedFlags,
  interruptSignal,
  readSettings
} from "./chunk-Y6SDMZMH.js";
import {
  TITLES
} from "./chunk-MJEUVF5R.js";
import {
  changesOf,
  describeChange,
  describeUnseen,
  logEvents,
  plainLog,
  printable,
  tally,
  wantsColour
} from "./chunk-6TJNI7IW.js";
import {
  lazy,
  modulePrefix,
  parseAddress
} from "./chunk-PHAIZ7KB.js";
import {
  isOn,
  valuesOf,
  wordOf
} from "./chunk-UKSIJKPM.js";
import {
  duration
} from "./chunk-TZ723B7E.js";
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
} from "./chunk-JOQHHJ6L.js";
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
var importsIn = (changes) => changes.filter(({ action }) => action === "import").length;
var countsOf = (changes) => {
  const { add, change, destroy } = tally(changes);
  return { add, change, import: importsIn(changes), remove: destroy };
};
function planLine(changes) {
  const { add, change, remove, import: imports } = countsOf(changes);
  return `Plan: ${imports > 0 ? `${imports} to import, ` : ""}${add} to add, ${change} to change, ${remove} to destroy.`;
}
var noChangesLine = (destroy) => `No changes. ${destroy ? "No objects need to be destroyed." : "Your infrastructure matches the configuration."}`;
function completeLine(command, changes) {
  const { add, change, remove, import: imports } = countsOf(changes);
  if (command === "destroy") return `Destroy complete! Resources: ${remove} destroyed.`;
  const imported = imports > 0 ? `${imports} imported, ` : "";
  return `Apply complete! Resources: ${imported}${add} added, ${change} changed, ${remove} destroyed.`;
}

// src/drop-in/text-presenter.ts
var OUTPUTS = /^(?=Changes to Outputs:$)/m;
function textPresenter(command, options, log) {
  const hear = logEvents(log, options);
  let outputs = "";
  return {
    log,
    begin: () => Promise.resolve(),
    hear(event) {
      if (command !== "plan" || event.type !== "preview") return hear(event);
      const [diff = "", ...rest] = event.diff.split(OUTPUTS);
      outputs = rest.at(-1) ?? "";
      hear({ ...event, diff: [diff, ...rest.slice(0, -1)].join("") });
    },
    end(report) {
      const { failure, status, destroy } = report;
      if (failure || command !== "plan" && status !== "no-changes") hear({ type: "finished", report });
      if (failure) return;
      if (status === "no-changes") log.line(`
${noChangesLine(destroy)}`);
      if (command !== "plan") log.line(`
${completeLine(command, changesOf(report))}`);
      else if (changesOf(report).length > 0) log.line(`
${planLine(changesOf(report))}`);
      if (outputs) log.line(`
${printable(outputs).trimEnd()}`);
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
    "plan",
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
var UI_VERSION = "1.2";
var HOOKS = {
  running: ["apply_progress", "is still at work"],
  done: ["apply_complete", "is complete"],
  failed: ["apply_errored", "failed"]
};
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
function jsonPresenter(command, write) {
  let engine = "terraform";
  const told = /* @__PURE__ */ new Set();
  const send = (type, message, fields = {}, level = "info") => {
    const head = {
      "@level": level,
      "@message": message,
      "@module": `${engine}.ui`,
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
  const sendChange = (type, message, { address, action, reason }) => send(type, `${address}: ${message}`, { change: { resource: resourceAt(address), action, reason } });
  const announce = (changes) => {
    for (const change of changes) {
      if (!told.has(describeChange(change))) sendChange("planned_change", `Plan to ${change.action}`, change);
      told.add(describeChange(change));
    }
  };
  function hear(event) {
    if (event.type === "note" || event.type === "debug") log.line(event.text);
    else if (event.type === "warning") log.warning(event.notice);
    else if (event.type === "drift")
      for (const change of event.drift) sendChange("resource_drift", `Drift detected (${change.action})`, change);
    else if (event.type === "preview") {
      const { preview } = event;
      announce(preview.changes);
      const unseen = preview.unseen.map(({ address, reason }) => `${address} ${reason}`);
      if (unseen.length > 0) log.warning({ message: [describeUnseen(preview), ...unseen].join("\n") });
    } else if (event.type === "phase") {
      log.line(`Phase ${event.number}`);
      announce(event.phase.changes);
    } else if (event.type === "progress") {
      const { address, action, state, seconds } = event;
      const [type, words] = HOOKS[state];
      const hook = { resource: resourceAt(address), action, elapsed_seconds: Math.round(seconds) };
      send(type, `${address}: ${action} ${words} after ${duration(seconds)}`, { hook });
    } else if (event.type === "provisioner")
      send("provision_progress", `${event.address}: ${event.text}`, {
        hook: { resource: resourceAt(event.address), output: event.text }
      });
  }
  return {
    log,
    hear,
    async begin(reader) {
      const { name, version } = (await reader()).identity;
      engine = name;
      send("version", `${TITLES[name]} ${version}`, { [name]: version, ui: UI_VERSION });
    },
    end(report) {
      if (report.failure) return log.error(report.failure);
      const changes = changesOf(report);
      const message = command === "plan" ? planLine(changes) : completeLine(command, changes);
      send("change_summary", message, { changes: { ...countsOf(changes), operation: command } });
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
  if (isOn(line, "json")) return jsonPresenter(line.command, (text) => stdout.write(text));
  const colour = !isOn(line, "no-color") && wantsColour(env, stdout.isTTY);
  const log = plainLog(
    colour,
    (text) => stdout.write(text),
    (text) => stderr.write(text)
  );
  return textPresenter(line.command, options, log);
}
function privateFolder() {
  const folder = makeScratch();
  process.once("exit", () => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}
function openSession({ directory, env, program }, request, scratch) {
  const host = {
    env: { ...withoutArguments(env), TF_CLI_ARGS: join(request.passed.map(wordOf)) },
    signal: interruptSignal(),
    emit() {
    },
    toolCache: folderCache(env),
    installsEngine: false,
    wantsOutputs: false,
    initialised: true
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
