import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  NOTHING_INHERITED,
  Secrets,
  bareText,
  blocksOf,
  chooseEngine,
  commandError,
  diagnosticText,
  engineEnvironment,
  errorText,
  expressionsIn,
  inheritedFlags,
  interrupted,
  lockFailure,
  lockFailureIn,
  metNamelessLock,
  parseConfiguration,
  pluginCrashed,
  readModuleFiles,
  readSources,
  remoteExecution,
  secretsOfEnvironment,
  secretsOfPairs,
  soundsSecret,
  tooLarge
} from "./chunk-WIQSK66Z.js";
import {
  getExecOutput
} from "./chunk-RTC6SSLU.js";
import {
  OutputTooLarge,
  TITLES,
  runProcess,
  since
} from "./chunk-K2QPQQSV.js";
import {
  Client,
  NoAccess,
  TransientApiError,
  isApiError
} from "./chunk-M3WZ663T.js";
import {
  VERSION
} from "./chunk-WEVVF6OZ.js";
import {
  array,
  boolean,
  custom,
  fallback,
  getDotPath,
  is,
  lazy as lazy2,
  literal,
  looseObject,
  minValue,
  null_,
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
} from "./chunk-7VYR5AMC.js";
import {
  apiVersionOf,
  clusterObject,
  describeObject,
  describeType,
  gvkKey,
  hasBody,
  isBuiltIn,
  isCrd,
  isManifest,
  isRelease,
  isWorkload,
  managedObject,
  objectKey,
  parseGvk,
  sameKind,
  serves
} from "./chunk-4FX3GNM5.js";
import {
  capped,
  duration,
  indented,
  inline,
  mostAlike,
  plural,
  shellWord
} from "./chunk-UHHACBXE.js";
import {
  RunError,
  at,
  failureOf,
  invalidInput,
  messageOf
} from "./chunk-UZA53TXC.js";
import {
  hasUnknown,
  textAt,
  valueAt
} from "./chunk-4IWKKTNI.js";
import {
  addressesOf,
  blockOf,
  closure,
  covers,
  formatKey,
  groupBy,
  isData,
  lazy,
  memoize,
  modulePrefix,
  parseAddress,
  quoteHcl,
  resourceOf,
  signalled,
  typeOf,
  unique,
  uniqueBy
} from "./chunk-EBESAQBA.js";

// src/model/change.ts
var ACTIONS = ["create", "update", "replace", "delete", "move", "import", "remove", "forget"];
var describeChange = ({ action, address }) => `${action} ${address}`;
var destroys = ({ action }) => action === "delete" || action === "replace";
var creates = ({ action }) => action === "create" || action === "replace";
var updatesOrReplaces = ({ action }) => action === "update" || action === "replace";
var tally = (changes) => ({
  add: changes.filter(creates).length,
  change: changes.filter(({ action }) => action === "update").length,
  destroy: changes.filter(destroys).length
});

// src/phases/state.ts
var NO_STALL = { plannedInVain: /* @__PURE__ */ new Set(), backoffs: 0, retries: 0, tokenRenewed: false };
var initialState = (replace) => ({
  applied: /* @__PURE__ */ new Set(),
  created: /* @__PURE__ */ new Set(),
  installed: /* @__PURE__ */ new Set(),
  served: /* @__PURE__ */ new Set(),
  replace: new Set(replace),
  pendingReplace: /* @__PURE__ */ new Set(),
  unsent: /* @__PURE__ */ new Set(),
  applyBlockers: [],
  replanned: false,
  stall: NO_STALL
});
var plus = (set, more) => /* @__PURE__ */ new Set([...set, ...more]);
var minus = (set, less) => new Set([...set].filter((each2) => !less.includes(each2)));
function afterApply(state, outcome) {
  const { changes, completed: completed2, failed, installers: installers2, triggered, unsent } = outcome;
  const applied = plus(state.applied, addressesOf(completed2));
  const touched = /* @__PURE__ */ new Set([...addressesOf(completed2), ...failed]);
  const renewed = addressesOf(completed2.filter(({ action }) => action !== "update" && action !== "move"));
  return {
    ...state,
    applied,
    created: plus(
      state.created,
      addressesOf(changes.filter((change) => creates(change) && touched.has(change.address)))
    ),
    installed: plus(state.installed, installers2),
    replace: minus(state.replace, renewed),
    pendingReplace: plus(minus(state.pendingReplace, renewed), triggered),
    unsent: plus(minus(state.unsent, addressesOf(completed2)), unsent),
    applyBlockers: [],
    stall: applied.size > state.applied.size ? NO_STALL : state.stall
  };
}
function advance(state, outcome) {
  const { stall } = state;
  switch (outcome.type) {
    case "applied":
      return afterApply(state, outcome);
    case "waited":
      return {
        ...state,
        served: plus(state.served, outcome.served),
        applyBlockers: outcome.missing ? state.applyBlockers : [],
        stall: { ...stall, since: outcome.since, backoffs: stall.backoffs + Number(outcome.backedOff) }
      };
    case "previewed":
      return { ...state, preview: { changes: outcome.changes } };
    case "resent":
      return { ...state, unsent: minus(state.unsent, outcome.addresses) };
    case "planned-in-vain":
      return { ...state, stall: { ...stall, plannedInVain: plus(stall.plannedInVain, outcome.addresses) } };
    case "retry":
      return {
        ...state,
        applyBlockers: outcome.blockers,
        replanned: state.replanned || outcome.unexplained,
        stall: { ...stall, retries: stall.retries + 1, tokenRenewed: stall.tokenRenewed || outcome.renewsToken }
      };
  }
}
var attemptedIn = ({ applied, stall }) => plus(applied, stall.plannedInVain);
var toReplace = ({ replace, pendingReplace }) => [...plus(replace, pendingReplace)];
var waitedMs = ({ stall }, now) => now - (stall.since ?? now);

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
      ({ mark, content, inHeredoc }) => inHeredoc ? mark + content : (mark + content.replace(NAME, "")).replace(/^~null -> /, "+").replace(/(?<!\\)"|( -> null)?,?$/g, "")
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
  let folded = [];
  for (const line of lines) {
    const indent = line.content.search(/\S/);
    const inside = (line.mark ? [line.mark] : ["-", "+"]).filter((side) => {
      const key = keys.get(side);
      if (line.inHeredoc && key !== void 0 && (indent < 0 || indent > key)) return true;
      keys.set(side, YAML_KEY.exec(line.content)?.[1]?.length);
      return false;
    });
    if (inside.length > 0) {
      folded.push(line);
      continue;
    }
    const [first] = folded;
    if (first) {
      const { text, content, ...rest } = summary(folded, first.column);
      const indented2 = " ".repeat(Math.max(0, first.content.search(/\S/))) + content;
      kept.push({ ...rest, text: text.slice(0, first.column) + indented2, content: indented2, inHeredoc: true });
    }
    folded = [];
    kept.push(line);
  }
  return [...kept, ...folded];
}
function foldSchemas(node2) {
  const { head, children, tail } = node2;
  const [first] = children;
  if (!first || nameOf(node2) !== SCHEMA) return { head, children: children.map(foldSchemas), tail: foldYaml(tail) };
  const folded = summary(children.flatMap(linesOf), first.head.column);
  return { head, children: [{ head: folded, children: [], tail: [] }], tail };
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

// src/report/recorder.ts
var RunRecorder = class {
  phases = [];
  documents = [];
  settings;
  subject;
  engine;
  preview;
  seals;
  /** State was changed outside any phase, to record moves. */
  movedState = false;
  /** As of the last apply. A failure tells what it leaves undone. */
  state = initialState([]);
  #waits = [];
  #drift = /* @__PURE__ */ new Map();
  #diffs = [];
  #warnings = /* @__PURE__ */ new Map();
  #secrets = new Secrets();
  #startedAt = performance.now();
  #listener;
  constructor(listener) {
    this.#listener = listener;
  }
  get hasWaited() {
    return this.#waits.length > 0;
  }
  /** Telling a platform of a secret means printing it once, so that is done only for what its inputs already hold. */
  hide(values) {
    const inputs = [...this.settings?.vars ?? [], ...this.settings?.backendConfig ?? []];
    for (const value of values)
      if (this.#secrets.add(value) && inputs.some((input) => input.includes(value)))
        this.#listener({ type: "secret", value });
  }
  emit(event) {
    if ("text" in event) this.#listener({ ...event, text: this.#secrets.mask(event.text) });
    else if (event.type === "preview")
      this.#listener({ ...event, diff: this.#shown(event.diff), preview: this.#masked(event.preview) });
    else if ("diff" in event) this.#listener({ ...event, diff: this.#shown(event.diff) });
    else this.#listener(event);
  }
  note(text) {
    this.emit({ type: "note", text });
  }
  debug(text) {
    if (this.settings?.debug) this.emit({ type: "debug", text });
  }
  /** Says a thing once, however many plans show it. */
  warn({ message, location }, topic = message) {
    if (this.#warnings.has(topic)) return;
    this.#warnings.set(topic, { message, location });
    this.#listener({ type: "warning", notice: { message: this.#secrets.mask(message), location } });
  }
  drifted(changes) {
    const drift = changes.filter(({ address }) => !this.#drift.has(address));
    for (const change of drift) this.#drift.set(change.address, change);
    if (drift.length > 0) this.emit({ type: "drift", drift });
  }
  /** The waits between two phases count as one. */
  waited(subject, seconds) {
    const afterPhase = this.phases.length;
    const earlier = this.#waits.at(-1)?.afterPhase === afterPhase ? this.#waits.pop() : void 0;
    this.#waits.push({ afterPhase, subject, seconds: Math.round(((earlier?.seconds ?? 0) + seconds) * 10) / 10 });
  }
  record(phase, diff) {
    this.phases.push(phase);
    this.#diffs.push(diff);
  }
  close(failure, outputs) {
    const { settings, subject, engine, phases, preview, seals, documents } = this;
    const masked = (notice) => ({ ...notice, message: this.#secrets.mask(notice.message) });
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
      preview: preview && this.#masked(preview),
      seals,
      drift: [...this.#drift.values()],
      waits: this.#waits,
      documents,
      warnings: [...this.#warnings.values()].map(masked),
      failure: failure && masked(failure)
    };
    this.#listener({ type: "finished", report });
    return { report, diffs: this.#diffs.map((diff) => this.#shown(diff)), outputs };
  }
  #shown(diff) {
    return shapeDiff(this.#secrets.mask(diff), this.settings?.diff ?? "full");
  }
  #masked(preview) {
    return {
      ...preview,
      unseen: preview.unseen.map(({ address, reason }) => ({ address, reason: this.#secrets.mask(reason) }))
    };
  }
};

// src/phases/review/stored.ts
var Changes = optional(array(object({ address: string(), action: string() })), []);
var Addresses = optional(array(object({ address: string() })), []);
var Text = optional(string());
var StoredSeal = lazy2(
  () => union([
    string(),
    null_(),
    array(StoredSeal),
    object({ digest: string(), open: record(string(), StoredSeal) })
  ])
);
var StoredReport = object({
  schema: literal(1),
  status: string(),
  command: optional(string()),
  destroy: optional(boolean(), false),
  subject: optional(
    object({ directory: string(), workspace: string(), commit: Text, tree: Text, state: Text })
  ),
  preview: optional(object({ complete: boolean(), changes: Changes, unseen: Addresses })),
  seals: optional(object({ salt: string(), values: record(string(), StoredSeal) })),
  phases: array(object({ changes: Changes, held: Changes, deferred: Addresses }))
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

// src/terraform/snapshot.ts
import fs from "node:fs";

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

// src/terraform/plan-file.ts
import { readFile } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";

// src/terraform/marks.ts
var HAVE_A_TWIN = ["kubernetes_manifest", "kubectl_manifest", "helm_release", "terraform_data"];
var WORD = /^[a-z][a-z.-]{0,15}$/;
var MEMBER = /"?(?<![\w./-])([\w./-]+)"?:(?:[ \t]*"([^"\\\n]*(?:\\.[^"\\\n]*)*)"|[ \t]+'?(.*))/g;
var DOCUMENT = /^[^\S\r\n]*(?:[{[]\s*["{]|"?[\w./-]+"?:\s[^\n]*\n)/m;
function leavesOf2(value, key = "") {
  if (typeof value === "string" || typeof value === "number") return [{ key, text: String(value) }];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([name, each2]) => leavesOf2(each2, Array.isArray(value) ? key : name));
}
function markedLeaves(value, marks, key = "") {
  if (marks === true) return leavesOf2(value, key);
  if (typeof marks !== "object" || marks === null) return [];
  return Object.entries(marks).flatMap(
    ([name, mark]) => mark ? markedLeaves(valueAt(value, name), mark, Array.isArray(marks) ? key : name) : []
  );
}
function unescaped(text) {
  try {
    return JSON.parse(`"${text}"`);
  } catch {
    return text;
  }
}
var membersOf = (document) => [...document.matchAll(MEMBER)].map(([, key = "", quoted, plain = ""]) => ({
  key,
  text: quoted === void 0 ? plain.trimEnd().replace(/'$/, "") : unescaped(quoted)
}));
function secretsAmong(address, leaves, current) {
  const type = typeOf(address);
  const kept = current?.map(({ text }) => text).join("\n");
  const isRotated = ({ text }) => type !== "kubectl_manifest" && kept !== void 0 && !kept.includes(text) && !kept.includes(JSON.stringify(text));
  return leaves.flatMap((leaf) => {
    const isPlainWord = WORD.test(leaf.text) && !HAVE_A_TWIN.includes(type);
    if (!DOCUMENT.test(leaf.text)) return soundsSecret(leaf.key) || !isPlainWord ? [leaf] : [];
    return membersOf(leaf.text).filter(
      (member) => soundsSecret(member.key) && !/^existing/i.test(member.key) || isRotated(member)
    );
  }).map(({ text }) => text);
}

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
            sensitive_attributes: fallback(array(array(object({ value: unknown() }))), []),
            deposed: optional(string())
          })
        )
      })
    ),
    []
  )
});
var untyped = (value) => valueAt(value, "type") !== void 0 && valueAt(value, "value") !== void 0 ? valueAt(value, "value") : value;
var leavesAt = (attributes, steps) => {
  const [first = "", ...rest] = steps.map(({ value }) => String(untyped(value)));
  return leavesOf2(valueAt(untyped(attributes[first]), ...rest), rest.at(-1) ?? first);
};
function readStateJson(json) {
  const parsed = safeParse(State, json);
  if (!parsed.success) return void 0;
  const all = parsed.output.resources.flatMap(({ module, mode, type, name, instances }) => {
    const resource = [module, mode === "data" && "data", type, name].filter(Boolean).join(".");
    return instances.filter(({ deposed }) => !deposed).map(({ index_key, attributes = {}, dependencies, sensitive_attributes }) => ({
      address: resource + formatKey(index_key),
      values: type === "kubernetes_manifest" ? { manifest: untyped(attributes.manifest) } : attributes,
      dependsOn: dependencies,
      marked: sensitive_attributes.flatMap((steps) => leavesAt(attributes, steps))
    }));
  });
  return {
    instances: all.map(({ address, values, dependsOn }) => ({ address, values, dependsOn })),
    secrets: all.flatMap(({ address, marked }) => secretsAmong(address, marked))
  };
}
var Outputs = record(string(), object({ sensitive: boolean(), value: optional(unknown()) }));
function readOutputsJson(json) {
  const parsed = safeParse(Outputs, json);
  if (!parsed.success) return void 0;
  const open = Object.entries(parsed.output).filter(([, { sensitive }]) => !sensitive);
  return Object.fromEntries(open.map(([name, { value }]) => [name, value]));
}

// src/terraform/plan-file.ts
var BEFORE_REFRESH = "tfstate-prev";
var AFTER_REFRESH = "tfstate";
async function statesIn(planFile, names) {
  try {
    const [{ unzipSync }, zip] = await Promise.all([import("./esm-6X7GYOPN.js"), readFile(planFile)]);
    const entries = unzipSync(zip, { filter: ({ name }) => names.includes(name) });
    const states = names.map((name) => JSON.parse(new TextDecoder().decode(entries[name])));
    return states.every((state) => Array.isArray(valueAt(state, "resources"))) ? states : void 0;
  } catch {
    return void 0;
  }
}
async function refreshesState(planFile) {
  const states = await statesIn(planFile, [BEFORE_REFRESH, AFTER_REFRESH]);
  return !states || !isDeepStrictEqual(valueAt(states[0], "resources"), valueAt(states[1], "resources"));
}
async function refreshedInstances(planFile) {
  const states = await statesIn(planFile, [AFTER_REFRESH]);
  return states && readStateJson(states[0])?.instances;
}

// src/terraform/plan-json.ts
var NO_VALUES = {
  planned: /* @__PURE__ */ new Map(),
  stored: /* @__PURE__ */ new Map(),
  unrefreshed: /* @__PURE__ */ new Map(),
  relevant: /* @__PURE__ */ new Map(),
  secrets: []
};
var Attributes = nullish(custom((input) => typeof input === "object"));
var StateResource = object({
  address: string(),
  values: Attributes,
  sensitive_values: optional(unknown()),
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
    after_unknown: optional(unknown()),
    before_sensitive: optional(unknown()),
    after_sensitive: optional(unknown())
  })
});
var Declarations = optional(record(string(), object({ sensitive: optional(boolean()) })), {});
var Plan = object({
  resource_changes: optional(array(ResourceChange), []),
  resource_drift: optional(array(ResourceChange), []),
  relevant_attributes: fallback(
    array(object({ resource: string(), attribute: array(union([string(), number()])) })),
    []
  ),
  timestamp: optional(string()),
  prior_state: optional(object({ values: optional(object({ root_module: StateModule })) })),
  variables: optional(record(string(), object({ value: optional(unknown()) })), {}),
  configuration: optional(object({ root_module: optional(object({ variables: Declarations })) }))
});
var resourcesIn = ({ resources, child_modules }) => [
  ...resources,
  ...child_modules.flatMap(resourcesIn)
];
function secretsOfChange({ address, change }) {
  const current = markedLeaves(change.after, change.after_sensitive);
  const old = change.actions[0] === "no-op" ? [] : markedLeaves(change.before, change.before_sensitive);
  return [...secretsAmong(address, current), ...secretsAmong(address, old, current)];
}
function readPlanJson(json) {
  const parsed = safeParse(Plan, json);
  if (!parsed.success) return void 0;
  const { resource_changes, resource_drift, relevant_attributes, timestamp, prior_state, variables, configuration } = parsed.output;
  const planned = resource_changes.filter(({ deposed }) => !deposed).map(
    ({ address, change }) => ({
      address,
      after: change.after ?? void 0,
      before: change.before ?? void 0,
      unknown: change.after_unknown,
      sensitive: change.after_sensitive,
      createsFirst: change.actions.join() === "create,delete"
    })
  );
  const prior = prior_state?.values ? resourcesIn(prior_state.values.root_module) : [];
  const stored = prior.filter(({ deposed_key }) => !deposed_key).map(
    ({ address, values, depends_on }) => ({ address, values: values ?? {}, dependsOn: depends_on })
  );
  const relevant = [...groupBy(relevant_attributes, ({ resource }) => resource)];
  const sensitive = Object.entries(configuration?.root_module?.variables ?? {}).filter(([, { sensitive: sensitive2 }]) => sensitive2);
  return {
    planned: new Map(planned.map((instance) => [instance.address, instance])),
    stored: new Map(stored.map((instance) => [instance.address, instance])),
    unrefreshed: new Map(resource_drift.map(({ address, change }) => [address, change.before ?? {}])),
    relevant: new Map(relevant.map(([address, each2]) => [address, each2.map(({ attribute: attribute2 }) => attribute2)])),
    timestamp,
    secrets: [
      ...sensitive.flatMap(([name]) => leavesOf2(variables[name]?.value)).map(({ text }) => text),
      ...[...resource_changes, ...resource_drift].flatMap(secretsOfChange),
      ...prior.flatMap(
        ({ address, values, sensitive_values }) => secretsAmong(address, markedLeaves(values, sensitive_values))
      )
    ]
  };
}
var upcomingInstances = ({ planned }) => [...planned.values()].flatMap(({ address, after }) => after ? [{ address, values: after }] : []);

// src/terraform/snapshot.ts
var LEGEND = /^\w+ used the selected providers[\s\S]{0,1000}?^\w+ (will perform|planned) the following actions.*\n+/m;
var INVITATION = /\n+You can apply this plan to save these new output values[^.]*\.\s*$/;
function snapshotOf({
  request,
  file,
  transcript,
  place,
  readingPlace,
  root,
  args,
  runner,
  onSecrets
}) {
  const { changes, drift, diagnostics, errors, outputsChange } = transcript;
  const directory = place.directory ?? root;
  const isSaved = errors.length === 0 || fs.existsSync(file);
  const unshadowed = (text) => place.directory ? text.replaceAll(place.directory, () => root) : text;
  const fromState = async (error) => {
    const undecodable = error instanceof RunError && /schema version|unsupported attribute/i.test(error.message);
    if (!undecodable || errors.length === 0) throw error;
    const { instances, secrets } = await runner.json(args.statePull(), readStateJson);
    return { ...NO_VALUES, secrets, stored: new Map(instances.map((instance) => [instance.address, instance])) };
  };
  const values = lazy(async () => {
    if (!isSaved) return NO_VALUES;
    const dropper = new MemberDropper("planned_values");
    const options = { ...readingPlace(), filter: (text) => dropper.keep(text) };
    const read2 = await runner.json(args.show("-json", file), readPlanJson, options).catch(fromState);
    onSecrets(read2.secrets);
    return read2;
  });
  return {
    request,
    file,
    directory,
    changes,
    drift,
    diagnostics,
    errors,
    outputsChange,
    values,
    jsonFile: lazy(async () => {
      const text = await runner.text(args.show("-json", file), "plan-failed", readingPlace());
      fs.writeFileSync(`${file}.json`, unshadowed(text), { mode: 384 });
      return `${file}.json`;
    }),
    diff: lazy(async () => {
      const text = isSaved ? await runner.text(args.show("-no-color", file), "plan-failed", readingPlace()) : "";
      return unshadowed(text.replace(LEGEND, "").replace(INVITATION, ""));
    }),
    async dataSources() {
      const instances = await refreshedInstances(file) ?? [...(await values()).stored.values()];
      return instances.filter(({ address }) => isData(address));
    },
    refreshesState: () => refreshesState(file)
  };
}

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
  object({
    type: picklist(["action_start", "action_progress", "action_complete", "action_errored"]),
    "@message": string(),
    hook: object({ action: Resource })
  }),
  object({ type: literal("outputs"), outputs: record(string(), object({ action: optional(string()) })) }),
  object({ type: literal("log"), state: record(string(), unknown()) })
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
function changeOf({ resource, action, reason }) {
  const known = ACTIONS.find((each2) => each2 === action);
  return { address: resource.addr, action: known ?? "replace", ...reason && { reason } };
}
var isManaged = (address) => parseAddress(address).resource?.mode === "managed";
var Transcript = class {
  changes = [];
  drift = [];
  diagnostics = [];
  failed = /* @__PURE__ */ new Set();
  outputsChange = false;
  remote = false;
  /** The state, which the engine prints when it can save it nowhere. */
  stateDump;
  /** For each address, the steps of an apply that completed. */
  #completed = /* @__PURE__ */ new Map();
  #startedAt = /* @__PURE__ */ new Map();
  #listeners;
  constructor(listeners = {}) {
    this.#listeners = listeners;
  }
  get errors() {
    return this.diagnostics.filter(({ severity }) => severity === "error");
  }
  get warnsOfResources() {
    return this.diagnostics.some(({ address, location }) => address || location);
  }
  /** Takes in one line. Lines of other types are skipped. */
  read(text) {
    const refresh = REFRESH.exec(text)?.[1];
    if (refresh === "start") this.#listeners.onRefresh?.();
    if (refresh) return;
    const parsed = safeParse(Line, parseJson(text));
    if (parsed.success) this.#readLine(parsed.output);
    else this.remote ||= REMOTE_RUN.test(text) && !/"(hook|change)":/.test(text);
  }
  /** Whether a failed apply carried a change out in full. Only `stored` tells of those that have no step. */
  finished({ address, action }, stored) {
    if (this.failed.has(address)) return false;
    if (action === "move" || action === "import") return stored?.has(address) === true;
    if (action === "remove" || action === "forget") return stored?.has(address) === false;
    const steps = action === "replace" ? ["delete", "create"] : [action];
    return steps.every((step) => this.#completed.get(address)?.has(step));
  }
  #readLine(line) {
    const { emit } = this.#listeners;
    if ("change" in line) {
      if (isManaged(line.change.resource.addr))
        (line.type === "planned_change" ? this.changes : this.drift).push(changeOf(line.change));
    } else if (line.type === "diagnostic") this.#readDiagnostic(line);
    else if (line.type === "outputs")
      this.outputsChange = Object.values(line.outputs).some(({ action }) => action && action !== "noop");
    else if (line.type === "log") this.stateDump = line.state;
    else if (line.type === "provision_progress")
      emit?.({ type: "provisioner", address: line.hook.resource.addr, text: line.hook.output });
    else if ("@message" in line) emit?.({ type: "provisioner", address: line.hook.action.addr, text: line["@message"] });
    else this.#readHook(line);
  }
  #readDiagnostic({ diagnostic: { range, ...rest } }) {
    const location = range && { file: range.filename.replaceAll("\\", "/"), line: range.start.line };
    this.diagnostics.push({ ...rest, location });
    this.remote ||= REMOTE_RUN.test(rest.summary) && !rest.address;
  }
  #readHook({ type, hook: { action, resource }, "@timestamp": timestamp }) {
    const address = resource.addr;
    const step = `${action} ${address}`;
    const now = Date.parse(timestamp);
    if (type === "apply_errored") this.failed.add(address);
    if (type === "apply_complete") this.#completed.set(address, new Set(this.#completed.get(address)).add(action));
    if (action === "read" || action === "noop") return;
    if (type === "apply_start") {
      this.#startedAt.set(step, now);
      this.#listeners.onStart?.(address, action);
      return;
    }
    const state = type === "apply_progress" ? "running" : type === "apply_complete" ? "done" : "failed";
    const seconds = (now - (this.#startedAt.get(step) ?? now)) / 1e3;
    this.#listeners.emit?.({ type: "progress", address, action, state, seconds });
  }
};

// src/setup/subject.ts
import fs2 from "node:fs";
import path from "node:path";
var definedIn = (env) => Object.fromEntries(Object.entries(env).flatMap(([name, value]) => value === void 0 ? [] : [[name, value]]));
async function placeOf(directory, env) {
  const options = { cwd: directory, env: definedIn(env), silent: true };
  const git = await getExecOutput("git", ["rev-parse", "HEAD", "HEAD^{tree}", "--show-prefix"], options).catch(
    () => void 0
  );
  const [commit, tree, prefix = ""] = git?.stdout.split(/\r?\n/) ?? [];
  if (commit) return { directory: prefix.replace(/\/$/, "") || ".", commit, tree };
  const checkout = env.GITHUB_WORKSPACE || env.CI_PROJECT_DIR;
  const place = checkout ? path.relative(checkout, directory) || "." : fs2.realpathSync(directory);
  return { directory: place.replaceAll(path.sep, "/"), commit: env.GITHUB_SHA || env.CI_COMMIT_SHA || void 0 };
}

// src/run/checks/check.ts
var isFailure = (finding) => "reason" in finding;

// src/run/checks/policy.ts
import fs3 from "node:fs";
async function checkPolicy({ settings, host, recorder }, { role, plan: plan2 }) {
  const [program, ...words] = settings.policyCommand ?? [];
  const isSkipped = role === "blocked" || settings.command === "plan" && (role === "phase" || role === "part");
  if (!program || isSkipped) return [];
  const partial = {
    message: "The policy has seen only a part of the plan. An apply gives it each later plan, before that is applied."
  };
  if (plan2.errors.length > 0 && !fs3.existsSync(plan2.file)) return [partial];
  const [file] = await Promise.all([plan2.jsonFile(), plan2.values()]);
  const options = { cwd: settings.startDirectory, env: host.env, signal: host.signal };
  const result = await runProcess(program, [...words, file], options).catch(messageOf);
  if (host.signal.aborted) throw interrupted();
  if (typeof result === "string")
    return [{ reason: "policy-denied", message: `policy-command: ${program} could not be run: ${result}` }];
  const { ok: ok2, ending, stdout, stderr } = result;
  const output = `${stdout}
${stderr}`.trim();
  const subject = role === "preview" ? "the preview" : "the plan";
  recorder.note(`Policy: ${subject} is ${ok2 ? "allowed" : "denied"}${output && `
${indented([output])}`}`);
  if (ok2) return plan2.errors.length > 0 ? [partial] : [];
  return [
    {
      reason: "policy-denied",
      message: `The policy denies ${subject}: ${program} ${ending}. Its reasons are in the log.`
    }
  ];
}

// src/run/execute.ts
import fs14 from "node:fs";
import os2 from "node:os";
import path12 from "node:path";

// src/model/report.ts
function completed({ changes, unfinished }) {
  const missing = new Set(unfinished);
  return changes.filter(({ address }) => !missing.has(address));
}
var changesOf = ({ command: command2, phases, preview }) => command2 === "plan" ? preview?.changes ?? phases.flatMap(({ changes, held }) => [...changes, ...held]) : phases.flatMap(completed);

// src/explain/applied.ts
function describeApplied(phases, { movedState, state, engine }) {
  const [owed, unsent] = [[...state.pendingReplace], [...state.unsent]];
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
    unsent.length > 0 && `The provider wrote a failed update to state, so no plan shows it while the body stays the same. Run this first, and the next apply sends the body to the object as it is:
${indented(
      unsent.map((address) => `${engine?.name} state rm ${shellWord(address)}`),
      1e3
    )}`,
    owed.length > 0 && `A replace_triggered_by trigger was applied, and no later plan will show what it triggers. Give the next run these as replace:
${indented(owed, 1e3)}`
  ].filter(Boolean).join("\n");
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
var Groups = object({
  groups: optional(array(object({ name: string(), ...Group.entries })), []),
  items: optional(
    array(
      object({
        metadata: object({ name: string() }),
        versions: optional(
          array(
            object({
              version: string(),
              resources: optional(array(object({ responseKind: nullish(object({ kind: string() })) })), [])
            })
          ),
          []
        )
      })
    ),
    []
  )
});
var CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
var NAMES_ONLY = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";
var AGGREGATED = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,application/json";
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
      const ifDown = (error) => {
        if (!(error instanceof TransientApiError && error.status === 503)) throw error;
      };
      const resources = (await read(client, Resources, rootOf(group, version)).catch(ifDown))?.resources ?? [];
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
  const names = (await read(client, Names, CRDS, NAMES_ONLY))?.items.map(({ metadata }) => metadata.name) ?? [];
  const found2 = await Promise.all(
    names.map(async (name) => {
      const group = name.slice(name.indexOf(".") + 1);
      if (!groups.has(group) || working.has(name)) return [];
      const definition = await read(client, Definition, `${CRDS}/${name}`);
      const refusal2 = definition?.status.conditions.find(
        ({ type, status }) => type === "NamesAccepted" && status === "False"
      );
      return definition && refusal2 ? [{ name, group, kind: definition.spec.names.kind, complaint: refusal2.message }] : [];
    })
  );
  return found2.flat();
}
async function unavailableApis(client, types) {
  const found2 = await Promise.all(
    unique(types.map(({ group }) => group).filter(Boolean)).map(async (group) => {
      const { versions = [] } = await read(client, Group, `/apis/${encodeURIComponent(group)}`) ?? {};
      const answers = await Promise.all(
        versions.map(({ version }) => client.fetch(rootOf(group, version), "application/json"))
      );
      return versions.filter((_, index) => answers[index]?.status === 503).map(({ version }) => `${group}/${version}`);
    })
  );
  return found2.flat();
}
async function capabilitiesOf(client) {
  const [server, apis] = await Promise.all([
    read(client, object({ gitVersion: string() }), "/version"),
    read(client, Groups, "/apis", AGGREGATED)
  ]);
  if (!server || !apis) return void 0;
  const apiVersions = [
    ...apis.groups.flatMap(({ name, versions }) => versions.map(({ version }) => `${name}/${version}`)),
    ...apis.items.flatMap(
      ({ metadata: { name }, versions }) => versions.flatMap(({ version, resources }) => [
        `${name}/${version}`,
        ...resources.flatMap(({ responseKind }) => responseKind ? [`${name}/${version}/${responseKind.kind}`] : [])
      ])
    )
  ];
  return { kubeVersion: server.gitVersion, apiVersions };
}

// src/kubernetes/releases.ts
import { gunzipSync } from "node:zlib";
var Secret = object({ data: object({ release: string() }) });
var Release = object({
  manifest: optional(string(), ""),
  chart: object({ files: nullish(array(object({ name: string() })), []) })
});
async function readRelease(client, { name, namespace, revision }) {
  const secret = encodeURIComponent(`sh.helm.release.v1.${name}.v${revision}`);
  const found2 = await read(client, Secret, `/api/v1/namespaces/${encodeURIComponent(namespace)}/secrets/${secret}`);
  if (!found2) return void 0;
  try {
    const zipped = Buffer.from(Buffer.from(found2.data.release, "base64").toString(), "base64");
    const { manifest, chart } = parse(Release, JSON.parse(gunzipSync(zipped).toString()));
    return { manifest, hasCrdsFolder: chart.files.some((file) => file.name.startsWith("crds/")) };
  } catch {
    return void 0;
  }
}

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
function providerById(configuration, id) {
  const [, prefix = "", type = "", alias = ""] = /^(.*?)provider\.([^.]+)(\..+)?$/.exec(id) ?? [];
  const module = configuration.modules.get(prefix);
  return module && resolveProvider(configuration, module, nameIn(module, type) + alias);
}
function localNameOf(configuration, { prefix, type }) {
  const module = configuration.modules.get(prefix);
  return module ? nameIn(module, type) : type;
}

// src/configuration/value-flow.ts
var argumentsOf = (block) => expressionsIn({
  ...block,
  attributes: new Map([...block.attributes].filter(([name]) => name !== "depends_on")),
  blocks: block.blocks.filter(({ type }) => type !== "provisioner")
});
function valueNodes(configuration) {
  const nodes = /* @__PURE__ */ new Map();
  for (const { prefix, locals, blocks } of configuration.modules.values()) {
    const add = (node2, expressions, isResource = false, repetition) => void nodes.set(prefix + node2, { prefix, expressions, isResource, repetition });
    for (const [name, expression] of locals) add(`local.${name}`, [expression]);
    for (const [name, block] of blocks) {
      const repetition = block.attributes.get("for_each");
      if (["resource", "data", "ephemeral", "output"].includes(block.type))
        add(name, argumentsOf(block), block.type === "resource", repetition ?? block.attributes.get("count"));
      for (const [variable, given] of block.type === "module" ? block.attributes : [])
        add(`${name}.var.${variable}`, repetition && /\beach\./.test(given.text) ? [given, repetition] : [given]);
    }
  }
  return nodes;
}
function nodeOf(prefix, [root, name, third]) {
  if (root === "module") return `${prefix}module.${name}.output.${third ?? ""}`;
  return prefix + [root, name, ...root === "data" || root === "ephemeral" ? [third] : []].join(".");
}
var ValueFlow = class {
  #graph;
  #nodes;
  #reads = memoize(
    ({ prefix, expressions }) => expressions.flatMap((expression) => expression.references()).map(({ names }) => nodeOf(prefix, names))
  );
  constructor(configuration, graph) {
    this.#graph = graph;
    this.#nodes = valueNodes(configuration);
  }
  /** The nodes that call one of these functions. */
  callers(functions) {
    const call = new RegExp(`\\b(${functions.join("|")})\\s*\\(`);
    const calls = (expression) => call.test(expression.text) && expression.calls().some(({ name }) => functions.includes(name));
    return [...this.#nodes].filter(([, { expressions }]) => expressions.some(calls)).map(([node2]) => node2);
  }
  /** The resources that are among the sources or take a value from one, but not by way of another resource. */
  readers(sources) {
    return [...this.#reached(sources, false)].filter((node2) => this.#nodes.get(node2)?.isResource);
  }
  /** The sources, and every node that takes a value from one, by any way. */
  influenced(sources) {
    return this.#reached(sources, true);
  }
  #reached(sources, throughResources) {
    const reached = new Set(sources);
    const gives = (node2) => reached.has(node2) && (!this.#nodes.get(node2)?.isResource || throughResources);
    const isGiven2 = (read2) => read2.endsWith(".") ? [...reached].some((node2) => node2.startsWith(read2)) : gives(read2);
    const candidates = [...this.#graph.downstream(sources)];
    for (let size = 0; size < reached.size; ) {
      size = reached.size;
      for (const name of candidates) {
        const node2 = this.#nodes.get(name);
        if (node2 && !reached.has(name) && this.#reads(node2).some(isGiven2)) reached.add(name);
      }
    }
    return reached;
  }
  /**
   * The resources whose changes can leave a block's `for_each` or `count` unknown: those that it reads, and all that a
   * data source on the way depends on, since that is read only after them.
   */
  keySources(block) {
    const own = this.#nodes.get(block);
    if (!own?.repetition) return [];
    const nodesRead = (node2) => this.#reads(node2).flatMap(
      (read2) => read2.endsWith(".") ? [...this.#nodes.keys()].filter((name) => name.startsWith(read2)) : [read2]
    );
    const reached = closure(nodesRead({ ...own, expressions: [own.repetition] }), (name) => {
      const node2 = this.#nodes.get(name);
      return node2 && !node2.isResource ? nodesRead(node2) : [];
    });
    const lookups = [...reached].filter((name) => name.slice(this.moduleOf(name)?.length).startsWith("data."));
    return [...reached, ...this.#graph.upstream(lookups)].filter((name) => this.#nodes.get(name)?.isResource);
  }
  /** The ephemeral resources whose type matches. */
  ephemerals(type) {
    return [...this.#nodes.keys()].filter(
      (node2) => type.test(/(?:^|\.)ephemeral\.([^.]+)\.[^.]+$/.exec(node2)?.[1] ?? "")
    );
  }
  moduleOf(node2) {
    return this.#nodes.get(node2)?.prefix;
  }
};

// src/configuration/resources.ts
var RANDOM_FUNCTIONS = ["uuid", "bcrypt"];
var VOLATILE_FUNCTIONS = [...RANDOM_FUNCTIONS, "timestamp", "plantimestamp"];
var GENERATORS = /^(random_|tls_private_key$)|_random_password$/;
function triggerOf({ text }) {
  const [, resource, key, rest = ""] = /^([^.\s]+\.[^.[\s]+)(\[(?:"(?:[^"\\]|\\.)*"|[^\]]*)\])?(.*)$/s.exec(text) ?? [];
  if (!resource) return [];
  const path13 = [...rest.matchAll(/\.([\w-]+)|\[(\d+)\]|\["([^"]*)"\]/g)].map(
    ([, name, index, quoted]) => name ?? index ?? quoted ?? ""
  );
  if (key === void 0 || /^\[(\d+|"[^$]*")\]$/.test(key)) return [{ resource, key, path: path13 }];
  return [{ resource, key: /^\[\s*(each\.key|count\.index)\s*\]$/.test(key) ? "own" : void 0, path: path13 }];
}
function writtenMeta(configuration, address, block) {
  const provisioners = blocksOf(block, "provisioner");
  const lifecycle = blocksOf(block, "lifecycle")[0]?.attributes;
  return {
    location: block.location,
    provider: providerOf(configuration, address),
    hasProvisioner: provisioners.length > 0,
    hasDestroyProvisioner: provisioners.some(({ attributes }) => bareText(attributes.get("when")) === "destroy"),
    createBeforeDestroy: bareText(lifecycle?.get("create_before_destroy")) === "true",
    triggers: lifecycle?.get("replace_triggered_by")?.items()?.flatMap(triggerOf) ?? []
  };
}
var removedWithProvisioners = ({ modules }) => [...modules.values()].flatMap(
  ({ prefix, allBlocks }) => allBlocks.filter((block) => block.type === "removed" && blocksOf(block, "provisioner").length > 0).map((block) => [prefix + bareText(block.attributes.get("from")), block])
);
function orphansIn({ edges }) {
  const entries = edges.flatMap(([from, id]) => {
    const type = /(?:^|\.)provider\.([^. ]+)(\.[^. ]+)?$/.exec(id)?.[1];
    return type && from.endsWith(" (orphan)") ? [[blockOf(from.replace(/ \(orphan\)$/, "")), { id, type }]] : [];
  });
  return new Map(entries);
}
function resourceGraphOf(configuration, graph) {
  const flow = new ValueFlow(configuration, graph);
  const reached = flow.callers(VOLATILE_FUNCTIONS).flatMap(
    (source) => flow.readers([source]).map((block) => ({ block, own: flow.moduleOf(source) === flow.moduleOf(block) }))
  );
  const volatile = new Set(reached.map(({ block }) => block));
  const ownVolatile = new Set(reached.filter(({ own }) => own).map(({ block }) => block));
  const metas = [...configuration.resources(), ...removedWithProvisioners(configuration)].map(
    ([address, block]) => [
      address,
      {
        ...writtenMeta(configuration, address, block),
        volatile: volatile.has(address),
        volatileByCaller: volatile.has(address) && !ownVolatile.has(address)
      }
    ]
  );
  const generated = [...flow.callers(RANDOM_FUNCTIONS), ...flow.ephemerals(GENERATORS)].map((source) => ({ source, readers: flow.readers([source]) })).filter(({ source, readers }) => !readers.includes(source));
  return { graph, blocks: new Map(metas), orphans: orphansIn(graph), generated, flow };
}
function metaOf({ blocks, orphans }, address) {
  const known = blocks.get(blockOf(address));
  if (known) return known;
  const type = typeOf(address).split("_")[0] ?? "";
  const none = { hasProvisioner: false, hasDestroyProvisioner: false, createBeforeDestroy: false, volatile: false };
  return { ...none, provider: orphans.get(blockOf(address)) ?? { id: `provider.${type}`, type }, triggers: [] };
}

// src/kubernetes/access.ts
import path2 from "node:path";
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
  const exported = env.KUBE_CONFIG_PATHS?.split(path2.delimiter).filter(Boolean) ?? [];
  const one = settings.config_path ? [settings.config_path] : [];
  const helm3 = type === "helm" && (majorVersion ?? 3) >= 3;
  const byPrecedence = helm3 ? [exported, [...one, ...listed]] : environmentWins ? [one, exported, listed] : [one, listed, exported];
  return { ...settings, exec, files: byPrecedence.find((files) => files.length > 0) ?? [] };
}

// src/terraform/lock-file.ts
import fs4 from "node:fs";
import path3 from "node:path";
var LOCK_FILE = ".terraform.lock.hcl";
function lockedProviders(root) {
  const file = path3.join(root, LOCK_FILE);
  const text = fs4.existsSync(file) ? fs4.readFileSync(file, "utf8") : "";
  return [...text.matchAll(/^provider "([^"]*\/([^"/]+))" \{\s*version\s*= "([^"]+)"/gm)].map(
    ([, source = "", type = "", version = ""]) => ({ source, type, version })
  );
}
function lockedMajorVersion(providers, type) {
  const version = providers.find((provider) => provider.type === type)?.version;
  return version === void 0 ? void 0 : Number.parseInt(version, 10);
}
var withoutChecksums = (providers) => providers.map(({ source, version }) => `provider "${source}" {
  version = "${version}"
}
`).join("");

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
      const found2 = this.#resolve(reference, scope);
      return found2 ? [{ start: reference.start, end: reference.ends[found2.names - 1] ?? 0, text: found2.text }] : [];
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

// src/setup/evaluate.ts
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
async function providerValues({ engine, root }, { block, prefix }, names) {
  if (!block) return {};
  const relevant = {
    ...block,
    attributes: new Map([...block.attributes].filter(([name]) => names.includes(name))),
    blocks: block.blocks.filter(({ type, labels }) => names.includes(labels[0] ?? type))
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

// src/setup/clusters.ts
async function providerFor({ root }, address) {
  const configuration = await root.configuration();
  const mayDiffer = !configuration.block(address) && (address.startsWith("module.") || root.mentions(/\balias"?\s*[=:]/));
  const stored = mayDiffer && providerById(configuration, metaOf(await root.resources(), address).provider.id);
  return stored || providerOf(configuration, address);
}
async function accessFor(parts, provider) {
  const { settings, host, root } = parts;
  if (settings.kubeconfig) return { files: [settings.kubeconfig] };
  const values = await providerValues(parts, provider, ACCESS_ARGUMENTS);
  if (!values) throw new NoAccess(`the block of ${provider.id} cannot be evaluated outside a plan`);
  return accessOf(
    { type: provider.type, majorVersion: lockedMajorVersion(root.providers, provider.type), values },
    host.env
  );
}
async function connectAs(parts, provider) {
  const { settings, host, recorder } = parts;
  const [access, { connect }] = await Promise.all([accessFor(parts, provider), import("./connection-FXHI2APU.js")]);
  recorder.hide(
    [access.token, access.password, access.client_key, access.kubeconfig].filter((each2) => each2 !== void 0)
  );
  return connect(access, { cwd: settings.workingDirectory, env: host.env, signal: host.signal });
}
function preloadClient(root) {
  Promise.all([root.configuration(), import("./connection-FXHI2APU.js")]).catch(() => {
  });
}
function clustersOf(parts) {
  const clients = /* @__PURE__ */ new Map();
  const clientFor = memoize(async (address) => {
    const provider = await providerFor(parts, address);
    const key = parts.settings.kubeconfig ?? provider.id;
    const client = clients.get(key) ?? new Client(() => connectAs(parts, provider), parts.host.signal);
    clients.set(key, client);
    return client;
  });
  return { clientFor };
}
async function askCluster({ clusters, recorder, host }, address, couldNot, ask) {
  try {
    return await ask(await clusters.clientFor(address));
  } catch (error) {
    if (host.signal.aborted) throw interrupted();
    if (!isApiError(error)) throw error;
    if (couldNot)
      recorder.warn(
        { message: `The run could not check ${couldNot}. The cluster was asked, and ${error.message}.` },
        couldNot
      );
    else recorder.debug(`The cluster of ${address} could not be asked: ${error.message}`);
    return void 0;
  }
}
async function serversOf(run, resources) {
  const all = [...resources.blocks.keys(), ...resources.orphans.keys()].map((address) => ({
    address,
    ...metaOf(resources, address).provider
  }));
  const users = uniqueBy(all.filter(talksToCluster), ({ id }) => id);
  if (users.length === uniqueBy(users, ({ type }) => type).length) return /* @__PURE__ */ new Map();
  const servers = await Promise.all(
    users.map(({ address }) => askCluster(run, address, void 0, (client) => client.server()))
  );
  return new Map(users.flatMap(({ id }, index) => servers[index] ? [[id, servers[index]]] : []));
}

// src/preview/render.ts
import fs6 from "node:fs";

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
  const sorted = [...groups.values()].map((group) => ({ group, blockers: blockersOf(group, stage) }));
  return {
    blockers: sorted.flatMap(({ blockers }) => blockers),
    incurable: sorted.flatMap(
      ({ group, blockers }) => blockers.length > 0 ? [] : group.filter(({ severity }) => severity === "error")
    )
  };
}
function isPlainlyBlocked(diagnostics) {
  const { blockers, incurable } = triage(diagnostics, "plan");
  return incurable.length === 0 && blockers.length > 0 && blockers.every(hasCause("kind", "field", "keys"));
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
  const planned = values?.planned.get(address);
  return planned?.after ?? planned?.before ?? values?.stored.get(address)?.values;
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
function adviceForInterrupted(unfinished, context = {}) {
  const { stored } = context;
  const isFirst = (change) => stored ? creates(change) && !stored.has(change.address) : change.action === "create";
  return unfinished.filter((change) => typeOf(change.address) === "helm_release" && isFirst(change)).flatMap(({ address }) => [
    `If the first install of ${address} had begun, Helm may hold a release that state does not, and the next run fails with "cannot re-use a name".`,
    `Then set upgrade_install = true on it. Or, as you must if its status is pending-install, ${UNINSTALL}:`,
    helm("uninstall", { ...context, address, text: "" })
  ]);
}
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
  const planned = values?.planned.get(address);
  const state = planned && !planned.before ? `${address} is now tainted, so` : `If ${address} was being created, it is now tainted, and`;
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
function adviceFor(errors, context) {
  return unique(
    [...groupBy(errors, (error) => addressOf(error) ?? error)].flatMap(
      ([key, group]) => adviceOn({ ...context, address: typeof key === "string" ? key : "", text: group.map(diagnosticText).join("\n") })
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
  for (let found2 = DUMP.exec(rest); found2; found2 = DUMP.exec(rest)) {
    const endOf = found2.groups?.unquoted === void 0 ? endOfQuoted : endOfUnquoted;
    kept.push(rest.slice(0, found2.index));
    rest = rest.slice(endOf(rest, found2.index + found2[0].length));
  }
  return [...kept, rest].join(LEFT_OUT);
}
function withoutValues(text) {
  const short = BODIES.reduce((result, [pattern, rest]) => result.replace(pattern, rest), text);
  return withoutDumps(VALUES.reduce((result, pattern) => result.replace(pattern, `$1${LEFT_OUT}`), short));
}

// src/explain/advice/init.ts
var BACKEND_CHANGED = `The backend's configuration is not the one that this folder's .terraform was set up for.
If the folder is cached, or shared between environments, set the reconfigure option. It uses the backend as it is configured now, and moves no state.
Only if the state itself is to move to this backend: run init -migrate-state once, by hand. That can overwrite the state which is there.`;
var LOCK_FILE2 = [
  [
    /lock file is read-only|conflicts with -lockfile=readonly/,
    "The lock file must change, and the lockfile option forbids that. Run init by hand and commit .terraform.lock.hcl, or leave the lockfile option out."
  ],
  [
    /locked provider .* does not match configured version constraint/,
    "The lock file pins a version that the configuration does not allow. Run init -upgrade by hand and commit .terraform.lock.hcl. Or set the upgrade option, which takes the newest versions that are allowed."
  ],
  [
    /match any of the checksums/,
    "The lock file may have been made on another platform. If so, add this one with providers lock -platform=OS_ARCH, and commit .terraform.lock.hcl. If not, do not trust the package."
  ]
];
function adviceForInit(text) {
  const words = text.replace(/[\s│]+/g, " ");
  if (/Backend configuration changed|Backend initialization required/.test(words)) return BACKEND_CHANGED;
  const advice = LOCK_FILE2.find(([pattern]) => pattern.test(words))?.[1];
  return advice && `${text.trim()}
${advice}`;
}

// src/explain/errors.ts
var LONGEST_TEXT = 4e3;
var MOST_ERRORS = 20;
function printable(text) {
  const safe = withoutValues(text).trim();
  return safe.length > LONGEST_TEXT ? `${safe.slice(0, LONGEST_TEXT / 2)}
...
${safe.slice(-LONGEST_TEXT / 2)}` : safe;
}
function describeDiagnostic({ summary: summary2, detail, address, location }) {
  const [head = "", ...body] = [summary2, detail].map(printable).filter(Boolean);
  return [`${at(location)}${address ? `${address}: ` : ""}${head}`, ...body.map((text) => indented([text]))].join("\n");
}
function explainErrors(reason, errors, context = {}) {
  const folded = foldSchemaErrors(errors);
  return {
    reason,
    message: [
      ...capped(unique(folded.map(describeDiagnostic)), MOST_ERRORS),
      ...adviceFor(folded, context).slice(0, MOST_ERRORS)
    ].join("\n"),
    location: errors.find(({ location }) => location)?.location
  };
}

// src/terraform/workspace.ts
import fs5 from "node:fs";
import path4 from "node:path";
var dataDirectory = (directory, env) => path4.resolve(directory, env.TF_DATA_DIR || ".terraform");
function currentWorkspace(directory, env) {
  const file = path4.join(dataDirectory(directory, env), "environment");
  return env.TF_WORKSPACE || fs5.existsSync(file) && fs5.readFileSync(file, "utf8").trim() || "default";
}
var stateBindings = (directory, env) => [
  ...["terraform.tfstate", "environment"].map((name) => path4.join(dataDirectory(directory, env), name)),
  "terraform.tfstate",
  "terraform.tfstate.d"
];

// src/preview/template.ts
var IDENTITY = [
  "name",
  "namespace",
  "chart",
  "repository",
  "version",
  "devel",
  "verify",
  "keyring",
  "dependency_update",
  "pass_credentials"
];
var CREDENTIALS = ["username", "password", "key_file", "cert_file", "ca_file"].map((name) => `repository_${name}`);
var SETTERS = ["set", "set_list", "set_sensitive"];
var OPAQUE = ["set_wo_revision", "reuse_values", "postrender"];
var ASSUMED_KUBE_VERSION = "1.34.0";
var isGiven = (value) => Array.isArray(value) ? value.length > 0 : Boolean(value);
var listAt = (values, name) => Array.isArray(values[name]) ? values[name] : [];
function setter(name, entry) {
  const [key, value, type] = ["name", "value", "type"].map((field) => valueAt(entry, field));
  const known = name === "set_list" ? listAt({ value }, "value").map((item) => item ?? "unknown") : value === void 0 ? "unknown" : value;
  return key ? [{ name: key, value: known, ...type ? { type } : {} }] : [];
}
function templateOf({ after, before, unknown: unknown2 }, capabilities) {
  if (!after?.chart || valueAt(unknown2, "repository") === true) return void 0;
  const given = [...IDENTITY, ...CREDENTIALS].map((name) => [name, after[name]]);
  const setters = SETTERS.map((name) => [name, listAt(after, name).flatMap((entry) => setter(name, entry))]);
  const values = listAt(after, "values").filter((text) => typeof text === "string");
  const body = {
    name: "unknown",
    ...Object.fromEntries(
      [...given, ...setters, ["values", values], ["api_versions", capabilities?.apiVersions]].filter(
        ([, value]) => isGiven(value)
      )
    ),
    kube_version: capabilities?.kubeVersion ?? ASSUMED_KUBE_VERSION,
    is_upgrade: before !== void 0,
    skip_tests: true
  };
  const isOpen = ["name", "namespace", "values", ...SETTERS].some((name) => hasUnknown(valueAt(unknown2, name))) || OPAQUE.some((name) => isGiven(after[name]));
  return { body, exact: !isOpen };
}
var asText = (_, value) => typeof value === "string" ? value.replace(/([$%])\{/g, "$1$1{") : value;
var dataAddress = (index) => `data.helm_template.r${index}`;
function scratchRoot(source, renderings) {
  const providers = [...new Set(renderings.map(({ provider }) => JSON.stringify(provider)))];
  const root = {
    terraform: { required_providers: { helm: { source } } },
    provider: { helm: providers.map((text, index) => ({ ...JSON.parse(text), alias: `p${index}` })) },
    data: {
      helm_template: Object.fromEntries(
        renderings.map(({ body, provider }, index) => [
          `r${index}`,
          { ...body, provider: `helm.p${providers.indexOf(JSON.stringify(provider))}` }
        ])
      )
    }
  };
  return JSON.stringify(root, asText);
}

// src/preview/render.ts
var FETCH_ARGUMENTS = [
  "registries",
  "registry_config_path",
  "repository_config_path",
  "repository_cache",
  "plugins_path"
];
var ROOT_FILE = /\.(tf|tofu|auto\.tfvars)(\.json)?$|^terraform\.tfvars(\.json)?$/;
async function fetchSettings(parts, provider) {
  const { block } = provider;
  const registryBlocks = block?.blocks.filter(({ type, labels }) => (labels[0] ?? type) === "registry") ?? [];
  const [settings, ...registries] = await Promise.all([
    providerValues(parts, provider, FETCH_ARGUMENTS),
    ...registryBlocks.map(
      (each2) => providerValues(parts, { ...provider, block: block && { ...block, blocks: [each2] } }, ["registry"])
    )
  ]);
  const registry = registries.flatMap((each2) => each2?.registry ?? []);
  return { ...settings, ...registry.length > 0 ? { registry } : {} };
}
async function renderCharts(parts, releases) {
  const { engine, root, recorder } = parts;
  const helm2 = root.providers.find(({ type }) => type === "helm");
  if (!helm2) return [];
  const configuration = await root.configuration();
  const settings = /* @__PURE__ */ new Map();
  const renderings = await Promise.all(
    releases.map(async ({ address, body }) => {
      const provider = providerOf(configuration, address);
      if (!settings.has(provider.id)) settings.set(provider.id, fetchSettings(parts, provider));
      return { body, provider: await settings.get(provider.id) ?? {} };
    })
  );
  const hidden = [
    ...fs6.readdirSync(root.directory).filter((name) => ROOT_FILE.test(name)),
    ...stateBindings(root.directory, root.env)
  ];
  const files = new Map([
    ...hidden.map((name) => [name, null]),
    ["main.tf.json", scratchRoot(helm2.source, renderings)],
    [LOCK_FILE, withoutChecksums([helm2])]
  ]);
  const [plan2, { objectsIn }] = await Promise.all([
    engine.plan({
      mode: "normal",
      targets: [],
      lookahead: true,
      scratchRoot: true,
      files,
      env: { TF_WORKSPACE: void 0 }
    }),
    import("./documents-SPJP456Y.js")
  ]);
  for (const error of plan2.errors) recorder.debug(`Rendering: ${describeDiagnostic(error)}`);
  const read2 = new Map((await plan2.dataSources()).map(({ address, values }) => [address, values]));
  return releases.map(({ address, exact, body }, index) => {
    const values = read2.get(dataAddress(index));
    if (!values)
      return void recorder.note(
        `The chart of ${address} could not be rendered ahead, so what it holds is not known. The debug option shows why.`
      );
    const crds = Array.isArray(values.crds) ? values.crds.flatMap((text) => objectsIn(String(text))) : [];
    recorder.debug(`Rendered ${String(body.name)} for ${address}${exact ? "" : ", with some values unknown"}`);
    return { objects: objectsIn(textAt(values, "manifest") ?? ""), crds, exact };
  });
}

// src/preview/charts.ts
async function found(entries) {
  const settled = await Promise.all(entries.map(async ([address, value]) => [address, await value]));
  return new Map(settled.flatMap(([address, value]) => value ? [[address, value]] : []));
}
var ChartReader = class {
  #parts;
  #charts = /* @__PURE__ */ new Map();
  #records = /* @__PURE__ */ new Map();
  #capabilities = memoize((client) => capabilitiesOf(client));
  constructor(parts) {
    this.#parts = parts;
  }
  async planned({ planned }, addresses) {
    const { recorder, host } = this.#parts;
    const templates = await found(
      addresses.map((address) => {
        const instance = planned.get(address);
        return [
          address,
          instance?.after && askCluster(this.#parts, address, void 0, this.#capabilities).then(
            (known) => templateOf(instance, known)
          )
        ];
      })
    );
    const releases = [...templates].map(([address, template]) => ({ ...template, address }));
    const keyOf = (release) => JSON.stringify(release);
    const fresh = releases.filter((release) => !this.#charts.has(keyOf(release)));
    if (fresh.length > 0) {
      const rendering = renderCharts(this.#parts, fresh).catch((error) => {
        if (!host.signal.aborted)
          recorder.warn({ message: `The charts could not be rendered ahead: ${messageOf(error)}` }, "rendering");
        return [];
      });
      for (const [index, release] of fresh.entries())
        this.#charts.set(
          keyOf(release),
          rendering.then((charts2) => charts2[index])
        );
    }
    const charts = await found(releases.map((release) => [release.address, this.#charts.get(keyOf(release))]));
    return new Map(
      [...charts].map(([address, chart]) => [
        address,
        planned.get(address)?.after?.skip_crds ? { ...chart, crds: [] } : chart
      ])
    );
  }
  installed({ planned, stored }, addresses) {
    return found(
      addresses.map((address) => [
        address,
        this.#record(address, planned.get(address)?.before ?? stored.get(address)?.values)
      ])
    );
  }
  #record(address, values) {
    const revision = Number(valueAt(values, "metadata", "revision") ?? valueAt(values, "metadata", 0, "revision"));
    const [name, namespace = "default"] = [textAt(values, "name"), textAt(values, "namespace")];
    if (!name || !revision) return void 0;
    const key = JSON.stringify([address, name, namespace, revision]);
    const read2 = async () => {
      const record2 = await askCluster(
        this.#parts,
        address,
        "what a changing release holds now",
        (client) => readRelease(client, { name, namespace, revision })
      );
      return record2 && {
        objects: (await import("./documents-SPJP456Y.js")).objectsIn(record2.manifest),
        hasCrdsFolder: record2.hasCrdsFolder
      };
    };
    if (!this.#records.has(key)) this.#records.set(key, read2());
    return this.#records.get(key);
  }
};

// src/setup/prepare.ts
import fs12 from "node:fs";
import path10 from "node:path";

// src/configuration/variables.ts
import fs7 from "node:fs";
import path5 from "node:path";
var MARKED = /(sensitive|ephemeral)"?\s*[=:]\s*true/;
function valuesIn(parse2, name, text) {
  const json = name.endsWith(".json");
  const [block] = parse2({ name, text: json ? `{"locals": ${text}}` : `locals {
${text}
}
` });
  const heredoc = (raw) => raw.replace(/^<<.*\r?\n|\r?\n.*$/g, "");
  return new Map([...block?.attributes ?? []].map(([key, value]) => [key, value.constant() ?? heredoc(value.text)]));
}
async function secretVariables(rootFiles, { directory, pairs, files, env }) {
  const declaring = rootFiles.filter(({ text }) => MARKED.test(text));
  if (declaring.length === 0) return [];
  const parse2 = await (await import("./parser-K4NT3X5Q.js")).loadParser();
  const blocks = declaring.flatMap(parse2).filter(({ type, text }) => type === "variable" && MARKED.test(text));
  const names = blocks.map(({ labels }) => labels[0] ?? "");
  const automatic = fs7.readdirSync(directory).filter((name) => /(^terraform|\.auto)\.tfvars(\.json)?$/.test(name));
  const assigned = [...automatic, ...files].map((name) => path5.resolve(directory, name)).filter((file) => fs7.statSync(file, { throwIfNoEntry: false })?.isFile()).map((file) => valuesIn(parse2, file, new TextDecoder().decode(fs7.readFileSync(file))));
  const written = [
    ...secretsOfPairs(pairs, (name) => names.includes(name)),
    ...names.flatMap((name) => env[`TF_VAR_${name}`] ?? [])
  ];
  const values = [
    ...blocks.map(({ attributes }) => attributes.get("default")?.constant()),
    ...assigned.flatMap((file) => names.map((name) => file.get(name))),
    // On a command line, a list or a map is written in HCL.
    ...written.flatMap((text) => [text, /^\s*[[{]/.test(text) && valuesIn(parse2, "value", `x = ${text}`).get("x")])
  ];
  return leavesOf2(values).map(({ text }) => text);
}

// src/phases/review/seal.ts
import { createHash } from "node:crypto";
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";
var DERIVED = {
  kubernetes_manifest: ["object"],
  kubectl_manifest: ["yaml_incluster", "live_manifest_incluster", "live_uid", "uid"],
  helm_release: ["metadata", "manifest", "resources"]
};
var COUNTERS = ["resource_version", "generation"];
var isTree = (value) => typeof value === "object" && value !== null;
function canonical(value) {
  if (!isTree(value)) return value === "" ? null : value ?? null;
  const parts = Array.isArray(value) ? value.map(canonical) : Object.keys(value).sort().filter((key) => !COUNTERS.includes(key)).map((key) => ({ [key]: canonical(valueAt(value, key)) })).filter((member) => Object.values(member)[0] !== null);
  return parts.length > 0 ? parts : null;
}
var digestOf = (salt, value) => createHash("sha256").update(salt + JSON.stringify(canonical(value))).digest("hex").slice(0, 32);
var without = (value, keys) => Object.fromEntries(Object.entries(value ?? {}).filter(([key]) => !keys.includes(key)));
function partialSeal(value, marks, sealing) {
  if (marks.includes(true) || typeof value === "string" && sealing.isHidden(value)) return null;
  if (!isTree(value)) return void 0;
  const sealAt = (key) => partialSeal(
    valueAt(value, key),
    marks.map((mark) => valueAt(mark, key)),
    sealing
  );
  if (Array.isArray(value)) {
    const items = value.map((_, index) => sealAt(index));
    if (items.every((item) => item === void 0)) return void 0;
    return items.map((item, index) => item === void 0 ? digestOf(sealing.salt, value[index]) : item);
  }
  const open = Object.keys(Object.assign({}, value, ...marks)).flatMap((key) => {
    const seal = sealAt(key);
    return seal === void 0 ? [] : [[key, seal]];
  });
  if (open.length === 0) return void 0;
  return {
    digest: digestOf(
      sealing.salt,
      without(
        value,
        open.map(([key]) => key)
      )
    ),
    open: Object.fromEntries(open)
  };
}
function fits(seal, value, salt) {
  if (seal === null) return true;
  if (typeof seal === "string") return seal === digestOf(salt, value);
  if (!Array.isArray(seal))
    return seal.digest === digestOf(salt, without(value, Object.keys(seal.open))) && Object.entries(seal.open).every(([key, part]) => fits(part, valueAt(value, key), salt));
  if (!Array.isArray(value) || value.length !== seal.length) return false;
  const left = [...value];
  return seal.filter((part) => part !== null).every((part) => {
    const index = left.findIndex((item) => fits(part, item, salt));
    return index >= 0 && left.splice(index, 1).length > 0;
  });
}
function edited({ address, before, after }, also) {
  const entries = Object.entries(without(after, DERIVED[typeOf(address)] ?? []));
  const isEdited = (key, value) => !isDeepStrictEqual2(canonical(before?.[key]), canonical(value));
  return Object.fromEntries(
    entries.flatMap(
      ([key, value]) => also.includes(key) ? [[key, value]] : isEdited(key, value) ? [[key, [true, value]]] : []
    )
  );
}
function sealOf(instance, sealing) {
  const { address, after, unknown: unknown2, sensitive } = instance;
  const derived = DERIVED[typeOf(address)] ?? [];
  const partial = partialSeal(
    without(after, derived),
    [without(unknown2, derived), without(sensitive, derived)],
    sealing
  );
  const open = isTree(partial) && !Array.isArray(partial) ? partial.open : {};
  const keys = Object.keys(open);
  return { digest: digestOf(sealing.salt, without(edited(instance, keys), keys)), open };
}
function fitsSeal(seal, instance, salt) {
  const keys = isTree(seal) && !Array.isArray(seal) ? Object.keys(seal.open) : [];
  return fits(seal === void 0 ? digestOf(salt, {}) : seal, edited(instance, keys), salt);
}

// src/phases/review/cover.ts
var notReviewed = (message) => ({
  reason: "not-reviewed",
  message: `${message}
Run plan again, review it, and pass its report.`
});
function mismatch(review, subject, destroy2, bindsValues = false) {
  if (review.status === "failed") return notReviewed("The reviewed report is of a run that failed.");
  if (review.command !== "plan" || !review.subject) return notReviewed("The reviewed report is not of a plan.");
  if (review.destroy && !destroy2) return notReviewed("The reviewed plan is of a destroy, and this run applies.");
  if (destroy2 && !review.destroy) return notReviewed("The reviewed plan is of an apply, and this run destroys.");
  const theirs = review.subject;
  const sameTree = theirs.tree !== void 0 && theirs.tree === subject.tree;
  const comparesChanges = bindsValues && review.preview?.complete && review.seals;
  const fields = [
    "directory",
    "workspace",
    ...theirs.state === void 0 ? [] : ["state"],
    ...sameTree || comparesChanges ? [] : ["commit"]
  ];
  const field = fields.find((name) => theirs[name] !== subject[name]);
  if (!field) return void 0;
  const [reviewed = "(none)", current = "(none)"] = [theirs[field], subject[field]];
  const hints = {
    state: " The backend keeps them in different places.",
    commit: " Other files are accepted only with review-binds: values, and a plan that left nothing unseen."
  };
  const hint = field === "state" || field === "commit" ? hints[field] : "";
  return notReviewed(`The reviewed plan is of the ${field} ${reviewed}, and this run is of ${current}.${hint}`);
}
var UNSEEN_ACTIONS = ["create", "update", "import", "move"];
var reviewedChanges = ({ phases, preview }) => [
  ...phases.flatMap(({ changes, held }) => [...changes, ...held]),
  ...preview?.changes ?? []
];
function within(scopes) {
  const blocks = new Set(addressesOf(scopes));
  return (address) => blocks.has(blockOf(address)) || scopes.some((scope) => covers(scope.address, address));
}
var deferredIn = ({ phases }) => phases.flatMap(({ deferred }) => deferred);
var isUnseenBy = (review) => within(review.preview?.unseen ?? deferredIn(review));
function uncovered(review, changes, { applied, created }) {
  const seen = new Set(reviewedChanges(review).map(({ action, address }) => JSON.stringify([action, address])));
  const saw = (action, address) => seen.has(JSON.stringify([action, address]));
  const [isUnseen, wasDeferred] = [isUnseenBy(review), within(deferredIn(review))];
  return changes.filter(({ address, action }) => {
    if (saw(action, address) || UNSEEN_ACTIONS.includes(action) && isUnseen(address)) return false;
    if (action === "update" && (applied.size > 0 && saw("replace", address) || wasDeferred(address))) return false;
    return action === "delete" || !created.has(address);
  });
}
function unforeseen(review, addresses) {
  const seen = new Set([...reviewedChanges(review), ...deferredIn(review)].map(({ address }) => blockOf(address)));
  return addresses.filter((address) => !seen.has(blockOf(address)));
}
function compareValues(review, changes, { planned }, { applied }) {
  const { seals } = review;
  const isUnseen = isUnseenBy(review);
  const instances = changes.filter(({ address, action }) => action !== "delete" && action !== "move" && !applied.has(address)).flatMap(({ address }) => planned.get(address) ?? []).filter(({ after }) => after);
  const wasSeen = (address) => seals !== void 0 && (address in seals.values || !isUnseen(address));
  const differing = instances.filter(
    (instance) => seals && wasSeen(instance.address) && !fitsSeal(seals.values[instance.address], instance, seals.salt)
  );
  return { differing: addressesOf(differing), unseen: addressesOf(instances).filter((address) => !wasSeen(address)) };
}

// src/terraform/arguments.ts
var UNREFRESHED_PARALLELISM = 30;
var each = (flag, values) => values.map((value) => `-${flag}=${value}`);
var Arguments = class _Arguments {
  #settings;
  #inherited;
  #engine;
  constructor(settings, inherited, engine) {
    this.#settings = settings;
    this.#inherited = inherited;
    this.#engine = engine;
  }
  /** For a root module that is not the user's. */
  bare() {
    const settings = { ...this.#settings, vars: [], varFiles: [], refresh: true };
    return new _Arguments(settings, NOTHING_INHERITED, this.#engine);
  }
  /** For the same root module on a new local backend. */
  detached() {
    const settings = { ...this.#settings, backendConfig: [], upgrade: false };
    return new _Arguments(settings, { ...this.#inherited, init: [] }, this.#engine);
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
  /** From Terraform 1.15 a `const` variable may name a module's source, so the commands that load modules need it. */
  get #loadingVariables() {
    return since(this.#engine, { tofu: 8, terraform: 15 }) ? this.#variables : [];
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
    const { backendConfig, upgrade, reconfigure, lockfile } = this.#settings;
    return [
      "init",
      ...this.#inherited.init,
      "-input=false",
      "-no-color",
      ...this.#locking,
      ...upgrade ? ["-upgrade"] : [],
      ...reconfigure ? ["-reconfigure"] : [],
      ...lockfile ? [`-lockfile=${lockfile}`] : [],
      ...each("backend-config", backendConfig),
      ...this.#loadingVariables
    ];
  }
  selectWorkspace(name, create) {
    return ["workspace", "select", "-no-color", ...create ? ["-or-create"] : [], ...this.#earlyVariables, name];
  }
  plan({ mode, targets, replace = [], refresh, lookahead }, file) {
    const inherited = this.#inherited.plan.filter((flag) => mode !== "refresh-only" || !/^--?refresh\b/.test(flag));
    return [
      "plan",
      // It asks the providers' APIs for little. A parallelism of the user's comes later, and so wins.
      ...lookahead && refresh === false ? [`-parallelism=${UNREFRESHED_PARALLELISM}`] : [],
      ...inherited,
      ...this.#operation,
      `-out=${file}`,
      ...mode === "normal" ? [] : [`-${mode}`],
      ...refresh === false || !this.#settings.refresh && mode !== "refresh-only" ? ["-refresh=false"] : [],
      ...lookahead ? ["-lock=false"] : [],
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
  /** OpenTofu 1.8 to 1.10 needs its encryption passphrase at apply, and takes it only from the environment. */
  applyEnvironment() {
    if (!since(this.#engine, { tofu: 8 }) || since(this.#engine, { tofu: 11 })) return {};
    const pairs = this.#variables.map((word) => /^--?var=([^=]+)=(.*)$/s.exec(word));
    return Object.fromEntries(pairs.flatMap((pair) => pair ? [[`TF_VAR_${pair[1]}`, pair[2]]] : []));
  }
  show(format, file) {
    return ["show", format, ...this.#loadingVariables, file];
  }
  /** The default graph of newer Terraform leaves out providers. */
  graph() {
    return ["graph", "-type=plan", ...this.#loadingVariables];
  }
  console() {
    return ["console", "-no-color", ...this.#variables];
  }
  statePull() {
    return ["state", "pull", ...this.#loadingVariables];
  }
  output() {
    return ["output", "-json", ...this.#earlyVariables];
  }
};
var waitsForLock = (words) => /[1-9]/.test(words.findLast((word) => /^--?lock-timeout=/.test(word)) ?? "");
var describeCommand = (words) => words.map((word) => word.replace(/^(--?(?:var|backend-config)=[^=]+=).*/s, "$1...")).join(" ");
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

// src/terraform/backend.ts
import { createHash as createHash2 } from "node:crypto";
import fs8 from "node:fs";
import path6 from "node:path";
var backendFile = (directory, env) => path6.join(dataDirectory(directory, env), "terraform.tfstate");
function initialisedBackend(directory, env) {
  const file = backendFile(directory, env);
  const noted = valueAt(fs8.existsSync(file) && JSON.parse(fs8.readFileSync(file, "utf8") || "{}"), "backend");
  return { type: textAt(noted, "type") ?? "local", config: valueAt(noted, "config") };
}
var PLACE = /^(address|bucket|key|prefix|path|workspace_\w+|container_name|storage_account_name|hostname|organization|workspaces|secret_suffix|namespace|host|schema_name|table_name|conn_str|endpoints?|datacenter)$/;
var PLACE_VARIABLES = {
  http: ["TF_HTTP_ADDRESS"],
  pg: ["PG_CONN_STR", "PG_SCHEMA_NAME", "PGHOST", "PGDATABASE"],
  cloud: ["TF_CLOUD_HOSTNAME", "TF_CLOUD_ORGANIZATION"],
  consul: ["CONSUL_HTTP_ADDR"],
  kubernetes: ["KUBE_NAMESPACE", "KUBE_HOST"]
};
var withoutCredentials = (text) => text.replace(/:\/\/[^/@\s"]*@/g, "://").replace(/\b(user|[\w-]*(password|token|sig|signature|secret))=[^\s&"]*/gi, "");
function localStateFile({ config }, directory, workspace) {
  if (workspace === "default") return path6.resolve(directory, textAt(config, "path") ?? "terraform.tfstate");
  return path6.resolve(
    directory,
    textAt(config, "workspace_dir") ?? "terraform.tfstate.d",
    workspace,
    "terraform.tfstate"
  );
}
function stateIdentity({ type, config }, env) {
  const settings = Object.entries(config ?? {}).filter(([name, value]) => PLACE.test(name) && value !== null);
  const variables = (PLACE_VARIABLES[type] ?? []).flatMap((name) => env[name] || []);
  const place = withoutCredentials(JSON.stringify([settings.sort(), variables]));
  return `${type}:${createHash2("sha256").update(place).digest("hex").slice(0, 16)}`;
}
function reserveLocalState(file) {
  if (fs8.existsSync(path6.dirname(file))) fs8.closeSync(fs8.openSync(file, "a"));
}

// src/terraform/cli-engine.ts
import fs11 from "node:fs";
import os from "node:os";
import path9 from "node:path";

// src/terraform/runner.ts
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
var SLOW_SECONDS = 60;
var LOCK_TRIES = 5;
var LOCK_PAUSE_MS = 500;
var takesLock = ([command2 = "", ...flags]) => command2 === "console" || ["plan", "apply"].includes(command2) && !flags.includes("-lock=false");
var Runner = class {
  #setup;
  #started = [];
  #closed = new AbortController();
  #lockIsFree = Promise.resolve();
  #lockHolders = 0;
  constructor(setup) {
    this.#setup = setup;
    setMaxListeners(0, this.#closed.signal);
  }
  /** Commands that take the state lock run in turn, so that a run never locks itself out. The rest start at once. */
  run(args, options = {}) {
    const result = takesLock(args) ? this.#inTurn(args, options) : this.#beside(args, options);
    this.#started.push(result.then(ignore, ignore));
    return result;
  }
  async close() {
    this.#closed.abort();
    await Promise.all(this.#started);
  }
  async text(args, reason, options) {
    const { ok: ok2, stdout, stderr } = await this.run(args, options);
    if (ok2) return stdout;
    if (this.#setup.signal.aborted) throw interrupted();
    const locked = lockFailure(errorText(stderr), this.#setup.identity.name);
    throw locked ? new RunError(locked) : commandError(reason, this.#nameOf(args), stderr);
  }
  async json(args, read2, options) {
    const text = await this.text(args, "plan-failed", options);
    let json;
    try {
      json = JSON.parse(text.trim() || "{}");
    } catch {
    }
    const result = read2(json);
    if (result === void 0) throw new Error(`${this.#nameOf(args)} printed JSON of an unknown form`);
    return result;
  }
  /** Runs a command that prints the machine-readable stream. If it fails, the transcript holds at least one error. */
  async stream(args, transcript, options, tries = LOCK_TRIES) {
    const { ok: ok2, stderr, ending } = await this.run(args, { ...options, onLine: (line) => transcript.read(line) });
    if (ok2) return;
    const { diagnostics } = transcript;
    if (tries > 1 && waitsForLock(args) && metNamelessLock(diagnostics)) {
      diagnostics.length = 0;
      await sleep(LOCK_PAUSE_MS);
      return this.stream(args, transcript, options, tries - 1);
    }
    if (pluginCrashed(stderr)) diagnostics.push({ severity: "error", summary: "A plugin crashed", detail: "" });
    if (transcript.errors.length === 0)
      diagnostics.push({ severity: "error", summary: `${this.#nameOf(args)} ${ending}`, detail: errorText(stderr) });
  }
  #nameOf([command2]) {
    return `${this.#setup.identity.name} ${command2}`;
  }
  #inTurn(args, options) {
    this.#lockHolders++;
    const result = this.#lockIsFree.then(() => this.#start(args, options)).finally(() => this.#lockHolders--);
    this.#lockIsFree = result.then(ignore, ignore);
    return result;
  }
  /** Windows' file locks and some backends refuse a read while the lock is held, so it gets a second try alone. */
  async #beside(args, options) {
    const [overlapped, queue] = [this.#lockHolders > 0, this.#lockIsFree];
    const result = await this.#start(args, options);
    const clashed = !result.ok && !options.onLine && (overlapped || queue !== this.#lockIsFree);
    return clashed && /lock/i.test(result.stderr) ? this.#inTurn(args, options) : result;
  }
  async #start(args, { directory, cancel, afterInterrupt, ...options }) {
    const { program, identity, cwd, env, signal: interrupt, onSlow, onDebug } = this.#setup;
    const signal = AbortSignal.any([
      this.#closed.signal,
      ...afterInterrupt ? [] : [interrupt],
      ...cancel ? [cancel] : []
    ]);
    if (signal.aborted) throw interrupted();
    const words = directory ? [`-chdir=${directory}`, ...args] : args;
    checkLength([program, ...words], process.platform);
    const [command2 = ""] = args;
    let beats = 0;
    const beat = () => onSlow(command2, ++beats * SLOW_SECONDS);
    const heartbeat = command2 === "apply" ? void 0 : setInterval(beat, SLOW_SECONDS * 1e3);
    const startedAt = performance.now();
    onDebug(`${identity.name} ${describeCommand(words)}`);
    try {
      const result = await runProcess(program, words, { ...options, cwd, env: { ...env, ...options.env }, signal });
      onDebug(`${this.#nameOf(args)} ${result.ending} after ${duration((performance.now() - startedAt) / 1e3)}`);
      return result;
    } catch (error) {
      throw error instanceof OutputTooLarge ? tooLarge(this.#nameOf(args)) : error;
    } finally {
      clearInterval(heartbeat);
    }
  }
};
function ignore() {
}

// src/terraform/shadow.ts
import fs9 from "node:fs";
import path7 from "node:path";
var overrideFile = (directory, purpose) => path7.join(directory, `zzzz_tf_crd_apply_${purpose}_override.tf`);
function overriding(purpose, overrides) {
  const headOf = ({ address }) => {
    const { type, name } = parseAddress(address).resource ?? {};
    return `resource "${type}" "${name}"`;
  };
  return new Map(
    [...groupBy(overrides, ({ location }) => path7.dirname(location.file))].map(([folder, own]) => [
      overrideFile(folder, purpose),
      uniqueBy(own, headOf).map((each2) => `${headOf(each2)} {
  ${each2.body}
}
`).join("\n")
    ])
  );
}
var shadowPath = (top, file) => path7.join(top, file.slice(path7.parse(file).root.length));
function entriesOf(folder) {
  try {
    return fs9.readdirSync(folder);
  } catch {
    return [];
  }
}
function buildShadow(top, root, files) {
  const own = new Map([...files].map(([name, text]) => [path7.resolve(root, name), text]));
  const folders = /* @__PURE__ */ new Set([root, ...[...own.keys()].map((file) => path7.dirname(file))]);
  for (const folder of folders) folders.add(path7.dirname(folder));
  for (const folder of folders) fs9.mkdirSync(shadowPath(top, folder), { recursive: true, mode: 448 });
  for (const folder of folders)
    for (const entry of entriesOf(folder).map((name) => path7.join(folder, name)))
      if (!folders.has(entry) && !own.has(entry)) fs9.symlinkSync(entry, shadowPath(top, entry));
  for (const [file, text] of own) if (text !== null) fs9.writeFileSync(shadowPath(top, file), text, { mode: 384 });
  return shadowPath(top, root);
}
var shadowEnvironment = (top, { TF_DATA_DIR: data }) => data && path7.isAbsolute(data) ? { TF_DATA_DIR: shadowPath(top, data) } : {};

// src/terraform/unsaved-state.ts
import fs10 from "node:fs";
import path8 from "node:path";
var NOT_SAVED = /^(Failed to (save|persist|write|serialize) state|Failed to create local state file|Error saving state)/;
var isSaveError = ({ summary: summary2, address }) => !address && NOT_SAVED.test(summary2);
function keepState(state, folders) {
  return folders.map((folder) => path8.join(folder, `terraform.tfstate.unsaved-${Date.now()}`)).find((file) => {
    try {
      fs10.writeFileSync(file, JSON.stringify(state, null, 2), { mode: 384, flag: "wx" });
      return true;
    } catch {
      return false;
    }
  });
}
function unsavedState(errors, binary, file, state) {
  const cause = errors.map(({ summary: summary2, detail }) => `${summary2}: ${detail.split("\n")[0]}`);
  const lines = file ? [
    `The only copy of the new state is ${file}. It holds secrets. On a CI runner, keep it before the job ends.`,
    "Do not apply again first: that would fork the state. Once the backend takes writes, run in the root module:",
    `  ${binary} state push ${shellWord(file)}`
  ] : [
    "No folder could take a copy of the new state. Do not apply again first: that would fork the state.",
    state ? `Save this as a file, put back what is masked, and give it to ${binary} state push:
${JSON.stringify(state)}` : "Import what is listed below as applied."
  ];
  return { reason: "apply-failed", message: ["The state could not be saved:", indented(cause), ...lines].join("\n") };
}

// src/terraform/cli-engine.ts
var lessCollection = (env) => env.GOGC || env.GOMEMLIMIT ? {} : { GOGC: "400", GOMEMLIMIT: String(Math.floor(process.availableMemory() / 4)) };
var CliEngine = class {
  identity;
  waitsForLock;
  #setup;
  #args;
  #runner;
  #plans = 0;
  #readings = 0;
  constructor(setup) {
    this.identity = setup.identity;
    this.waitsForLock = waitsForLock(setup.args.plan({ mode: "normal", targets: [] }, ""));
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
  async plan(request, { cancel, onRefresh } = {}) {
    const { scratch, signal, cwd, env, onSecrets } = this.#setup;
    const base = path9.join(scratch, String(++this.#plans));
    const [file, place] = [`${base}.tfplan`, this.#placeOf(request, base)];
    const args = request.scratchRoot ? this.#args.bare() : this.#args;
    const transcript = new Transcript({ onRefresh });
    await this.#runner.stream(args.plan(request, file), transcript, { ...place, cancel });
    if (signal.aborted) throw interrupted();
    if (transcript.remote) throw remoteExecution();
    const locked = lockFailureIn(transcript.errors, this.identity.name);
    if (locked) throw new RunError(locked);
    const readingPlace = request.lookahead && request.files ? () => ({ ...place, env: { ...place.env, ...lessCollection(env) } }) : lazy(() => this.#readingPlace());
    return snapshotOf({
      request,
      file,
      transcript,
      place,
      readingPlace,
      root: cwd,
      args,
      runner: this.#runner,
      onSecrets
    });
  }
  async apply(plan2, { abandon, ...listeners } = {}) {
    if (plan2.request.lookahead) throw new Error("a plan that only looks ahead cannot be applied");
    const transcript = new Transcript(listeners);
    const options = { abandon, relay: true, env: this.#args.applyEnvironment() };
    await this.#runner.stream(this.#args.apply(plan2.file), transcript, options).catch((error) => {
      transcript.diagnostics.push({ severity: "error", summary: messageOf(error), detail: "" });
    });
    const { diagnostics, errors } = transcript;
    if (errors.length === 0) {
      if (transcript.warnsOfResources) await this.#stored();
      return { completed: [...plan2.changes], failed: [], diagnostics };
    }
    const stored = await this.#stored();
    const isDone = (change) => transcript.finished(change, stored);
    const failure = this.#saveFailure(transcript) ?? lockFailureIn(errors, this.identity.name);
    return { completed: plan2.changes.filter(isDone), failed: [...transcript.failed], diagnostics, stored, failure };
  }
  async graph() {
    return this.#runner.text(this.#args.graph(), "plan-failed", this.#readingPlace());
  }
  async state(afterInterrupt = false) {
    const { instances, secrets } = await this.#runner.json(
      this.#args.statePull(),
      readStateJson,
      afterInterrupt ? { afterInterrupt } : this.#readingPlace()
    );
    this.#setup.onSecrets(secrets);
    return instances;
  }
  outputs() {
    return this.#runner.json(this.#args.output(), readOutputsJson);
  }
  async evaluate(expression) {
    const input = `nonsensitive(sensitive(base64encode(jsonencode(${expression}))))
`;
    const { ok: ok2, stdout } = await this.#runner.run(this.#args.console(), { input });
    const encoded = /^"([\w+/=]+)"\r?$/m.exec(stdout)?.[1];
    return ok2 && encoded ? JSON.parse(Buffer.from(encoded, "base64").toString()) : void 0;
  }
  close() {
    return this.#runner.close();
  }
  /** For a command that only reads. Links need a privilege on Windows, which a plain run must not depend on. */
  #readingPlace() {
    const top = path9.join(this.#setup.scratch, `read-${++this.#readings}`);
    const files = process.platform === "win32" ? void 0 : /* @__PURE__ */ new Map();
    return this.#placeOf({ files, lookahead: true, env: lessCollection(this.#setup.env) }, top);
  }
  #placeOf({ files, lookahead, env }, top) {
    if (!files) return { env };
    const { cwd, env: inherited } = this.#setup;
    const root = fs11.realpathSync(cwd);
    const lock = lookahead ? [[LOCK_FILE, withoutChecksums(lockedProviders(root))]] : [];
    const directory = buildShadow(top, root, new Map([...lock, ...files]));
    return { directory, env: { ...shadowEnvironment(top, inherited), ...env } };
  }
  #stored() {
    return this.state(true).then(
      (instances) => new Map(instances.map((instance) => [instance.address, instance])),
      () => void 0
    );
  }
  #saveFailure({ errors, stateDump }) {
    const { cwd, env } = this.#setup;
    const unsaved = errors.filter(isSaveError);
    if (unsaved.length === 0) return void 0;
    const written = unsaved.some(({ detail }) => /has been written to the file/.test(detail));
    const folders = [cwd, env.RUNNER_TEMP, env.HOME, os.tmpdir()].filter((folder) => folder !== void 0);
    const file = stateDump ? keepState(stateDump, folders) : written ? path9.join(cwd, "errored.tfstate") : void 0;
    return unsavedState(unsaved, this.identity.name, file, stateDump);
  }
};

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

// src/setup/root-module.ts
var RootModule = class {
  directory;
  env;
  providers;
  sources;
  configuration;
  resources;
  /** The latest plan of everything, whose values expressions are evaluated with. */
  latest;
  constructor(engine, { directory, env, providers, sources }) {
    this.directory = directory;
    this.env = env;
    this.providers = providers;
    this.sources = lazy(sources);
    this.configuration = lazy(() => parseConfiguration(this.sources()));
    this.resources = lazy(async () => {
      const [dot, configuration] = await Promise.all([engine.graph(), this.configuration()]);
      return resourceGraphOf(configuration, parseGraph(dot));
    });
  }
  mentions(pattern) {
    return this.sources().some(({ files }) => files.some(({ text }) => pattern.test(text)));
  }
  /** How often a global pattern matches. */
  count(pattern) {
    return this.sources().flatMap(({ files }) => files.flatMap(({ text }) => text.match(pattern) ?? [])).length;
  }
  /** In a shadow folder, abspath() gives another path, and one that is about to vanish. */
  get fitsShadow() {
    return !this.mentions(/\babspath\(/);
  }
  async inliner() {
    const [configuration, planValues = NO_VALUES] = await Promise.all([this.configuration(), this.latest?.values()]);
    const instances = new Map(planValues.stored);
    for (const { address, values } of upcomingInstances(planValues))
      instances.set(address, { address, values: { ...instances.get(address)?.values, ...values } });
    return new Inliner(configuration, instances.values());
  }
};

// src/setup/run.ts
import { setTimeout } from "node:timers/promises";
var systemClock = (signal) => ({
  now: () => performance.now(),
  sleep: (ms) => setTimeout(Math.max(0, ms), void 0, { signal }).catch(() => Promise.reject(interrupted()))
});
var timeOf = ({ clock, settings }) => ({
  now: clock.now(),
  timeoutMs: settings.waitTimeoutMs
});

// src/setup/prepare.ts
async function hideVariables({ cwd, env, identity }, settings, inherited, recorder) {
  const given = (flag) => inherited.variables.flatMap((word) => new RegExp(`^--?${flag}=(.*)`, "s").exec(word)?.[1] ?? []);
  const sources = {
    directory: cwd,
    env,
    pairs: [...given("var"), ...settings.vars],
    files: [...given("var-file"), ...settings.varFiles]
  };
  recorder.hide(secretsOfPairs(given("var"), soundsSecret));
  recorder.hide(await secretVariables(readModuleFiles(cwd, ".", identity.name), sources));
}
async function initialise(setup) {
  await new CliEngine(setup).init().catch((error) => {
    const message = error instanceof RunError && error.failure.reason === "init-failed" && adviceForInit(error.message);
    throw message ? new RunError({ reason: "init-failed", message }) : error;
  });
}
async function standInWorkspace(setup, name) {
  const [top, root] = [path10.join(setup.scratch, "workspace"), fs12.realpathSync(setup.cwd)];
  const files = new Map(stateBindings(root, setup.env).map((file) => [file, null]));
  files.set(overrideFile(".", "backend"), 'terraform {\n  backend "local" {}\n}\n');
  const env = { ...setup.env, ...shadowEnvironment(top, setup.env), TF_CLI_ARGS_init: void 0, TF_WORKSPACE: name };
  const standIn2 = { ...setup, cwd: buildShadow(top, root, files), env, args: setup.args.detached() };
  fs12.mkdirSync(path10.join(standIn2.cwd, "terraform.tfstate.d", name), { recursive: true });
  await initialise(standIn2);
  return standIn2;
}
async function selectWorkspace(setup, name, { command: command2 }) {
  try {
    await new CliEngine(setup).selectWorkspace(name, command2 === "apply");
    return true;
  } catch (error) {
    if (!(error instanceof RunError && /doesn't exist/.test(error.message))) throw error;
    if (command2 === "plan") return false;
    throw new RunError({
      reason: "invalid-input",
      message: `workspace: "${name}" does not exist, so there is nothing to destroy.`
    });
  }
}
async function prepare(settings, host, recorder, scratch) {
  const { workingDirectory: cwd, reviewed, destroy: destroy2 } = settings;
  const inherited = inheritedFlags(host.env, destroy2);
  for (const message of inherited.warnings) recorder.warn({ message });
  const review = reviewed ? parseReview(fs12.readFileSync(reviewed, "utf8"), reviewed) : host.review;
  const [{ program, identity, reason }, place] = await Promise.all([
    chooseEngine(settings, host, scratch),
    placeOf(cwd, host.env)
  ]);
  recorder.engine = identity;
  recorder.note(`${TITLES[identity.name]} ${identity.version} (${reason})`);
  const env = engineEnvironment(host.env);
  let setup = {
    program,
    identity,
    args: new Arguments(settings, inherited, identity),
    cwd,
    env,
    scratch,
    signal: host.signal,
    onSecrets: (values) => recorder.hide(values),
    onSlow: (command2, seconds) => recorder.note(`Still running ${identity.name} ${command2} after ${duration(seconds)}`),
    onDebug: (text) => recorder.debug(text)
  };
  const hidden = hideVariables(setup, settings, inherited, recorder);
  await Promise.all([hidden, host.initialised ?? initialise(setup).finally(() => hidden)]);
  const providers = lockedProviders(cwd);
  if (providers.length > 0)
    recorder.note(
      `Providers: ${providers.map(({ source, version }) => `${source.split("/").slice(-2).join("/")} ${version}`).join(", ")}`
    );
  const selected = currentWorkspace(cwd, env);
  const workspace = settings.workspace ?? selected;
  const backend = initialisedBackend(cwd, env);
  recorder.subject = { ...place, workspace, state: stateIdentity(backend, env) };
  const refusal2 = review && mismatch(review, recorder.subject, destroy2, settings.reviewBinds === "values");
  if (refusal2) throw new RunError(refusal2);
  const exists = workspace === selected || await selectWorkspace(setup, workspace, settings);
  if (workspace !== "default") recorder.note(`Workspace: ${workspace}${exists ? "" : ", which does not exist yet"}`);
  const localState = backend.type === "local" ? localStateFile(backend, cwd, workspace) : void 0;
  if (!exists) setup = await standInWorkspace(setup, workspace);
  else if (localState && settings.command !== "plan") reserveLocalState(localState);
  else if (localState && !fs12.existsSync(localState))
    setup = { ...setup, args: new Arguments({ ...settings, lock: false }, inherited, identity) };
  const engine = new CliEngine(setup);
  const sources = () => readSources(cwd, dataDirectory(cwd, env), identity.name);
  const root = new RootModule(engine, { directory: setup.cwd, env: setup.env, providers, sources });
  const parts = { settings, host, recorder, engine, root };
  const clusters = clustersOf(parts);
  return {
    ...parts,
    clusters,
    clock: systemClock(host.signal),
    review
  };
}

// src/phases/analysis.ts
var NO_CHARTS = { planned: /* @__PURE__ */ new Map(), installed: /* @__PURE__ */ new Map() };
var hasPendingProviderConfig = ({ resources, changingProviders }, address) => changingProviders.has(metaOf(resources, address).provider.id);
function onSameCluster({ resources, servers }, ...addresses) {
  const [first, second] = addresses.map((address) => servers.get(metaOf(resources, address).provider.id));
  return first === void 0 || second === void 0 || first === second;
}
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
  const deferred = /* @__PURE__ */ new Map();
  const defer = (block) => {
    const deferral = deferred.get(block) ?? { own: [], upstream: [] };
    deferred.set(block, deferral);
    return deferral;
  };
  const blockers = merged(facts.blockers);
  for (const blocker of blockers)
    for (const block of new Set(blocker.addresses.map(blockOf))) defer(block).own.push(blocker);
  for (const blocker of blockers)
    for (const node2 of resources.graph.downstream(blocker.addresses.map(blockOf)))
      if (resources.blocks.has(node2) && !isData(node2)) defer(node2).upstream.push(blocker);
  for (const block of [...resources.blocks.keys(), ...facts.changes.map(({ address }) => blockOf(address))])
    if (changingProviders.has(metaOf(resources, block).provider.id) && !isData(block)) defer(block);
  const bounded = inBounds(facts);
  return new Map([...deferred].filter(([block]) => bounded(block) || !resources.blocks.has(block)));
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
function unexplained({ blockers, resources, changingProviders }, applied) {
  const reconfigured = resources.graph.downstream([...applied].map(blockOf));
  const explained = (address) => {
    const { id } = metaOf(resources, address).provider;
    return changingProviders.has(id) || reconfigured.has(id);
  };
  return blockers.filter(({ cause, addresses }) => cause === "provider" && !addresses.some(explained));
}

// src/model/chart.ts
var KEEP = "helm.sh/resource-policy";
var isKept = ({ annotations }) => annotations[KEEP] === "keep";
var isHook = ({ annotations }) => "helm.sh/hook" in annotations;

// src/phases/objects.ts
var EDITORS = /^kubernetes_(.*_data|labels|annotations|env|node_taint|default_service_account.*)$/;
var RELEASE2 = { group: "helm.sh", kind: "release" };
var isReleaseItself = ({ group, kind }) => group === RELEASE2.group && kind === RELEASE2.kind;
function kindIn(text) {
  const block = /^( {1,4})"?names"?:[ \t]*\r?\n(?:\1[ -].*\r?\n)*?\1 +"?kind"?: *["']?(\w+)/m.exec(text)?.[2];
  return block ?? /\bnames"?:\s*\{[^{}]*?\bkind"?:\s*["']?(\w+)/.exec(text)?.[1];
}
function declaredKind(object2, kind) {
  if (!isCrd(object2)) return void 0;
  const [plural2 = "", ...group] = object2.name.split(".");
  return { group: group.join("."), plural: plural2, kind: kind() ?? "" };
}
var kindOfCrd = (crd) => declaredKind(crd, () => kindIn(crd.text) ?? textAt(crd.body(), "spec", "names", "kind"));
function holdings(address, values, inChart = []) {
  if (!values || isData(address) || EDITORS.test(typeOf(address))) return [];
  if (isRelease(address)) {
    const [name = "", namespace] = [textAt(values, "name"), textAt(values, "namespace")];
    return [
      { address, object: { ...RELEASE2, name, namespace } },
      ...inChart.map((object3) => ({ address, object: object3, defaultNamespace: namespace, declares: kindOfCrd(object3) }))
    ];
  }
  const object2 = clusterObject(address, values);
  const kind = () => textAt(valueAt(values, "manifest", "spec"), "names", "kind") ?? kindIn(textAt(values, "yaml_body_parsed") ?? "");
  return object2?.name ? [{ address, object: object2, declares: declaredKind(object2, kind) }] : [];
}
var valuesBefore = ({ planValues }, address) => planValues.planned.get(address)?.before ?? planValues.stored.get(address)?.values;
var heldBefore = (contents, address) => holdings(address, valuesBefore(contents, address), contents.charts.installed.get(address)?.objects);
function heldAfter(contents, address) {
  const planned = contents.planValues.planned.get(address);
  if (!planned) return heldBefore(contents, address);
  const templated = contents.charts.planned.get(address)?.objects.filter((object2) => !isHook(object2));
  return holdings(address, planned.after, templated);
}
function declaredKinds(contents, address) {
  const chart = contents.charts.planned.get(address);
  const isNew = contents.planValues.planned.get(address)?.before === void 0;
  if (chart) return [...chart.objects, ...isNew ? chart.crds : []].flatMap((object2) => kindOfCrd(object2) ?? []);
  return contents.planValues.planned.has(address) ? heldAfter(contents, address).flatMap(({ declares: declares2 }) => declares2 ?? []) : [];
}
var isOfKind = (object2, { group, kind }) => object2.group === group && (object2.kind === kind || kind === "");
var nameKey = ({ object: object2 }) => objectKey({ ...object2, namespace: void 0 });
var isSameObject = (a, b) => objectKey(a.object, a.defaultNamespace) === objectKey(b.object, b.defaultNamespace) || !isBuiltIn(a.object) && !a.object.namespace && !b.object.namespace;
function lookUpIn(all) {
  const byName = groupBy(all, nameKey);
  return (holding) => (byName.get(nameKey(holding)) ?? []).filter((other) => isSameObject(holding, other));
}
function deletedBy(contents, change) {
  const { address, action } = change;
  const upgraded = action === "update" && contents.charts.planned.get(address)?.exact;
  if (!(destroys(change) || upgraded) || valuesBefore(contents, address)?.apply_only === true) return [];
  if (action === "delete" && contents.planValues.planned.get(address)?.after) return [];
  const kept = new Set(contents.charts.installed.get(address)?.objects.filter(isKept));
  const staying = lookUpIn(upgraded ? heldAfter(contents, address) : []);
  return heldBefore(contents, address).filter((holding) => !kept.has(holding.object) && staying(holding).length === 0);
}

// src/phases/safety/exemptions.ts
var HOLDS_NOTHING = ["null_resource", "terraform_data", "time_sleep"];
var holdsNothing = ({ resources }, address) => HOLDS_NOTHING.includes(typeOf(address)) && !metaOf(resources, address).hasDestroyProvisioner;
var livesOnlyInState = ({ resources }, address) => (HOLDS_NOTHING.includes(typeOf(address)) || /^(random|tls|time)_/.test(typeOf(address))) && !metaOf(resources, address).hasDestroyProvisioner;
function isForbiddenEarly(analysis, change) {
  if (!destroys(change) || holdsNothing(analysis, change.address)) return false;
  if (change.reason === "tainted" && typeOf(change.address) === "helm_release") return false;
  return !analysis.allowEarlyDestroy.some((scope) => covers(scope, change.address));
}

// src/phases/safety/generated.ts
function sharedValues({ resources }, changes) {
  return resources.generated.flatMap(({ source, readers }) => {
    const isEphemeral = /(^|\.)ephemeral\./.test(source);
    const reading = changes.filter(({ address }) => readers.includes(blockOf(address)));
    const bindsUpdates = isEphemeral || reading.some(creates);
    const given = reading.filter((change) => creates(change) || bindsUpdates && change.action === "update");
    const home = /^(module\.[^.]+\.)*/.exec(source)?.[0] ?? "";
    const instanceOf = ({ address }) => modulePrefix(parseAddress(address).modules.slice(0, parseAddress(home).modules.length));
    const allInside = readers.every((block) => block.startsWith(home));
    return [...groupBy(given, allInside ? instanceOf : () => "").values()].map((group) => ({ source, readers: group }));
  });
}
function splitValues(analysis, phase) {
  const { deferred, planValues, previewed } = analysis;
  const taken = new Set(phase.map(({ address }) => address));
  const stored = new Set([...planValues.stored.keys()].map(blockOf));
  const unseen = [...deferred.keys()].filter((block) => !stored.has(block));
  const later = previewed ?? unseen.map((address) => ({ address, action: "create" }));
  const pending = [...analysis.changes, ...later].filter(
    ({ address }) => !taken.has(address) && !analysis.attempted.has(address)
  );
  return sharedValues(analysis, [...phase, ...pending]).map(({ source, readers }) => {
    const addresses = [...new Set(readers.map(({ address }) => address))];
    return {
      source,
      early: addresses.filter((each2) => taken.has(each2)),
      late: addresses.filter((each2) => !taken.has(each2))
    };
  }).filter(({ early, late }) => early.length > 0 && late.length > 0);
}

// src/phases/safety/edges.ts
var node = (address) => `change ${address}`;
var wholeOf = (block) => `all ${block}`;
var formerDependents = (resource) => `dependents ${resource}`;
var deletesOf = (resource) => `deletes ${resource}`;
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
function storedDependencies({ planValues }, address) {
  const prefix = modulePrefix(parseAddress(address).modules);
  const ownModule = blockOf(prefix);
  return (planValues.stored.get(address)?.dependsOn ?? []).map(
    (block) => modulePrefix(parseAddress(block).modules) === ownModule ? prefix + block.slice(ownModule.length) : block
  );
}
var dependencyNames = (address) => [blockOf(address), resourceOf(address)];
function deleteOrderEdges(analysis, trusted) {
  const deletesFirst = ({ address, action, reason }) => action === "delete" || action === "replace" && reason !== "tainted" && !analysis.planValues.planned.get(address)?.createsFirst && !livesOnlyInState(analysis, address);
  const deletes = trusted.filter(deletesFirst).flatMap(({ address }) => [
    ...storedDependencies(analysis, address).map((name) => [formerDependents(name), node(address)]),
    ...dependencyNames(address).map((name) => [deletesOf(name), node(address)])
  ]);
  const storedBlocks = new Set([...analysis.planValues.stored.keys()].map(blockOf));
  const formerNames = ({ address, action }) => action === "create" && !storedBlocks.has(blockOf(address)) ? [] : dependencyNames(address);
  const changed = trusted.filter((change) => altersValues(change) && !(change.action === "update" && holdsNothing(analysis, change.address))).flatMap(({ address, action }) => [
    ...formerNames({ address, action }).map((name) => [node(address), formerDependents(name)]),
    ...(action === "delete" ? [] : storedDependencies(analysis, address)).map(
      (name) => [node(address), deletesOf(name)]
    )
  ]);
  return [...deletes, ...changed];
}
function droppedKinds(analysis, trusted, leaving) {
  const objects = leaving.filter(destroys).flatMap(({ address }) => heldBefore(analysis, address));
  return trusted.flatMap((change) => deletedBy(analysis, change)).flatMap(
    ({ address, declares: declares2 }) => objects.filter(({ object: object2 }) => declares2 && isOfKind(object2, declares2)).map((each2) => [address, each2.address])
  );
}
var sharedValueEdges = (analysis, trusted) => sharedValues(analysis, trusted).flatMap(
  ({ readers }) => readers.map(({ address }, index) => [node(address), node(readers.at(index - 1)?.address ?? address)])
);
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
var edgesOf = (analysis, trusted, pairs) => [
  ...dependencyEdges(analysis),
  ...deleteOrderEdges(analysis, trusted),
  ...sharedValueEdges(analysis, trusted),
  ...pairs.map(([from, to]) => [node(from), node(to)]),
  ...trusted.flatMap(
    (change) => carriedAlong(analysis, change).map((block) => [node(change.address), wholeOf(block)])
  )
];

// src/phases/safety/names.ts
var NAMING = ["name", "bucket", "filename", "identifier", "function_name", "account_id", "secret_id", "path"];
function outsideName(address, values) {
  if (isManifest(address) || isRelease(address) || clusterObject(address, values)) return void 0;
  const name = NAMING.map((attribute2) => textAt(values, attribute2)).find(Boolean);
  return name && JSON.stringify([typeOf(address), name]);
}
function nameClashes(analysis, trusted) {
  const { planValues, deferred, previewed } = analysis;
  const leaving = new Set(trusted.filter(destroys).map(({ address }) => address));
  const leavingLater = previewed && new Set(previewed.filter(destroys).map(({ address }) => address));
  const mayLeaveLater = (address) => deferred.has(blockOf(address)) && !planValues.planned.has(address) && !isData(address) && (leavingLater?.has(address) ?? true);
  const holders = [...planValues.stored.values()].filter(
    ({ address }) => leaving.has(address) || mayLeaveLater(address)
  );
  const sameObject = lookUpIn([
    ...holders.flatMap(({ address }) => heldBefore(analysis, address)),
    ...trusted.filter(({ action }) => action === "update").flatMap((change) => deletedBy(analysis, change))
  ]);
  const byName = groupBy(holders, ({ address, values }) => outsideName(address, values));
  const byType = groupBy(
    holders.filter(({ address }) => leaving.has(address)),
    ({ address }) => typeOf(address)
  );
  const rivalsOf = (address) => {
    const planned = planValues.planned.get(address);
    if (!planned) return byType.get(typeOf(address)) ?? [];
    const name = outsideName(address, planned.after);
    if (name) return byName.get(name) ?? [];
    return heldAfter(analysis, address).flatMap(sameObject).filter((holder) => onSameCluster(analysis, address, holder.address));
  };
  return trusted.filter((change) => creates(change) || change.action === "update" && isRelease(change.address)).flatMap(({ address }) => rivalsOf(address).map((holder) => [address, holder.address])).filter(([creator, holder]) => creator !== holder);
}

// src/phases/safety/constraints.ts
var PhaseConstraints = class {
  #analysis;
  #graph;
  #clashes;
  #stranded;
  #forbidden;
  #disordered;
  #unavailable;
  constructor(analysis) {
    const { changes, blockers, previewed = [] } = analysis;
    const trusted = changes.filter(({ address }) => !hasPendingProviderConfig(analysis, address));
    const visible = new Set(addressesOf(changes));
    this.#analysis = analysis;
    this.#clashes = nameClashes(analysis, trusted);
    const deferred = previewed.filter(({ address }) => !visible.has(address));
    this.#stranded = droppedKinds(analysis, trusted, deferred);
    const pairs = [...this.#clashes, ...this.#stranded];
    this.#graph = new Graph(edgesOf(analysis, trusted, [...pairs, ...droppedKinds(analysis, trusted, trusted)]));
    const hidden = pairs.filter(([, holder]) => !visible.has(holder)).map(([, address]) => ({ address, action: "delete" }));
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
    const { changes, planValues, resources } = this.#analysis;
    const reached = this.#reached(seeds);
    const isReached = ({ address }) => reached.has(node(address));
    const members = new Map(changes.filter(isReached).map(({ address }) => [blockOf(address), address]));
    const creators = new Map(
      this.#clashes.filter(([address]) => isReached({ address })).map(([creator, holder]) => [holder, creator])
    );
    const explained = (change) => {
      const [remover] = this.#stranded.find(([address, holder]) => holder === change.address && isReached({ address })) ?? [];
      if (remover) return { change, why: "hidden-kind", other: remover };
      const creator = creators.get(change.address);
      if (creator) return { change, why: changes.includes(change) ? "name" : "hidden-name", other: creator };
      const dependenciesOf = (address) => planValues.stored.get(address)?.dependsOn ?? [];
      const block = blockOf(change.address);
      const parent = dependenciesOf(change.address).map((each2) => members.get(each2)).find(Boolean);
      const configured = resources.graph.upstream([...members.keys()].filter((each2) => each2 !== block)).has(block);
      const isNeeded = change.action === "replace" && (configured || seeds.includes(change));
      if (parent && !isNeeded) return { change, why: "dependent", other: parent };
      const child = configured ? void 0 : [...members.values()].find((each2) => dependenciesOf(each2).includes(block));
      return child ? { change, why: "dependency", other: child } : { change, why: "needed" };
    };
    return [
      ...this.#forbidden.filter(isReached).map(explained),
      ...this.#disordered.filter(isReached).map((change) => ({ change, why: "order" }))
    ];
  }
};

// src/phases/select/installers.ts
var INSTALLING_TYPES = /addon|extension|hub_feature|^(flux|argocd|kustomization|kapp|carvel|k8s|shell|helmfile)_|^rancher2_app/;
function declares(known, address, blocker) {
  if (!blocker.addresses.slice(0, 1).every((user) => onSameCluster(known, address, user))) return false;
  if (blocker.cause === "namespace") {
    const values = known.planValues.planned.get(address)?.after;
    return values?.create_namespace === true && values.namespace === blocker.namespace || heldAfter(known, address).some(
      ({ object: object2 }) => /^namespace$/i.test(object2.kind) && object2.name === blocker.namespace
    );
  }
  const type = gvkOf(blocker);
  return declaredKinds(known, address).some((kind) => !type || isOfKind(type, kind));
}
var isInert = ({ exact, objects }) => exact && !objects.some(
  (object2) => isHook(object2) && !isCrd(object2) || isWorkload(object2) || !isBuiltIn(object2) || object2.kind === "APIService"
);
function mayInstall({ resources, planValues, charts }, address) {
  const { hasProvisioner, provider } = metaOf(resources, address);
  if (hasProvisioner || INSTALLING_TYPES.test(typeOf(address))) return true;
  const chart = charts.planned.get(address);
  if (isRelease(address)) return !chart || !isInert(chart);
  if (!talksToCluster(provider)) return false;
  const object2 = clusterObject(address, planValues.planned.get(address)?.after);
  return object2 ? !isBuiltIn(object2) || isWorkload(object2) || object2.kind === "APIService" : isManifest(address);
}
var CRD_RIGHTS = /customresourcedefinitions|cluster-admin|["']\*["']/;
function mayRewriteCrds(known, address) {
  const chart = known.charts.planned.get(address);
  const grants = ({ objects }) => objects.some(({ kind, text }) => /^ClusterRole(Binding)?$/.test(kind) && CRD_RIGHTS.test(text));
  return mayInstall(known, address) && (!chart?.exact || grants(chart));
}
var bringsKinds = (known, address) => isRelease(address) || declaredKinds(known, address).length > 0 || mayInstall(known, address);
var Rank = { none: 0, possible: 1, release: 2, mentioned: 3, declared: 4 };
function rank(known, { address, action }, blocker, linked = false) {
  if (!["create", "update", "replace"].includes(action)) return Rank.none;
  if (declares(known, address, blocker)) return Rank.declared;
  const type = gvkOf(blocker);
  const mayBring = blocker.cause === "field" ? mayRewriteCrds : mayInstall;
  if (isRelease(address)) {
    if (linked) return Rank.release;
    if (!mayBring(known, address)) return Rank.none;
    const mentions = type?.group && known.charts.planned.get(address)?.objects.some(({ text }) => text.includes(type.group));
    return mentions ? Rank.mentioned : Rank.release;
  }
  const object2 = clusterObject(address, known.planValues.planned.get(address)?.after);
  const isUnrelatedEdit = !linked && action === "update" && object2 !== void 0 && !isBuiltIn(object2);
  return !isUnrelatedEdit && mayBring(known, address) ? Rank.possible : Rank.none;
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
function best(analysis, changes, blocker, linked = false) {
  const ranked = changes.map((change) => ({ change, rank: rank(analysis, change, blocker, linked) }));
  const top = ranked.reduce((highest, each2) => Math.max(highest, each2.rank), Rank.none);
  return top === Rank.none ? [] : ranked.filter((each2) => each2.rank === top).map(({ change }) => change);
}
var isSteady = ({ resources }, { address }) => !metaOf(resources, address).volatile;
function preferSteady(analysis, changes) {
  const steady = changes.filter((change) => isSteady(analysis, change));
  return steady.length > 0 ? steady : changes;
}
function installers(analysis, blocker, blocks) {
  const blocked = new Set(blocker.addresses);
  const candidates = freshChanges(analysis).filter(({ address }) => !blocked.has(address));
  const declaring = candidates.filter((change) => rank(analysis, change, blocker) === Rank.declared);
  const upstream = analysis.resources.graph.upstream(blocks);
  const isLinked = ({ address }) => upstream.has(blockOf(address));
  if (declaring.length > 0)
    return {
      changes: preferSteady(analysis, declaring.some(isLinked) ? declaring.filter(isLinked) : declaring),
      need: "any"
    };
  const linked = best(analysis, candidates.filter(isLinked), blocker, true);
  const delivering = [...analysis.installed].some((address) => upstream.has(blockOf(address)));
  if (linked.length > 0) return { changes: preferSteady(analysis, linked), need: delivering ? "guess" : "any" };
  const steady = delivering ? [] : candidates.filter((change) => isSteady(analysis, change));
  return { changes: best(analysis, steady, blocker), need: "guess" };
}
function keyChanges(analysis, block) {
  const ancestors = changedAncestors(analysis, [block]);
  const sources = new Set(analysis.resources.flow.keySources(block));
  const read2 = ancestors.filter(({ address }) => sources.has(blockOf(address)));
  return preferSteady(analysis, read2.length > 0 ? read2 : ancestors);
}
function cureFor(analysis, blocker) {
  const forProviders = providerChanges(analysis, blocker.addresses);
  if (forProviders.length > 0 || blocker.cause === "provider") return { changes: forProviders, need: "all" };
  const blocks = blocker.addresses.map(blockOf);
  if (blocker.cause === "keys")
    return { changes: unique(unique(blocks).flatMap((block) => keyChanges(analysis, block))), need: "any" };
  if (blocker.cause === "token") return { changes: [], need: "guess" };
  return installers(analysis, blocker, blocks);
}
var NO_CLUSTER = /^(time|tls|local|null|vault)_|iam|_token|_key$|password|secret|role|policy|access_entry|node_?(group|pool)/;
var replacesCluster = (analysis, addresses) => providerChanges(analysis, addresses).some(
  (change) => destroys(change) && !holdsNothing(analysis, change.address) && !NO_CLUSTER.test(typeOf(change.address))
);
function falselyGone(analysis, releases) {
  const addresses = releases.filter((address) => hasPendingProviderConfig(analysis, address));
  if (addresses.length === 0 || replacesCluster(analysis, addresses)) return [];
  const summary2 = "The provider reports this release as gone, while its own configuration is still unknown";
  return [{ cause: "provider", addresses, diagnostic: { severity: "error", summary: summary2, detail: "" } }];
}
var unknowable = (analysis) => analysis.blockers.filter(
  ({ cause, addresses }) => cause === "keys" && addresses.length > 0 && changedAncestors(analysis, addresses.map(blockOf)).length === 0
);
var undeclared = (analysis) => analysis.blockers.filter(
  (blocker) => ["kind", "stale", "field"].includes(blocker.cause) && !analysis.changes.some(({ address, action }) => action !== "delete" && declares(analysis, address, blocker))
);

// src/phases/select/neighbours.ts
var NEIGHBOURS = /^(namespace|secret|configmap|serviceaccount)$/i;
var mayBeNeighbour = (address) => isManifest(address) || /^kubernetes_(namespace|secret|config_map|service_account)(_v1)?$/.test(typeOf(address));
function namesIn({ planValues, charts }, members) {
  const texts = members.flatMap(({ address }) => {
    const values = planValues.planned.get(address)?.after;
    if (clusterObject(address, values)?.kind === "CustomResourceDefinition") return [];
    const objects = charts.planned.get(address)?.objects.filter(({ kind }) => kind !== "CustomResourceDefinition") ?? [];
    return [JSON.stringify(values ?? {}).replaceAll("\\n", " "), ...objects.map(({ text }) => text)];
  });
  return new Set(texts.flatMap((text) => text.match(/[a-z0-9][a-z0-9.-]*/g) ?? []));
}
function namedNeighbours(analysis, members, others) {
  const candidates = others.flatMap((change) => {
    const object2 = clusterObject(change.address, analysis.planValues.planned.get(change.address)?.after);
    return change.action === "create" && object2 && NEIGHBOURS.test(object2.kind) ? [{ change, object: object2 }] : [];
  });
  if (candidates.length === 0) return [];
  const holdings2 = members.flatMap(({ address }) => heldAfter(analysis, address));
  const namespaces = new Set(
    holdings2.map(({ object: object2, defaultNamespace }) => object2.namespace ?? defaultNamespace ?? "default")
  );
  const names = namesIn(analysis, members);
  const isNamed = ({ kind, name, namespace = "default" }) => /^namespace$/i.test(kind) ? namespaces.has(name) : namespaces.has(namespace) && names.has(name);
  return candidates.filter(({ object: object2 }) => isNamed(object2)).map(({ change }) => change);
}

// src/phases/safety/blind-upgrades.ts
var VALUES2 = ["values", "set", "set_list", "set_sensitive"];
var hasUnknownValues = ({ planValues }, { address }) => VALUES2.some((name) => hasUnknown(valueAt(planValues.planned.get(address)?.unknown, name)));
var blindUpgrades = (contents, changes) => changes.filter(
  (change) => change.action === "update" && hasUnknownValues(contents, change) && contents.charts.installed.get(change.address)?.objects.some((object2) => isCrd(object2) && !isKept(object2))
);
function sourcesOfValues(analysis, constraints, changes) {
  const sources = blindUpgrades(analysis, changes).flatMap((upgrade) => {
    const phase = constraints.closure(changedAncestors(analysis, [blockOf(upgrade.address)]));
    const isFree = (change) => constraints.allows(change) && !metaOf(analysis.resources, change.address).volatile && blindUpgrades(analysis, [change]).length === 0;
    return phase.every(isFree) ? phase : [];
  });
  return constraints.closure(sources);
}

// src/phases/safety/repeats.ts
function replacedAgain(changes, state) {
  const asked = new Set(toReplace(state));
  return changes.filter(
    ({ address, action, reason }) => action === "replace" && reason !== "tainted" && !asked.has(address) && state.applied.has(address) && state.created.has(address)
  );
}
var declarationOf = (resources, { address }) => JSON.stringify([metaOf(resources, address).location, blockOf(address).split(".").slice(-2)]);
function editsOfVolatileBlocks(resources, changes, phase) {
  const volatile = new Set(
    phase.filter(({ address }) => metaOf(resources, address).volatile).map((change) => declarationOf(resources, change))
  );
  return changes.filter(
    (change) => volatile.size > 0 && updatesOrReplaces(change) && volatile.has(declarationOf(resources, change))
  );
}
function blocksToFreeze(resources, changes, state) {
  const created = new Set([...state.created].map(blockOf));
  const sharing = new Set(
    resources.generated.flatMap(({ readers }) => readers.some((block) => created.has(block)) ? [] : readers)
  );
  const updatedAgain = changes.filter(
    ({ address, action }) => action === "update" && state.applied.has(address) && metaOf(resources, address).volatile && !sharing.has(blockOf(address))
  );
  const repeats = /* @__PURE__ */ new Set([...replacedAgain(changes, state), ...updatedAgain]);
  return [...groupBy(changes.filter(updatesOrReplaces), (change) => declarationOf(resources, change)).values()].flatMap(
    (group) => {
      const address = blockOf(group[0]?.address ?? "");
      const { location } = metaOf(resources, address);
      return location && group.every((change) => repeats.has(change)) ? [{ address, location }] : [];
    }
  );
}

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
  const deleting = new Set(changes.filter(({ action }) => action === "delete").map(({ address }) => blockOf(address)));
  const named = changes.filter(({ address }) => deleting.has(blockOf(address)) || !implied.has(blockOf(address)));
  const mayWiden = (resource) => !deferred.has(blockOf(resource)) && withinTargets(targets, resource);
  return unique([...collapse(addressesOf(named), analysis.changes, mayWiden), ...ordering]);
}

// src/phases/select/propose.ts
function blockMates(analysis, cures) {
  const workloads = addressesOf(cures).filter(
    (address) => typeOf(address) === "kubectl_manifest" && declaredKinds(analysis, address).length === 0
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
    const { provider, hasProvisioner, volatile, volatileByCaller } = metaOf(analysis.resources, address);
    const special = talksToCluster(provider) || hasProvisioner || volatile && !volatileByCaller || holdsNothing(analysis, address);
    return action === "create" && !special && !leaving.has(typeOf(address));
  };
  const others = analysis.changes.filter((change) => !taken.has(change) && !isPlain(change));
  return constraints.without(freshChanges(analysis).filter(isPlain), others).filter((change) => constraints.allows(change));
}
function withNeighbours(analysis, constraints, phase) {
  const taken = new Set(phase);
  const named = namedNeighbours(
    analysis,
    phase,
    freshChanges(analysis).filter((change) => !taken.has(change))
  );
  const more = harmless(analysis, constraints, named, phase);
  return more.length > 0 ? withNeighbours(analysis, constraints, constraints.closure([...phase, ...more])) : phase;
}
function propose(analysis, constraints, cures) {
  if (cures.length === 0) return void 0;
  const blocked = analysis.blockers.flatMap(({ addresses }) => addresses.map(blockOf));
  const needed = constraints.closure(cures);
  const twins = editsOfVolatileBlocks(analysis.resources, freshChanges(analysis), needed);
  const core = constraints.closure([...needed, ...twins.filter((change) => constraints.allows(change))]);
  const optional2 = [
    ...changedAncestors(analysis, blocked),
    ...blockMates(analysis, cures),
    ...unblockedObjects(analysis, cures)
  ];
  const linked = withNeighbours(
    analysis,
    constraints,
    constraints.closure([...core, ...harmless(analysis, constraints, optional2, core)])
  );
  const phase = constraints.closure([...linked, ...plainCreates(analysis, constraints, linked)]);
  const sources = sourcesOfValues(analysis, constraints, phase);
  const changes = sources.length > 0 ? sources : phase;
  return { changes, targets: targetsFor(analysis, changes) };
}

// src/phases/select/choose.ts
var SCOPES = ["likely", "installers", "all"];
function settledCure(analysis, cure) {
  const unsettled = cure.changes.filter(({ address }) => hasPendingProviderConfig(analysis, address));
  const first = providerChanges(analysis, addressesOf(unsettled));
  if (first.length === 0) return cure;
  return { changes: first, need: cure.need === "guess" ? "guess" : "all" };
}
function anyInstallers(analysis, blockers) {
  const curable = blockers.filter(({ cause }) => !["provider", "keys", "token"].includes(cause));
  const installers2 = freshChanges(analysis).filter(
    (change) => curable.some((blocker) => rank(analysis, change, blocker) > Rank.none)
  );
  return preferSteady(analysis, installers2);
}
function everything(analysis) {
  return freshChanges(analysis).filter((change) => {
    const { volatile, provider } = metaOf(analysis.resources, change.address);
    const mayCure = analysis.installed.size > 0 || !talksToCluster(provider) || mayInstall(analysis, change.address);
    return altersValues(change) && change.action !== "delete" && !volatile && mayCure;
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
  const proposals = {
    likely: lazy(
      () => propose(
        analysis,
        constraints,
        likeliest.length > 0 ? allowed(likeliest) : unknownInstallers(analysis, constraints, blockers)
      )
    ),
    installers: lazy(() => proposals.likely() ?? widened(anyInstallers(analysis, blockers)) ?? siblings(analysis)),
    all: lazy(
      () => proposals.installers() ?? (blockers.some(({ cause }) => cause === "kind") ? widened(everything(analysis)) : void 0)
    )
  };
  return (scope) => {
    const proposal = proposals[scope]();
    return { proposal, violations: proposal ? [] : constraints.violations(likeliest), stuck: false };
  };
}
function evidentTargets(analysis) {
  const { changes = [], targets } = choicesOf(analysis)("likely").proposal ?? {};
  const taken = new Set(changes);
  const isLinked = ({ addresses }) => changedAncestors(analysis, addresses.map(blockOf)).some((change) => taken.has(change));
  const isOpen = (change) => change.action === "create" && !taken.has(change) && mayBeNeighbour(change.address);
  return merged(analysis.blockers).every(isLinked) && !analysis.changes.some(isOpen) ? targets : void 0;
}

// src/phases/decide.ts
function graceMs({ installed, blockers, resources }, timeoutMs) {
  const [short, long] = [Math.min(15e3, timeoutMs / 4), Math.min(6e4, timeoutMs / 2)];
  if (installed.size === 0) return { likely: 0, installers: 0, all: Math.min(15e3, long) };
  const linked = resources.graph.downstream([...installed].map(blockOf));
  const delivering = blockers.every(({ addresses }) => addresses.some((address) => linked.has(blockOf(address))));
  return delivering ? { likely: 0, installers: timeoutMs / 2, all: timeoutMs * 0.75 } : { likely: 0, installers: short, all: long };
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
function nextChanceMs(analysis, tried, timeoutMs, choose = choicesOf(analysis)) {
  const scope = SCOPES.slice(SCOPES.indexOf(tried) + 1).find((each2) => choose(each2).proposal);
  const patience = patienceMs(analysis.blockers, analysis.installed.size > 0, timeoutMs);
  return scope === void 0 ? patience : Math.min(patience, graceMs(analysis, timeoutMs)[scope]);
}
function decide(analysis, state, { now, timeoutMs }) {
  const waited = waitedMs(state, now);
  const expecting = analysis.installed.size > 0;
  const outOfPatience = waited >= patienceMs(analysis.blockers, expecting, timeoutMs);
  const grace = graceMs(analysis, timeoutMs);
  const scope = SCOPES.findLast((each2) => grace[each2] <= waited) ?? "likely";
  const choose = choicesOf(analysis);
  const { proposal, violations, stuck } = choose(outOfPatience && scope === "likely" ? "installers" : scope);
  if (proposal) return { kind: "phase", proposal };
  if (violations.length > 0 && (stuck || !expecting || outOfPatience)) return { kind: "refuse", violations };
  if (outOfPatience) return { kind: "give-up" };
  return { kind: "wait", untilMs: nextChanceMs(analysis, scope, timeoutMs, choose) };
}
function firstStep(analysis) {
  const choose = choicesOf(analysis);
  const narrow = choose("installers");
  if (narrow.violations.length > 0) return { kind: "refuse", violations: narrow.violations };
  const proposal = narrow.proposal ?? choose("all").proposal;
  return proposal ? { kind: "phase", proposal } : { kind: "give-up" };
}

// src/phases/unsent.ts
var failedBodyUpdates = (changes, { failed }) => addressesOf(
  changes.filter(({ address, action }) => action === "update" && hasBody(address) && failed.includes(address))
);
var unsentAmong = (updates, { planned }, { stored }) => updates.filter((address) => {
  const body = stored?.get(address)?.values.yaml_body;
  return body !== void 0 && body === (planned.get(address)?.after?.yaml_body ?? body);
});
function overlooked(unsent, changes, { planned }) {
  const changing = new Set(addressesOf(changes));
  return [...unsent].filter((address) => planned.has(address) && !changing.has(address));
}
var resendsOnly = (addresses, changes, own, whole) => changes.length <= addresses.length && addresses.every(
  (address) => changes.some((change) => change.address === address && change.action === "update") && own.planned.get(address)?.after?.yaml_body === whole.planned.get(address)?.before?.yaml_body
);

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

// src/explain/phase.ts
var lacksOf2 = (blockers) => unique(blockers.map(describeLack)).join(", ");
function describeDeferral({ own, upstream }) {
  if (own.length > 0) return `needs ${lacksOf2(own)}`;
  if (upstream.length > 0) return `depends on a resource that needs ${lacksOf2(upstream)}`;
  return "has a provider whose configuration is changing";
}
var describeDeferred = ({ deferred }) => [...deferred].map(([address, deferral]) => ({ address, reason: describeDeferral(deferral) }));
function describePhase(analysis, changes, alsoHeld = []) {
  const taken = new Set(addressesOf(changes));
  const waiting = believedChanges(analysis).filter(({ address }) => !taken.has(address));
  const listed = new Set(addressesOf(waiting));
  return {
    changes: [...changes],
    held: [...waiting, ...alsoHeld.filter(({ address }) => !listed.has(address))],
    deferred: describeDeferred(analysis)
  };
}
function describeReliance(analysis, blockers, phase) {
  const likeliest = new Set(blockers.flatMap((blocker) => addressesOf(cureFor(analysis, blocker).changes)));
  const counted = phase.filter(({ address }) => likeliest.has(address));
  const users = inline(unique(blockers.flatMap(({ addresses }) => addresses)));
  return `No chart or manifest in this plan is known to bring ${lacksOf2(blockers)}, which ${users} needs. The apply counts on ${inline(addressesOf(counted.length > 0 ? counted : phase))}, or on a controller, to bring it. Check the spelling.`;
}

// src/preview/forecast.ts
var plainForecast = (plan2, analysis) => ({
  plan: plan2,
  changes: believedChanges(analysis),
  unseen: describeDeferred(analysis),
  unchecked: /* @__PURE__ */ new Set(),
  altered: /* @__PURE__ */ new Set(),
  blockers: analysis.blockers,
  undeclared: [],
  charts: analysis.charts
});
async function informedByForecast(analysis, { plan: plan2, changes, unseen, charts }, quick) {
  if (unseen.length > 0) return { ...analysis, charts };
  if (!quick || plan2.request.refresh === false) return { ...analysis, charts, previewed: changes };
  const values = await plan2.values();
  const isPlannable = (address) => analysis.planValues.planned.has(address) || !analysis.deferred.has(blockOf(address));
  const planValues = { ...values, planned: new Map([...values.planned].filter(([address]) => isPlannable(address))) };
  return analysisOf({
    ...analysis,
    charts,
    previewed: changes,
    planValues,
    changes: changes.filter(({ address }) => isPlannable(address))
  });
}
function previewOf({ changes, unseen, unchecked, blockers }, analysis, first) {
  const early = new Set(addressesOf(first));
  const isCured = (blocker) => first.some(({ address }) => declares(analysis, address, blocker));
  const isLast = unseen.length === 0 && blockers.every(isCured) && changes.filter(({ action }) => action === "delete").length < 2;
  return {
    complete: unseen.length === 0,
    changes: changes.map((change) => ({
      ...change,
      checked: !unchecked.has(change.address),
      phase: early.has(change.address) ? 1 : isLast ? 2 : void 0
    })),
    unseen
  };
}
function previewOfClean(changes, first = changes) {
  const early = new Set(addressesOf(first));
  return {
    complete: true,
    changes: changes.map((change) => ({ ...change, checked: true, phase: early.has(change.address) ? 1 : void 0 })),
    unseen: []
  };
}

// src/phases/safety/triggers.ts
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";
function attributeChanges({ planValues }, address, path13) {
  const planned = planValues.planned.get(address);
  if (!planned || path13.length === 0) return true;
  const unknown2 = path13.some((_, index) => valueAt(planned.unknown, ...path13.slice(0, index + 1)) === true);
  return unknown2 || !isDeepStrictEqual3(valueAt(planned.before, ...path13), valueAt(planned.after, ...path13));
}
function pendingReplacements(analysis, phase) {
  const { resources, planValues, deferred } = analysis;
  const firing = groupBy(phase.filter(updatesOrReplaces), ({ address }) => resourceOf(address));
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
  const fired = done.some(updatesOrReplaces);
  return fired ? changes.filter((change) => change.reason === "replace_triggered_by" && !finished.has(change)) : [];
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

// src/run/checks/documents.ts
var KUBECTL_BLOCK = /kubectl_(manifest|file_documents|path_documents)/;
var checksDocuments = ({ settings, root }) => settings.documents !== "off" && root.mentions(KUBECTL_BLOCK);
var instancesAfter = (values) => [
  ...[...values.stored.values()].filter(({ address }) => isData(address) && !values.planned.has(address)),
  ...upcomingInstances(values)
];
var knowsEveryBody = ({ planned }) => [...planned.values()].every(
  ({ address, unknown: unknown2 }) => !isData(address) && !(isManifest(address) && ["yaml_body", "override_namespace", "manifest"].some((name) => hasUnknown(valueAt(unknown2, name))))
);
async function warnOfBareSplits({ settings, root, recorder }) {
  if (settings.documents === "off" || !mayHaveBareSplit(root.sources())) return;
  for (const notice of bareSplits((await root.configuration()).modules.values())) recorder.warn(notice);
}
async function countDocuments(run, all, { complete, final, absent } = {}) {
  const { settings, recorder, root } = run;
  const { countsOf, findingsOf, hasFindings, readPathFiles, takeInventory, totalsOf } = await import("./documents-SPJP456Y.js");
  const instances = complete ? all : all.filter(({ address }) => hasBody(address));
  const inventory = takeInventory(instances, await readPathFiles(instances, settings.workingDirectory));
  recorder.documents = countsOf(inventory, absent);
  const mode = settings.documents === "warn" ? "warn" : "error";
  const { errors = [], warnings = [] } = hasFindings(inventory) ? findingsOf(inventory, await root.configuration(), mode, settings.allowDroppedDocuments) : {};
  if (errors.length > 0) {
    const lines = [
      ...errors.map(({ message }) => message),
      "To go on as it is, list the address in allow-dropped-documents."
    ];
    return [...warnings, { reason: "documents-dropped", message: lines.join("\n"), location: errors[0]?.location }];
  }
  const { declared, applied } = totalsOf(inventory, absent);
  if (final && declared > 0)
    recorder.note(`Documents: ${declared} declared, ${applied} ${settings.command === "plan" ? "to apply" : "applied"}`);
  return warnings;
}
var checkDocuments = async (run, { role, plan: plan2, changes }) => {
  const { settings } = run;
  const hasNoBodies = role === "part" || role === "phase" && !changes.some(({ address }) => hasBody(address));
  if (hasNoBodies || settings.destroy || !checksDocuments(run)) return [];
  const [values] = await Promise.all([plan2.values(), import("./documents-SPJP456Y.js")]);
  const instances = instancesAfter(values);
  const isWhole = role !== "phase" && plan2.errors.length === 0;
  const final = isWhole && (settings.command === "plan" || changes.length === 0);
  const known = instances.every((instance) => !hasBody(instance.address) || "yaml_body" in instance.values);
  const counted = run.recorder.documents;
  const findings = await countDocuments(run, instances, {
    final,
    complete: final && known && settings.targets.length === 0
  });
  if (role === "phase" && counted.length > run.recorder.documents.length) run.recorder.documents = counted;
  return findings;
};

// src/explain/violations.ts
function reasonFor({ why, other }) {
  const reasons = {
    needed: "the phase needs it",
    dependent: `it depends on ${other}, which the phase changes`,
    dependency: `${other}, which the phase changes, used to depend on it, so it is deleted first`,
    name: `it holds the name that ${other} creates`,
    "hidden-name": `it holds the name that ${other} creates, and cannot be planned yet`,
    "hidden-kind": `${other} removes its CRD, and it cannot be planned yet`,
    order: "it inherits create_before_destroy from a resource that cannot be planned yet, and would be deleted first"
  };
  return reasons[why];
}
function explainViolations(violations, blockers, resources) {
  const locationOf2 = ({ change }) => metaOf(resources, change.address).location;
  const having = (...whys) => unique(violations.filter(({ why }) => whys.includes(why)).map(({ change }) => change.address));
  const [allowable, hidden, stranded, reordered] = [
    having("needed", "dependent", "dependency", "name"),
    having("hidden-name"),
    having("hidden-kind"),
    having("order")
  ];
  const lines = [
    `The plan is blocked by the lack of ${inline(unique(blockers.map(describeLack)))}. The phase that would cure this must destroy something, while later phases can still fail:`,
    indented(
      violations.map(
        (each2) => `${at(locationOf2(each2))}${each2.change.action} ${each2.change.address}: ${reasonFor(each2)}`
      )
    ),
    allowable.length > 0 && `If that is meant, run again with these in allow-early-destroy:
${indented(allowable)}`,
    violations.some(({ why }) => why === "name" || why === "hidden-name") && "If an object only has a new address, a moved block keeps it.",
    hidden.length > 0 && `Or remove ${inline(hidden)} in a run of its own first.`,
    stranded.length > 0 && `Remove ${inline(stranded)} in a run of its own first, or keep its CRD until it is replaced.`,
    reordered.length > 0 && `Set create_before_destroy on ${inline(reordered)} itself, or make that change in a run of its own.`
  ];
  return {
    reason: "early-destroy",
    message: lines.filter(Boolean).join("\n"),
    location: violations.map(locationOf2).find(Boolean)
  };
}

// src/phases/safety/guard.ts
function isForeseen({ changes }, planned) {
  const known = new Set(changes.map(describeChange));
  return planned.every((change) => change.action !== "replace" && known.has(describeChange(change)));
}
function informedBy(analysis, planned, planValues) {
  const taken = new Set(addressesOf(planned));
  return analysisOf({
    ...analysis,
    changes: [...planned, ...analysis.changes.filter(({ address }) => !taken.has(address))],
    planValues: { ...analysis.planValues, planned: new Map([...planValues.planned, ...analysis.planValues.planned]) }
  });
}
function guard(analysis, planned, planValues) {
  const constraints = new PhaseConstraints(analysis);
  const reordered = planned.filter(
    ({ address }) => analysis.planValues.planned.get(address)?.createsFirst && planValues.planned.get(address)?.createsFirst === false && !holdsNothing(analysis, address)
  );
  const violations = [
    ...constraints.violations(planned),
    ...reordered.map((change) => ({ change, why: "order" }))
  ];
  if (violations.length > 0) return { kind: "refuse", violations };
  const fresh = planned.some(({ address }) => !analysis.attempted.has(address));
  if (!fresh || planned.some(({ address }) => hasPendingProviderConfig(analysis, address))) return { kind: "useless" };
  const taken = new Set(addressesOf(planned));
  const missing = constraints.closure(planned).filter((change) => destroys(change) && !taken.has(change.address));
  return missing.length > 0 ? { kind: "extend", targets: targetsFor(analysis, missing) } : { kind: "safe" };
}

// src/run/checks/early-destroy.ts
var checkEarlyDestroy = async (_, { role, plan: plan2, changes, analysis }) => {
  if (role !== "phase") return [];
  const verdict = guard(analysis, changes, isForeseen(analysis, changes) ? NO_VALUES : await plan2.values());
  return verdict.kind === "refuse" ? [explainViolations(verdict.violations, analysis.blockers, analysis.resources)] : [];
};

// src/explain/loss.ts
var verbOf = ({ change }) => ({ update: "drops", replace: "is replaced, which deletes" })[change.action] ?? "deletes";
function describeLoss(loss) {
  const head = `${loss.change.address} ${verbOf(loss)} ${describeObject(loss.holding.object)}`;
  if (loss.kind === "moved")
    return loss.ordered ? `${head}, and ${loss.heir.address} then creates it anew. A moved block would keep it.` : `${head}, which ${loss.heir.address} declares. Nothing makes the delete come first.`;
  const users = [
    loss.declared.length > 0 && `those of ${inline(loss.declared)}`,
    loss.others ? `${plural(loss.others, "object")} that no manifest here declares` : "",
    loss.others === void 0 && "any that others made (the cluster could not be asked)"
  ];
  return `${head}, and with it every object of its kind: ${users.filter(Boolean).join(", and ")}.`;
}
function spareFor(address, taken) {
  const key = parseAddress(address).resource?.key ?? "";
  for (let number2 = 0; ; number2++) {
    const spare = resourceOf(address) + (key.startsWith('["') ? `["leaving-${number2}"]` : `[${1e5 + number2}]`);
    if (!taken.has(spare)) return spare;
  }
}
function orderMoves(moves, stored) {
  const taken = new Set(stored);
  const pending = moves.map((move) => ({ ...move }));
  const steps = [];
  const step = (from, to) => {
    steps.push({ from, to });
    taken.delete(from);
    taken.add(to);
  };
  for (let [next] = pending; next; [next] = pending) {
    const free = pending.findIndex(({ to }) => !taken.has(to));
    if (free >= 0) for (const { from, to } of pending.splice(free, 1)) step(from, to);
    else {
      const occupant = (pending.find(({ to }) => !pending.some(({ from }) => from === to)) ?? next).to;
      const spare = spareFor(occupant, taken);
      step(occupant, spare);
      for (const move of pending) if (move.from === occupant) move.from = spare;
    }
  }
  return steps;
}
function moveCure(losses, moves, { binary, stored }) {
  if (moves.length === 0) return [];
  if (losses.every(({ change }) => change.action === "delete") && moves.every(({ to }) => !stored.has(to)))
    return [
      "To keep them, add this to the root module:",
      ...moves.map(({ from, to }) => `moved {
  from = ${from}
  to   = ${to}
}`)
    ];
  const commands = orderMoves(moves, stored).map(
    ({ from, to }) => `${binary} state mv ${shellWord(from)} ${shellWord(to)}`
  );
  return [
    "To keep them, run these in order. Keys that do not shift, as for_each gives, prevent it next time.",
    indented(commands, Infinity)
  ];
}
function kubectlName({ group, kind, name, namespace }, defaultNamespace) {
  const place = kind === "CustomResourceDefinition" ? void 0 : namespace ?? defaultNamespace;
  const type = [kind.toLowerCase(), group].filter(Boolean).join(".");
  return `${shellWord(`${type}/${name}`)}${place ? ` --namespace ${shellWord(place)}` : ""}`;
}
function cureOf({ change, holding, heirs }, { binary }) {
  const address = shellWord(change.address);
  if (change.reason === "tainted")
    return ["It is replaced only because it is tainted. To keep it:", `${binary} untaint ${address}`];
  if (isRelease(change.address) && change.action === "update")
    return [
      "To have Helm leave it in the cluster, run this first. A release that takes it over needs take_ownership = true.",
      `kubectl annotate ${kubectlName(holding.object, holding.defaultNamespace)} ${KEEP}=keep --overwrite`
    ];
  if (isRelease(change.address) && !isReleaseItself(holding.object))
    return [
      `Helm leaves it only if the installed chart gave it the annotation ${KEEP}: keep. Upgrade this release to a chart that does, in a run of its own:`,
      change.address
    ];
  if (change.action === "replace" && heirs.length === 0)
    return ["Undo the edit that forces the replacement, or take the address out of the replace option:", change.address];
  return [
    "To keep it, have the engine forget the old address. A kubernetes provider resource must then import it:",
    `${binary} state rm ${address}`
  ];
}
function explainLosses(losses, context) {
  const heirOf = ({ change, holding, heirs }) => isRelease(change.address) && !isReleaseItself(holding.object) ? void 0 : heirs.map(({ address }) => address).find(
    (address) => typeOf(address) === typeOf(change.address) && (!context.stored.has(address) || losses.some((each2) => each2.change.address === address) || change.action === "replace" || resourceOf(address) === resourceOf(change.address))
  );
  const movable = losses.filter(heirOf);
  const moves = movable.map((loss) => ({ from: loss.change.address, to: heirOf(loss) ?? "" }));
  const moved = new Set(moves.map(({ from }) => from));
  const cures = losses.filter(({ change }) => !moved.has(change.address)).map((loss) => cureOf(loss, context));
  const grouped = unique(cures.map(([advice]) => advice)).flatMap((advice) => [
    advice,
    indented(unique(cures.filter(([each2]) => each2 === advice).map(([, command2]) => command2)), Infinity)
  ]);
  return [
    "This plan would destroy objects that stay declared:",
    indented(losses.map(describeLoss), 20),
    ...moveCure(movable, moves, context),
    ...grouped,
    `If the loss is meant, list in allow-object-loss: ${inline(unique(losses.map(({ change }) => change.address)), 10)}`
  ].join("\n");
}

// src/kubernetes/objects.ts
var Names2 = fallback(array(string()), []);
var Item = looseObject({
  metadata: object({
    name: string(),
    namespace: optional(string()),
    annotations: nullish(record(string(), string()), {}),
    deletionTimestamp: nullish(string()),
    finalizers: Names2
  })
});
var List = object({ items: nullish(array(Item), []) });
var Namespace = object({
  spec: object({ finalizers: Names2 }),
  status: object({ conditions: fallback(array(object({ status: string(), message: string() })), []) })
});
function resourceFor(object2, served) {
  const versions = served.filter(
    ({ group, kind }) => group === object2.group && kind.toLowerCase() === object2.kind.toLowerCase()
  );
  return versions.find(({ version }) => version === object2.version) ?? versions[0];
}
function pathOf({ group, version, plural: plural2, namespaced }, namespace) {
  return `${rootOf(group, version)}${namespaced && namespace ? `/namespaces/${encodeURIComponent(namespace)}` : ""}/${plural2}`;
}
function liveObject({ group, kind, version }, body) {
  const { deletionTimestamp, ...metadata } = body.metadata;
  return { group, kind, version, ...metadata, deleting: Boolean(deletionTimestamp), body };
}
async function listObjects(client, resource, { namespace, whole } = {}) {
  const list2 = await read(client, List, pathOf(resource, namespace), whole ? void 0 : NAMES_ONLY);
  return list2?.items.map((item) => liveObject(resource, item)) ?? [];
}
async function getObject(client, resource, object2) {
  const item = await read(
    client,
    Item,
    `${pathOf(resource, object2.namespace ?? "default")}/${encodeURIComponent(object2.name)}`
  );
  return item && liveObject(resource, item);
}
function namespaceHolds(object2) {
  const parsed = isBuiltIn(object2) && object2.kind === "Namespace" ? safeParse(Namespace, object2.body) : void 0;
  if (!parsed?.success) return [];
  const { spec, status } = parsed.output;
  const conditions = status.conditions.filter((each2) => each2.status === "True").map(({ message }) => message);
  return conditions.length > 0 || spec.finalizers.length === 0 ? conditions : ["The namespace controller has not emptied it yet"];
}

// src/phases/safety/loss.ts
var everyAddress = ({ planValues }) => [
  .../* @__PURE__ */ new Set([...planValues.planned.keys(), ...planValues.stored.keys()])
];
function departures(contents, changes) {
  const deleted = changes.flatMap((change) => deletedBy(contents, change).map((holding) => ({ change, holding })));
  if (deleted.length === 0) return [];
  const declaring = lookUpIn(everyAddress(contents).flatMap((address) => heldAfter(contents, address)));
  const all = deleted.map((each2) => ({
    ...each2,
    heirs: declaring(each2.holding).filter(({ address }) => address !== each2.holding.address)
  }));
  const moving = new Set(
    all.filter(({ holding, heirs }) => isReleaseItself(holding.object) && heirs.length > 0).map(({ change }) => change)
  );
  return all.filter(
    ({ change, holding, heirs }) => moving.has(change) && !holding.declares ? isReleaseItself(holding.object) : heirs.length > 0 || holding.declares
  );
}
function chartsThatMatter(contents, changes) {
  const releases = changes.filter(
    (change) => isRelease(change.address) && altersValues(change) && change.action !== "delete"
  );
  const adopts = ({ address }) => contents.planValues.planned.get(address)?.after?.take_ownership === true;
  const deletes = changes.filter(destroys).some((change) => deletedBy(contents, change).length > 0);
  if (deletes || releases.length > 1 && releases.some(adopts)) return releases;
  const arriving = lookUpIn(
    changes.filter(({ address }) => !isRelease(address)).flatMap(({ address }) => heldAfter(contents, address))
  );
  const hasCrds = ({ address }) => heldBefore(contents, address).some(({ declares: declares2 }) => declares2);
  if (releases.some(hasCrds)) return releases;
  return releases.filter(({ address }) => heldBefore(contents, address).some((holding) => arriving(holding).length > 0));
}
function isOrdered(known, changes, { change }, heir) {
  if (known.planValues.planned.get(change.address)?.createsFirst) return false;
  const upstream = known.resources.graph.upstream([blockOf(heir.address)]);
  if (upstream.has(blockOf(change.address))) return true;
  if (change.action === "update") return false;
  const dependencies = new Set(storedDependencies(known, change.address));
  const waitsForDelete = ({ address, action }) => dependencyNames(address).some((name) => dependencies.has(name)) || action !== "delete" && storedDependencies(known, address).some((name) => dependencyNames(change.address).includes(name));
  return changes.some(
    (each2) => (each2 === heir || upstream.has(blockOf(each2.address))) && altersValues(each2) && waitsForDelete(each2)
  );
}
function crdLoss(known, changes, departure2, live) {
  const { holding, heirs } = departure2;
  const kind = holding.declares;
  if (!kind) return [];
  const isOfIt = ({ address, object: object2 }) => isOfKind(object2, kind) && onSameCluster(known, address, holding.address);
  const going = changes.flatMap((change) => deletedBy(known, change)).filter(isOfIt);
  const stillThere = lookUpIn(
    everyAddress(known).flatMap((address) => heldAfter(known, address)).filter(isOfIt)
  );
  const kept = everyAddress(known).flatMap((address) => heldBefore(known, address)).filter((each2) => isOfIt(each2) && stillThere(each2).length > 0);
  const owned = lookUpIn([...going, ...kept]);
  const strays = live?.filter((object2) => !object2.deleting && owned({ address: "", object: object2 }).length === 0);
  const releaseOf2 = ({ annotations }) => [...known.planValues.planned.values()].filter(({ address, after }) => isRelease(address) && after && address !== holding.address).filter(
    ({ after }) => ["name", "namespace"].every((key) => textAt(after, key) === annotations[`meta.helm.sh/release-${key}`])
  ).map(({ address }) => address);
  const declared = [.../* @__PURE__ */ new Set([...kept.map(({ address }) => address), ...(strays ?? []).flatMap(releaseOf2)])];
  const staysDeclared = heirs.length > 0 || lookUpIn(heldAfter(known, holding.address))(holding).length > 0 || departure2.change.action === "replace" && isRelease(holding.address);
  const harmless2 = declared.length === 0 && (strays ? strays.length === 0 : !staysDeclared);
  return harmless2 ? [] : [{ ...departure2, kind: "crd", declared, others: strays?.length, staysDeclared }];
}
function lossesAmong(known, changes, candidates, live) {
  const changeAt = new Map(changes.map((change) => [change.address, change]));
  return candidates.flatMap((candidate) => {
    const heirs = candidate.heirs.filter(({ address }) => onSameCluster(known, address, candidate.holding.address));
    const departure2 = { ...candidate, heirs };
    const ofCrd = crdLoss(known, changes, departure2, live.get(objectKey(departure2.holding.object)));
    if (ofCrd.length > 0) return ofCrd;
    return heirs.slice(0, 1).map((heir) => {
      const arrival = changeAt.get(heir.address);
      return {
        ...departure2,
        kind: "moved",
        heir,
        ordered: arrival !== void 0 && isOrdered(known, changes, departure2, arrival)
      };
    });
  });
}
var isFatal = (loss) => loss.kind === "moved" ? !loss.ordered : loss.declared.length > 0 || loss.staysDeclared;

// src/run/checks/object-loss.ts
var mayDelete = (change) => /^(kubernetes_|kubectl_manifest$|helm_release$)/.test(typeOf(change.address)) && (destroys(change) || change.action === "update" && isRelease(change.address));
async function contentsOf({ charts }, planValues, changes) {
  const installed = await charts.installed(planValues, addressesOf(changes.filter(mayDelete)).filter(isRelease));
  const matter = chartsThatMatter({ planValues, charts: { planned: /* @__PURE__ */ new Map(), installed } }, changes);
  return { planValues, charts: { planned: await charts.planned(planValues, addressesOf(matter)), installed } };
}
async function isKeptLive(run, { change, holding }) {
  if (change.action !== "update") return false;
  const object2 = { ...holding.object, namespace: holding.object.namespace ?? holding.defaultNamespace };
  const live = await askCluster(run, change.address, void 0, async (client) => {
    const resource = resourceFor(object2, await discover(client, [object2]));
    return resource && getObject(client, resource, object2);
  });
  return live !== void 0 && isKept(live);
}
async function objectsOfCrds(run, leaving) {
  const entries = await Promise.all(
    leaving.map(async ({ holding: { address, object: object2, declares: declares2 } }) => {
      const objects = declares2 && await askCluster(run, address, "which objects go with a CRD that is deleted", async (client) => {
        const resource = (await discover(client, [declares2])).find(({ plural: plural2 }) => plural2 === declares2.plural);
        return resource ? listObjects(client, resource) : [];
      });
      return objects ? [[objectKey(object2), objects]] : [];
    })
  );
  return new Map(entries.flat());
}
var uncheckable = ({ address }) => ({
  message: `The run could not check that ${address} keeps its CRDs: some of its values are not known yet.`
});
var checkObjectLoss = async (run, { role, plan: plan2, changes, analysis }, state) => {
  const { settings, root, engine } = run;
  const previewed = role === "phase" || role === "blocked" ? state.preview?.changes : [];
  const judged = new Set(previewed?.filter(destroys).map(describeChange));
  if (role === "part" || !changes.some((change) => mayDelete(change) && !judged.has(describeChange(change)))) return [];
  const all = role === "phase" ? analysis.changes : changes;
  const contents = await contentsOf(run, role === "phase" ? analysis.planValues : await plan2.values(), all);
  const isLastLook = settings.command === "plan" || role === "phase" || role === "whole";
  const blind = isLastLook ? blindUpgrades(contents, changes).map(uncheckable) : [];
  const found2 = departures(contents, all).filter(({ change }) => !judged.has(describeChange(change)));
  const kept = await Promise.all(found2.map((each2) => isKeptLive(run, each2)));
  const leaving = found2.filter((_, index) => !kept[index]);
  if (leaving.length === 0) return blind;
  const [resources, live] = await Promise.all([root.resources(), objectsOfCrds(run, leaving)]);
  const losses = lossesAmong({ ...contents, resources, servers: await serversOf(run, resources) }, all, leaving, live);
  const locationOf2 = ({ change }) => metaOf(resources, change.address).location;
  const stops = (loss) => isFatal(loss) && !settings.destroy && !settings.allowObjectLoss.some((scope) => covers(scope, loss.change.address));
  const allowed = losses.filter((loss) => !stops(loss));
  const warnings = [...blind, ...allowed.map((loss) => ({ message: describeLoss(loss), location: locationOf2(loss) }))];
  const fatal = losses.filter(stops);
  if (fatal.length === 0) return warnings;
  const context = { binary: engine.identity.name, stored: new Set(contents.planValues.stored.keys()) };
  return [
    ...warnings,
    { reason: "object-loss", message: explainLosses(fatal, context), location: fatal.map(locationOf2).find(Boolean) }
  ];
};

// src/run/checks/review.ts
var sureToChange = ({ role, analysis }) => role === "preview" || role === "blocked" ? analysis.blockers.filter(hasCause("kind", "field")).flatMap(({ diagnostic }) => diagnostic.address ?? []) : [];
var checkReview = async ({ review, settings }, candidate, state) => {
  if (!review) return [];
  const { role, plan: plan2, changes, analysis } = candidate;
  const triggered = role === "phase" ? pendingReplacements(analysis, changes) : [];
  const strangers = [
    ...uncovered(review, [...changes, ...triggered], state).map(describeChange),
    ...unforeseen(review, sureToChange(candidate)).filter(
      (address) => !changes.some((change) => change.address === address)
    )
  ];
  if (strangers.length > 0) return [notReviewed(`These changes were not in the reviewed plan:
${indented(strangers)}`)];
  const binds = settings.reviewBinds === "values";
  if (changes.every(({ action }) => action === "delete") || !review.seals && !binds) return [];
  if (!review.seals)
    return [
      notReviewed(
        "The reviewed report is from a release that kept no digest of values, so review-binds: values has nothing to compare."
      )
    ];
  const { differing, unseen } = compareValues(review, changes, await plan2.values(), state);
  if (binds && differing.length > 0)
    return [notReviewed(`These changes have other values than the reviewer saw:
${indented(differing)}`)];
  const findings = differing.map((address) => ({
    message: `${address} has other values than the reviewer saw. With review-binds: values, that is refused.`
  }));
  if (binds && unseen.length > 0 && role !== "preview" && role !== "blocked")
    findings.push({
      message: `The reviewer could not see ${inline(unseen)}, so the review does not bind those values.`
    });
  return findings;
};

// src/explain/split.ts
function explainSplitValues(values, resources) {
  const { location } = metaOf(resources, values[0]?.early[0] ?? "");
  const lines = values.map(
    ({ source, early, late }) => `${source} is generated anew by each apply. ${inline(early)} must take it in an early phase, and ${inline(late)} in a later one, so they would get different values.`
  );
  const cure = "Keep the value in a resource, such as random_password or random_uuid, and have them all read that.";
  return { reason: "unsafe-split", message: at(location) + [...lines, cure].join("\n"), location };
}
function explainUndoing(addresses, resources) {
  const { location } = metaOf(resources, addresses[0] ?? "");
  const sources = [...resources.graph.upstream(addresses.map(blockOf))].filter(
    (node2) => resources.blocks.has(node2) && isData(node2)
  );
  const cause = sources.length > 0 ? `The likely cause: ${inline(sources)} now finds what this run made.` : "Its count or for_each differs from one plan to the next.";
  return {
    reason: "unsafe-split",
    message: `${at(location)}The next plan would delete ${inline(addresses)}, which this run created. ${cause}
A second plain apply would delete it too. Decide by a variable whether it exists, and not by looking for it.`,
    location
  };
}

// src/run/checks/unsafe-split.ts
var checkSplit = async ({ root, settings }, { role, plan: plan2, changes, analysis }, state) => {
  if (settings.destroy) return [];
  const split = role === "phase" ? splitValues(analysis, changes) : [];
  if (split.length > 0) return [explainSplitValues(split, await root.resources())];
  const deletes = addressesOf(
    changes.filter(({ address, action }) => action === "delete" && state.created.has(address))
  );
  const planned = deletes.length > 0 ? (await plan2.values()).planned : void 0;
  const undone = deletes.filter((address) => !planned?.get(address)?.after);
  if (undone.length > 0) return [explainUndoing(undone, await root.resources())];
  const findings = [];
  for (const { address } of role === "blocked" ? [] : replacedAgain(changes, state)) {
    const { hasProvisioner, location } = metaOf(await root.resources(), address);
    const message = `${at(location)}${address} differs again, and cannot be left as it is, so its provisioners run a second time.`;
    if (hasProvisioner) findings.push({ message, location });
  }
  return findings;
};

// src/run/checks/index.ts
var CHECKS = [
  checkDocuments,
  checkEarlyDestroy,
  checkObjectLoss,
  checkSplit,
  checkReview,
  checkPolicy
];
var runChecks = async (run, candidate, state) => {
  const findings = [];
  for (const check of CHECKS) {
    findings.push(...await check(run, candidate, state));
    if (findings.some(isFailure)) break;
  }
  const verdict = findings.find(isFailure)?.reason ?? "passed";
  run.recorder.debug(`Checks of the ${candidate.role} plan, with ${candidate.changes.length} changes: ${verdict}`);
  return findings;
};
function enforce(recorder, findings) {
  for (const finding of findings) if (!isFailure(finding)) recorder.warn(finding);
  const failure = findings.find(isFailure);
  if (failure) throw new RunError(failure);
}

// src/explain/finalizers.ts
var describeStuck = ({ address, object: object2, finalizers, holds }) => `${address}: ${describeObject(object2)} ${[...finalizers.length > 0 ? [`has the finalizers ${finalizers.join(", ")}`] : [], ...holds.length > 0 ? [`is not empty: ${holds.join("; ")}`] : []].join(", and ")}`;
var patch = (name) => `kubectl patch ${name} --type=merge -p '{"metadata":{"finalizers":null}}'`;
function explainStuck(stuck, removed) {
  const patches = stuck.map(
    ({ object: object2, finalizers }) => patch(finalizers.length > 0 ? kubectlName(object2) : `KIND NAME -n ${object2.name}`)
  );
  return [
    "These are waiting for a controller to clear their finalizers:",
    indented(stuck.map(describeStuck), 10),
    removed.length > 0 ? `This run removed ${inline(removed)}. If that was their controller, nothing will clear them now: install it again, and remove the objects first.` : "Check that the controller runs, and read its log.",
    "To skip its clean-up, at the risk of leaving things behind:",
    indented(capped(patches, 10))
  ].join("\n");
}

// src/phases/safety/teardown.ts
var objectsOf = (contents, address) => heldBefore(contents, address).map(({ object: object2 }) => object2).filter((object2) => !isReleaseItself(object2));
var bringsCrds = (contents, address) => objectsOf(contents, address).some(isCrd) || contents.charts.installed.get(address)?.hasCrdsFolder === true;
var holdsCustomObjects = (contents, address) => objectsOf(contents, address).some((object2) => !isBuiltIn(object2)) && !bringsCrds(contents, address);
var mayBeOperator = (contents, address) => !holdsCustomObjects(contents, address) && (isRelease(address) || bringsCrds(contents, address) || objectsOf(contents, address).some(isWorkload));
var waitsForItsObject = (address) => typeOf(address) === "kubernetes_manifest";
function deleteFirst(contents, changes) {
  const deletes = changes.filter(({ address, action }) => action === "delete" && !contents.planValues.planned.get(address)?.after).map(({ address }) => address);
  const holders = deletes.filter((address) => holdsCustomObjects(contents, address));
  const operators = deletes.filter((address) => mayBeOperator(contents, address));
  const beneath = (dependents) => {
    const names = new Set(dependents.flatMap((address) => storedDependencies(contents, address)));
    return (address) => dependencyNames(address).some((name) => names.has(name));
  };
  const beneathOperators = beneath(operators);
  const beneathHolders = beneath(holders.filter((address) => !waitsForItsObject(address)));
  const leaves = holders.filter((address) => !beneathHolders(address));
  const outermost = leaves.filter((address) => !beneathOperators(address));
  const first = outermost.length > 0 ? outermost : leaves;
  const isDestroy = deletes.length === changes.length && [...contents.planValues.planned.values()].every(({ after }) => !after);
  const later = new Set([...operators, ...holders].map(blockOf));
  const matters = isDestroy || operators.length > 0 || leaves.length < holders.length && later.size > 1;
  return matters && first.length < deletes.length ? first : [];
}

// src/run/finalizers.ts
var POLL_MS = 500;
var SLOW_DELETE_MS = 19e3;
var LOOK_EVERY_MS = 5e3;
async function contentsBefore({ charts }, plan2, addresses) {
  const planValues = await plan2.values();
  return {
    planValues,
    charts: { planned: /* @__PURE__ */ new Map(), installed: await charts.installed(planValues, addresses.filter(isRelease)) }
  };
}
async function stuckObjects(run, plan2, addresses) {
  if (addresses.length === 0) return [];
  const contents = await contentsBefore(run, plan2, addresses);
  const discovery = memoize((client) => memoize((group) => discover(client, [{ group, kind: "" }])));
  const look = async ({ address, object: object2, defaultNamespace }) => {
    const live = await askCluster(run, address, void 0, async (client) => {
      const resource = resourceFor(object2, await discovery(client)(object2.group));
      return resource && getObject(client, resource, { ...object2, namespace: object2.namespace ?? defaultNamespace });
    });
    if (!live?.deleting) return [];
    const { group, kind, namespace, name, finalizers } = live;
    const holds = namespaceHolds(live);
    return finalizers.length + holds.length > 0 ? [{ address, object: { group, kind, namespace, name }, finalizers, holds }] : [];
  };
  const holdings2 = addresses.flatMap((address) => heldBefore(contents, address)).filter(({ address, object: object2 }) => !isRelease(address) || !(isReleaseItself(object2) || isBuiltIn(object2)));
  return (await Promise.all(holdings2.map(look))).flat();
}
async function removedOperators2(run, plan2) {
  const deleted = addressesOf(run.recorder.phases.flatMap(completed).filter(({ action }) => action === "delete"));
  const contents = await contentsBefore(run, plan2, deleted);
  return deleted.filter((address) => mayBeOperator(contents, address));
}
async function waitUntilGone(run, plan2) {
  const { settings, recorder, clock } = run;
  const deadline = clock.now() + settings.waitTimeoutMs;
  let stuck = await stuckObjects(run, plan2, addressesOf(plan2.changes));
  if (stuck.length > 0)
    recorder.note(
      `Waiting for finalizers (up to ${duration(settings.waitTimeoutMs / 1e3)}):
${indented(stuck.map(describeStuck), 10)}`
    );
  while (stuck.length > 0) {
    if (clock.now() >= deadline)
      throw new RunError({
        reason: "apply-failed",
        message: `${explainStuck(stuck, [])}
Their operators were left in place.`
      });
    await clock.sleep(POLL_MS);
    stuck = await stuckObjects(run, plan2, unique(addressesOf(stuck)));
  }
}
var isClusterObject = (address) => /^(kubernetes_|kubectl_manifest$)/.test(typeOf(address));
var DeleteWatch = class {
  abandoned = [];
  control;
  #run;
  #plan;
  #abandon = new AbortController();
  #inFlight = /* @__PURE__ */ new Map();
  #stuck = /* @__PURE__ */ new Map();
  #timer;
  #looking;
  #lookedAt = Number.NEGATIVE_INFINITY;
  constructor(run, plan2) {
    this.#run = run;
    this.#plan = plan2;
    const onStart = (address, action) => {
      this.#inFlight.set(address, { deletes: action === "delete", since: run.clock.now() });
      if (action === "delete") this.#timer ??= setInterval(() => this.#tick(), POLL_MS);
    };
    this.control = { onStart, abandon: this.#abandon.signal };
  }
  hear(event) {
    if (event.type === "progress" && event.state !== "running") this.#inFlight.delete(event.address);
  }
  async end() {
    clearInterval(this.#timer);
    await this.#looking;
  }
  #deletesOlderThan(ms) {
    const now = this.#run.clock.now();
    return [...this.#inFlight].filter(([, { deletes, since: since2 }]) => deletes && now - since2 >= ms).map(([address]) => address);
  }
  #giveUpOn(addresses) {
    if (addresses.length === 0 || addresses.length < this.#inFlight.size) return;
    this.abandoned = addresses.flatMap((address) => this.#stuck.get(address) ?? []);
    this.#abandon.abort();
  }
  #tick() {
    const { host, clock } = this.#run;
    if (host.signal.aborted) this.#giveUpOn(this.#deletesOlderThan(POLL_MS * 4).filter(isClusterObject));
    else if (clock.now() - this.#lookedAt >= LOOK_EVERY_MS)
      this.#looking ??= this.#look().catch(() => {
      }).finally(() => {
        this.#looking = void 0;
      });
  }
  async #look() {
    const { settings, recorder, clock } = this.#run;
    const slow = this.#deletesOlderThan(Math.min(SLOW_DELETE_MS, settings.waitTimeoutMs));
    if (slow.length === 0) return;
    this.#lookedAt = clock.now();
    const found2 = await stuckObjects(this.#run, this.#plan, slow);
    for (const address of slow) {
      const own = found2.filter((each2) => each2.address === address);
      if (!this.#stuck.get(address)?.length) for (const each2 of own) recorder.note(`  ${describeStuck(each2)}`);
      this.#stuck.set(address, own);
    }
    const contents = await contentsBefore(this.#run, this.#plan, []);
    const timeouts = (address) => valueAt(valuesBefore(contents, address), "timeouts");
    const hasOwnLimit = (address) => Boolean(valueAt(timeouts(address), "delete") ?? valueAt(timeouts(address), 0, "delete"));
    this.#giveUpOn(
      this.#deletesOlderThan(settings.waitTimeoutMs).filter(
        (address) => isClusterObject(address) && this.#stuck.get(address)?.length && !hasOwnLimit(address)
      )
    );
  }
};

// src/phases/retry.ts
var MOST_RETRIES_WHEN_SERVED = 4;
function decideRetry(blockers, progressed, state, { now, timeoutMs }) {
  const renewsToken = blockers.some(({ cause }) => cause === "token");
  if (renewsToken && state.stall.tokenRenewed) return void 0;
  if (state.stall.retries > 0 && waitedMs(state, now) >= timeoutMs) return void 0;
  const rest = blockers.filter(({ cause }) => cause !== "token" && !(cause === "namespace" && progressed));
  return { type: "retry", blockers: rest, renewsToken, unexplained: false };
}
function retryDeadlineMs(state, { now, timeoutMs }) {
  const { applyBlockers, applied, served, stall } = state;
  const isServed = (type) => type !== void 0 && served.has(gvkKey(type));
  if (stall.retries > MOST_RETRIES_WHEN_SERVED && applyBlockers.map(gvkOf).every(isServed)) return void 0;
  const untilMs = patienceMs(applyBlockers, applied.size > 0, timeoutMs);
  return waitedMs(state, now) < untilMs ? untilMs : void 0;
}
var mayBeRepeated = (error) => error.address !== void 0 && !/provisioner error|^Plugin did not respond|inconsistent result/.test(error.summary);
function concerns(error, object2, kinds) {
  const words = new Set(
    diagnosticText(error).toLowerCase().split(/[^\w.-]+|\.(?!\w)/)
  );
  return kinds.some(
    ({ group, kind, plural: plural2 }) => object2 && sameKind(object2, { group, kind }) || [group, kind.toLowerCase(), plural2, `${plural2}.${group}`].some((name) => name !== "" && words.has(name))
  );
}
var strandsRelease = ({ address, summary: summary2 }, stored, { planned }) => address !== void 0 && summary2 === "Helm release error" && stored?.has(address) === false && planned.get(address)?.after?.upgrade_install !== true;
var misplanned = ({ address, summary: summary2, detail }) => summary2 === "Provider produced inconsistent final plan" && /\bkubernetes_manifest\./.test(address ?? detail);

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
  const found2 = (fault, right) => ({ part: "kind", written: kind, fault, right });
  if (bare !== kind) return found2(SPACED, (sameLetters ?? singular)?.kind ?? bare);
  if (sameLetters) return found2(`a kind of ${where} in the wrong letter case`, sameLetters.kind);
  return singular && found2(`the plural of a kind in ${where}`, singular.kind);
}
var misspelling = (type, known) => misspelledApi(type) ?? misspelledKind(type, known);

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
function installerAdvice({ installed, bounded }) {
  if (installed.length > 0)
    return `${inline(installed)} did not bring it. Check the spelling, and that the chart is set to install its CRDs. If an operator makes it later, raise wait-timeout.`;
  return bounded ? "Nothing within the given targets installs it. Check the spelling, or add what holds its CRD to the target option." : "Nothing in this plan installs it. Check the spelling, or add the release or manifest that holds its CRD.";
}
function missingKind(blocker, context) {
  const { resources, served, waitedMs: waitedMs2 } = context;
  const { type } = blocker;
  const after = waitedMs2 >= 1e3 ? ` after ${duration(waitedMs2 / 1e3)}` : "";
  if (type && isBuiltIn(type))
    return [
      `${who(blocker, resources)} needs ${describeType(type)}, a built-in API that this cluster does not serve: it was removed, or is not enabled. Waiting cannot bring it.`,
      ...groupFacts(type, served),
      "Move the object to an API that this Kubernetes version has."
    ];
  return [
    `${who(blocker, resources)} needs ${type ? describeType(type) : "an apiVersion"}, which the cluster does not serve${after}.`,
    ...type ? groupFacts(type, served) : [],
    installerAdvice(context),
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
function missingField(blocker, { resources, installed }) {
  const releases = installed.filter((address) => typeOf(address) === "helm_release");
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
function linesFor(blocker, all, context) {
  const down = unavailableFor(blocker, context);
  if (down.length > 0)
    return [`${who(blocker, context.resources)} needs ${describeLack(blocker)}.`, ...aggregatedApiDown(down)];
  if (blocker.cause === "kind") return missingKind(blocker, context);
  if (blocker.cause === "stale") return staleState(blocker, all, context);
  if (blocker.cause === "field") return missingField(blocker, context);
  const errors = all.filter((other) => lackKey(other) === lackKey(blocker)).map(({ diagnostic }) => diagnostic);
  const next = NEXT_STEPS[blocker.cause];
  return [
    describeDiagnostic(placedDiagnostic(blocker, context.resources)),
    ...adviceFor(errors, context).slice(0, 5),
    ...next ? [next] : []
  ];
}

// src/explain/blocked.ts
function isDoubtful(blocker, context) {
  const { served } = context;
  const { cause, diagnostic } = blocker;
  const type = gvkOf(blocker);
  if (!type || !diagnosticText(diagnostic).includes("isn't valid for cluster")) return false;
  if (unavailableFor(blocker, context).length > 0) return false;
  return served ? serves(served, type) : cause === "stale" || isBuiltIn(type);
}
function reasonFor2(blockers, context) {
  const missing = blockers.filter(hasCause("kind", "stale"));
  if (missing.some((blocker) => blocker.cause === "stale" && unavailableFor(blocker, context).length === 0))
    return "stale-state";
  return missing.length > 0 ? "kind-not-served" : `${context.stage}-failed`;
}
function explainBlocked(blockers, context) {
  const doubtful = blockers.filter((blocker) => isDoubtful(blocker, context)).map(({ diagnostic }) => diagnostic);
  if (doubtful.length > 0) return explainErrors(`${context.stage}-failed`, doubtful, context);
  const groups = merged(blockers);
  return {
    reason: reasonFor2(blockers, context),
    message: groups.slice(0, 20).flatMap((blocker) => linesFor(blocker, blockers, context)).join("\n"),
    location: groups.map((blocker) => locationOf(blocker, context.resources)).find(Boolean)
  };
}
function explainHopeless(blockers, declared, context) {
  const { resources, served = [] } = context;
  const typos = merged(blockers.filter(({ cause }) => cause === "kind")).filter(awaitsKind).flatMap((blocker) => {
    const found2 = misspelling(blocker.type, [...served, ...declared]);
    return found2 ? [{ blocker, ...found2 }] : [];
  });
  if (typos[0]) {
    const lines = typos.map(
      ({ blocker, part, written, fault, right }) => `${who(blocker, resources)} has ${part} ${JSON.stringify(written)}, ${fault}.
Write "${right}".`
    );
    return { reason: "misspelled-kind", message: lines.join("\n"), location: locationOf(typos[0].blocker, resources) };
  }
  const builtIn = blockers.filter(hasCause("kind", "stale", "field")).filter(({ cause, type }) => type && isBuiltIn(type) && (cause === "field" || !serves(served, type)));
  return builtIn.length > 0 ? explainBlocked(builtIn, context) : void 0;
}
function explainRefusedNames(blocker, definition, complaint, resources) {
  return {
    reason: "kind-not-served",
    message: `${who(blocker, resources)} needs the CRD ${definition}, and the API server refuses its names: ${complaint}
Waiting cannot cure that. Rename it, or remove the CRD that it clashes with.`,
    location: locationOf(blocker, resources)
  };
}

// src/run/discovery.ts
var waitTargetOf = (analysis) => ({
  blockers: analysis.blockers.filter(
    ({ addresses }) => !addresses.some((address) => hasPendingProviderConfig(analysis, address))
  ),
  resources: analysis.resources,
  stage: "plan",
  declared: analysis.changes.flatMap(({ address }) => declaredKinds(analysis, address))
});
var typesOf = (blockers) => blockers.map(({ type }) => type);
async function queryDiscovery({ clusters, host }, all) {
  const placed = await Promise.all(
    all.filter(awaitsKind).map(async (blocker) => ({
      blocker,
      client: await clusters.clientFor(blocker.addresses[0] ?? "kubernetes_manifest.unknown")
    }))
  );
  const results = await Promise.all(
    [...groupBy(placed, ({ client }) => client)].map(async ([client, group]) => {
      const blockers = group.map(({ blocker }) => blocker);
      try {
        return { client, blockers, served: await discover(client, typesOf(blockers)) };
      } catch (trouble) {
        if (!isApiError(trouble)) throw trouble;
        return { client, blockers, trouble };
      }
    })
  );
  if (host.signal.aborted) throw interrupted();
  return results;
}
var servedIn = (results) => results.flatMap(({ blockers, served = [] }) => blockers.filter(({ type }) => serves(served, type)));
var failureContext = ({ engine, settings, recorder }, state, { resources, stage }) => ({
  resources,
  stage,
  waitedMs: 0,
  installed: [...state.installed],
  applied: recorder.phases.flatMap(completed),
  bounded: settings.targets.length > 0,
  binary: engine.identity.name
});
function rejectHopeless(run, state, target, results) {
  const fields = { blockers: target.blockers.filter(hasCause("field")), served: void 0 };
  for (const { blockers, served } of [...results, fields]) {
    const failure = explainHopeless(blockers, target.declared, { ...failureContext(run, state, target), served });
    if (failure) throw new RunError(failure);
  }
}
async function rejectRefusedNames({ resources }, results) {
  for (const { client, blockers, served } of results) {
    if (!served) continue;
    for (const { name, group, kind, complaint } of await refusedCrds(client, typesOf(blockers), served).catch(
      () => []
    )) {
      const blocker = blockers.find(({ type }) => type.group === group && type.kind === kind);
      if (blocker) throw new RunError(explainRefusedNames(blocker, name, complaint, resources));
    }
  }
}
async function givingUp(run, state, target) {
  const waited = waitedMs(state, run.clock.now());
  const results = await queryDiscovery(run, target.blockers);
  rejectHopeless(run, state, target, results);
  await rejectRefusedNames(target, results);
  const answered = results.length > 0 && results.every(({ served: served2 }) => served2);
  const served = answered ? results.flatMap((result) => result.served ?? []) : void 0;
  const down = await Promise.all(
    results.map(({ client, blockers }) => unavailableApis(client, typesOf(blockers)).catch(() => []))
  );
  const values = await run.root.latest?.values();
  const context = { ...failureContext(run, state, target), served, waitedMs: waited, unavailable: down.flat(), values };
  return new RunError(explainBlocked(target.blockers, context));
}

// src/run/wait.ts
var POLL_MS2 = 200;
var CONFIRMATIONS = 3;
var SETTLE_MS = 1e3;
var NAMES_EVERY_MS = 3e3;
var TROUBLE_MS = 1e4;
var REMINDER_MS = 3e4;
var backoffMs = (attempt) => Math.min(15e3, 500 * 2 ** attempt);
async function confirmedServed(run, results) {
  const served = servedIn(results);
  const repeats = await Promise.all(Array.from({ length: CONFIRMATIONS - 1 }, () => queryDiscovery(run, served)));
  const confirmations = repeats.map((repeat) => new Set(servedIn(repeat)));
  return served.filter((blocker) => confirmations.every((confirmed) => confirmed.has(blocker)));
}
async function poll(run, state, target, deadline, announce) {
  const { clock, recorder } = run;
  const wanted = target.blockers.filter(awaitsKind).length;
  let answeredAt = clock.now();
  let namesCheckedAt = answeredAt - NAMES_EVERY_MS / 2;
  let settling = { count: 0, until: 0 };
  for (; ; ) {
    const startedAt = clock.now();
    const results = await queryDiscovery(run, target.blockers);
    rejectHopeless(run, state, target, results);
    const served = await confirmedServed(run, results);
    const now = clock.now();
    if (served.length > settling.count) settling = { count: served.length, until: now + SETTLE_MS };
    if (served.length === wanted || served.length > 0 && now >= settling.until) return served;
    const trouble = results.find((result) => result.trouble)?.trouble;
    if (!trouble) answeredAt = now;
    else if (!(trouble instanceof TransientApiError) || now - answeredAt > TROUBLE_MS || now >= deadline) {
      const message = `Discovery cannot be checked: ${trouble.message}. The run waits by planning again instead. The kubeconfig option can say where to check.`;
      recorder.warn({ message }, "discovery");
      return void 0;
    }
    if (now >= deadline) return served;
    if (now - namesCheckedAt >= NAMES_EVERY_MS && !trouble) {
      await rejectRefusedNames(target, results);
      namesCheckedAt = now;
    }
    announce();
    await clock.sleep(Math.min(deadline - now, Math.max(POLL_MS2, Math.min(now - startedAt, 1e3))));
  }
}
function announcer({ recorder, clock, settings }, subject, since2) {
  let saidAt;
  return () => {
    const now = clock.now();
    if (saidAt !== void 0 && now - saidAt < REMINDER_MS) return;
    const waited = now - since2 < 1e3 ? "up to" : `${duration((now - since2) / 1e3)} of`;
    recorder.note(`Waiting for ${subject} (${waited} ${duration(settings.waitTimeoutMs / 1e3)})`);
    saidAt = now;
  };
}
async function waitFor(run, state, target, untilMs) {
  const { clock, recorder } = run;
  const startedAt = clock.now();
  const since2 = state.stall.since ?? startedAt;
  const deadline = since2 + untilMs;
  const backoffEnd = Math.min(deadline, startedAt + backoffMs(state.stall.backoffs));
  const subject = inline(unique(target.blockers.map(describeLack)), 3);
  const announce = announcer(run, subject, since2);
  const observable = target.blockers.every(awaitsKind);
  const served = target.blockers.some(awaitsKind) ? await poll(run, state, target, observable ? deadline : backoffEnd, announce) : void 0;
  const types = uniqueBy(served?.map(({ type }) => type) ?? [], gvkKey);
  const isNews = types.some((type) => !state.served.has(gvkKey(type)));
  const claim = `${inline(types.map(describeType), 3)} ${types.length === 1 ? "is" : "are"} served`;
  if (isNews) recorder.note(`Discovery: ${claim} after ${duration((clock.now() - since2) / 1e3)}`);
  const missing = observable && served?.length === 0;
  const backedOff = !isNews && !missing;
  if (backedOff) {
    announce();
    await clock.sleep(backoffEnd - clock.now());
  }
  recorder.waited(subject, (clock.now() - startedAt) / 1e3);
  return { type: "waited", since: since2, served: types.map(gvkKey), backedOff, missing };
}

// src/run/recover.ts
var SETTLE_MS2 = 2e3;
var withLines = (failure, lines) => new RunError({ ...failure, message: [failure.message, ...lines].join("\n") });
async function contextOf({ engine, recorder }, { candidate, phase, result }) {
  return {
    binary: engine.identity.name,
    held: phase ? [...phase.held, ...phase.deferred] : [],
    values: await candidate.plan.values().catch(() => NO_VALUES),
    applied: recorder.phases.flatMap(completed),
    stored: result.stored
  };
}
async function racedWithCrds({ charts }, { candidate, result }, errors) {
  const written = addressesOf(result.completed.filter((change) => altersValues(change) && change.action !== "delete"));
  if (written.length === 0 || !errors.every(mayBeRepeated)) return false;
  const planValues = await candidate.plan.values();
  const contents = {
    planValues,
    charts: { planned: await charts.planned(planValues, written.filter(isRelease)), installed: /* @__PURE__ */ new Map() }
  };
  const kinds = written.flatMap((address) => declaredKinds(contents, address));
  return errors.every(
    (error) => concerns(error, managedObject(error.address ?? "", planValues.planned.get(error.address ?? "")?.after), kinds)
  );
}
async function incurableFailure(run, failed, errors) {
  const { candidate, result } = failed;
  const deletes = addressesOf(
    candidate.changes.filter((change) => destroys(change) && result.failed.includes(change.address))
  );
  const stuck = await stuckObjects(run, candidate.plan, deletes);
  const lines = stuck.length > 0 ? [explainStuck(stuck, await removedOperators2(run, candidate.plan))] : [];
  return withLines(explainErrors("apply-failed", errors, await contextOf(run, failed)), lines);
}
async function waitOut(run, target, state) {
  const untilMs = retryDeadlineMs(state, timeOf(run));
  const waited = untilMs === void 0 ? void 0 : await waitFor(run, state, target, untilMs);
  const next = waited ? advance(state, waited) : state;
  if (!waited || waited.missing) throw await givingUp(run, next, target);
  return next;
}
async function recover(run, failed, state) {
  const { recorder, host, root, clock } = run;
  const { candidate, phase, result, progressed, abandoned } = failed;
  if (result.failure) throw new RunError(result.failure);
  const stuck = abandoned.length > 0 ? [explainStuck(abandoned, await removedOperators2(run, candidate.plan))] : [];
  const context = await contextOf(run, failed);
  if (host.signal.aborted) {
    const unfinished = candidate.changes.filter((change) => !result.completed.includes(change));
    throw withLines(interrupted().failure, [...stuck, ...adviceForInterrupted(unfinished, context)]);
  }
  if (stuck.length > 0)
    throw withLines(
      { reason: "apply-failed", message: "The wait-timeout passed, and a delete has not finished." },
      stuck
    );
  const errors = result.diagnostics.filter(({ severity }) => severity === "error");
  if (!phase || errors.some((error) => strandsRelease(error, result.stored, context.values ?? NO_VALUES)))
    throw await incurableFailure(run, failed, errors);
  const { blockers, incurable } = triage(errors, "apply");
  if (incurable.length > 0) {
    const isMisplanned = incurable.every(misplanned);
    if (state.replanned || !(isMisplanned || await racedWithCrds(run, failed, incurable)))
      throw await incurableFailure(run, failed, incurable);
    const subject = inline(unique(incurable.flatMap(({ address }) => address ?? []))) || "A manifest";
    const cause = isMisplanned ? "a value that was unknown at plan" : "a kind whose CRD was changing";
    recorder.note(`${subject} failed on ${cause}. Planning afresh, once.`);
    await clock.sleep(SETTLE_MS2);
    return advance(state, { type: "retry", blockers: [], renewsToken: false, unexplained: true });
  }
  const resources = await root.resources();
  const targetOf = (lacks) => ({
    blockers: lacks,
    resources,
    stage: "apply",
    declared: []
  });
  const retry = decideRetry(blockers, progressed, state, timeOf(run));
  if (!retry) throw await givingUp(run, state, targetOf(blockers));
  for (const blocker of merged(blockers))
    recorder.note(`${inline(unique(blocker.addresses)) || "The apply"} failed for lack of ${describeLack(blocker)}`);
  const next = advance(state, retry);
  return candidate.role === "phase" || retry.blockers.length === 0 ? next : waitOut(run, targetOf(retry.blockers), next);
}

// src/run/warnings.ts
var EXPECTED = /^(Resource targeting is in effect|Applied changes may be incomplete|Attribute not found in schema)/;
async function passOnWarnings({ recorder }, plan2, diagnostics) {
  const warnings = diagnostics.filter(({ severity, summary: summary2 }) => severity === "warning" && !EXPECTED.test(summary2));
  if (warnings.length === 0) return;
  await plan2.values();
  for (const [text, [first, ...others]] of groupBy(warnings, diagnosticText)) {
    const more = others.length > 0 ? `
  (and ${others.length} more like it)` : "";
    if (first) recorder.warn({ message: describeDiagnostic(first) + more, location: first.location }, text);
  }
}

// src/run/apply-plan.ts
var FEW_CHANGES = 10;
var diffOf = async (plan2) => (await Promise.all([plan2.diff(), plan2.values()]))[0];
async function confirm({ host }, question) {
  if (!question || !host.confirm || await host.confirm(question)) return;
  throw host.signal.aborted ? interrupted() : new RunError({ reason: "interrupted", message: 'The answer was not "yes", so the run ends here.' });
}
async function applyShown(run, plan2, phase, watch) {
  const { recorder, engine, host } = run;
  const number2 = recorder.phases.length + 1;
  const start = signalled();
  if (host.confirm || plan2.changes.length <= FEW_CHANGES) start.give();
  const rendering = start.given.then(() => diffOf(plan2));
  const diff = host.confirm ? rendering : rendering.catch(() => "");
  const announced = diff.then((text) => recorder.emit({ type: "phase", number: number2, phase, diff: text }));
  if (host.confirm) await announced.then(() => confirm(run, `Apply phase ${number2}?`));
  if (plan2.changes.some(({ address }) => isManifest(address))) void announced.then(() => preloadClient(run.root));
  const emit = (event) => {
    void announced.then(() => recorder.emit(event));
    watch.hear(event);
  };
  const onStart = (address, action) => {
    start.give();
    watch.control.onStart?.(address, action);
  };
  const result = await engine.apply(plan2, { ...watch.control, emit, onStart }).finally(start.give).finally(() => Promise.all([announced, watch.end()]));
  const done = new Set(result.completed);
  const unfinished = addressesOf(plan2.changes.filter((change) => !done.has(change)));
  recorder.record(hasFailed(result) ? { ...phase, unfinished } : phase, await diff);
  return result;
}
var hasFailed = ({ diagnostics }) => diagnostics.some(({ severity }) => severity === "error");
var knownOf = async ({ root }, { plan: plan2, analysis }) => analysis ?? {
  resources: await root.resources(),
  planValues: await plan2.values(),
  charts: NO_CHARTS,
  servers: /* @__PURE__ */ new Map()
};
async function applyPlan(run, candidate, { phase, question, mayFail }, before) {
  const { recorder, engine, host } = run;
  const { plan: plan2, changes, analysis } = candidate;
  if (phase && checksDocuments(run)) plan2.diff().catch(() => {
  });
  enforce(recorder, await runChecks(run, candidate, before));
  await confirm(run, question);
  if (host.signal.aborted) throw interrupted();
  const watch = new DeleteWatch(run, plan2);
  const result = await (phase ? applyShown(run, plan2, phase, watch) : engine.apply(plan2));
  const { completed: completed2, failed } = result;
  const succeeded = !hasFailed(result);
  if (mayFail && !result.failure) return { state: before, succeeded };
  const known = succeeded ? analysis : await knownOf(run, candidate).catch(() => void 0);
  const installers2 = addressesOf(completed2).filter((address) => known && bringsKinds(known, address));
  const triggered = addressesOf(analysis ? pendingReplacements(analysis, completed2) : untriggered(changes, completed2));
  const updates = failedBodyUpdates(plan2.changes, result);
  const unsent = updates.length > 0 ? unsentAmong(updates, await plan2.values().catch(() => NO_VALUES), result) : [];
  const state = advance(before, { type: "applied", changes, completed: completed2, failed, installers: installers2, triggered, unsent });
  recorder.state = state;
  await passOnWarnings(run, plan2, result.diagnostics).catch(() => {
  });
  if (succeeded) return { state, succeeded };
  const progressed = state.applied.size > before.applied.size;
  return {
    state: await recover(run, { candidate, phase, result, progressed, abandoned: watch.abandoned }, state),
    succeeded
  };
}

// src/phases/pruned.ts
var isTree2 = (value) => typeof value === "object" && value !== null;
var isZero = (value) => !value || isTree2(value) && Object.values(value).every(isZero);
function missingBelow(declared, live, path13) {
  if (isZero(declared)) return [];
  if (live === void 0) return [path13];
  if (!isTree2(declared) || !isTree2(live)) return [];
  if (Array.isArray(declared) && (!Array.isArray(live) || live.length !== declared.length)) return [];
  return Object.entries(declared).flatMap(
    ([key, value]) => Array.isArray(live) ? missingBelow(value, live[Number(key)], `${path13}[${key}]`) : missingBelow(value, valueAt(live, key), `${path13}.${key}`)
  );
}
var prunedFields = (declared, live) => Object.entries(declared ?? {}).filter(([key]) => !["apiVersion", "kind", "metadata", "status"].includes(key)).flatMap(([key, value]) => missingBelow(value, valueAt(live, key), key));

// src/run/confirm-objects.ts
var PATIENCE_MS = 4e3;
var POLL_MS3 = 1e3;
var isFleeting = (object2) => isBuiltIn(object2) && ["Job", "Pod", "Event"].includes(object2.kind);
async function expectedOf(plan2, stored) {
  const changes = plan2.changes.filter(altersValues);
  if (!changes.some(({ address }) => /^(kubernetes|kubectl|helm)_/.test(typeOf(address)))) return [];
  const { planned } = await plan2.values();
  const touched = new Set(addressesOf(changes));
  const reachesOthers = changes.some(
    (change) => destroys(change) || change.action === "update" && (isRelease(change.address) || isCrd(managedObject(change.address, planned.get(change.address)?.after)))
  );
  const staying = [...planned.values()].filter(
    ({ address, after }) => after && isManifest(address) && !isData(address) && (reachesOthers || touched.has(address))
  );
  const isKnown = staying.every(
    ({ address, after, unknown: unknown2 }) => managedObject(address, after)?.name && !valueAt(unknown2, "manifest", "metadata", "namespace") && !valueAt(unknown2, "override_namespace")
  );
  const values = new Map(isKnown ? [] : (await stored()).map((instance) => [instance.address, instance.values]));
  return staying.flatMap(({ address, after }) => {
    const own = values.get(address) ?? after;
    const object2 = managedObject(address, own);
    if (!object2?.name || isFleeting(object2)) return [];
    return [
      {
        address,
        object: object2,
        sent: touched.has(address) && hasBody(address) && !isBuiltIn(object2) ? textAt(own, "yaml_body") : void 0
      }
    ];
  });
}
async function lookUp(run, all) {
  const found2 = /* @__PURE__ */ new Map();
  const namespaceOf = ({ object: object2 }) => object2.namespace ?? "default";
  const list2 = async (client, resource, group) => {
    const [namespace, ...others] = unique(group.map(namespaceOf));
    const whole = group.some(({ sent }) => sent !== void 0);
    const live = resource ? await listObjects(client, resource, { namespace: others.length === 0 ? namespace : void 0, whole }) : [];
    const byName = groupBy(live, ({ name }) => name);
    for (const each2 of group)
      found2.set(
        each2,
        byName.get(each2.object.name)?.find(({ namespace: namespace2 }) => !namespace2 || namespace2 === namespaceOf(each2)) ?? null
      );
  };
  const ask = async (client, own) => {
    const served = await discover(
      client,
      own.map(({ object: object2 }) => object2)
    );
    return Promise.all(
      [...groupBy(own, ({ object: object2 }) => resourceFor(object2, served))].map(
        ([resource, group]) => list2(client, resource, group)
      )
    );
  };
  const clients = new Map(
    await Promise.all(all.map(async (each2) => [each2, await run.clusters.clientFor(each2.address)]))
  );
  const couldNot = "that the applied objects are in the cluster";
  await Promise.all(
    [...groupBy(all, (each2) => clients.get(each2)).values()].map(
      (own) => askCluster(run, own[0]?.address ?? "", couldNot, (client) => ask(client, own))
    )
  );
  return found2;
}
async function stillMissing(run, found2, deadline) {
  const missing = [...found2].filter(([, live]) => !live || live.deleting).map(([each2]) => each2);
  if (missing.length === 0 || run.clock.now() >= deadline) return missing;
  await run.clock.sleep(POLL_MS3);
  return stillMissing(run, await lookUp(run, missing), deadline);
}
async function warnOfPruned({ recorder }, found2) {
  const addresses = [];
  for (const [{ address, object: object2, sent }, live] of found2) {
    if (!live || sent === void 0 || live.version !== object2.version) continue;
    const { objectsIn } = await import("./documents-SPJP456Y.js");
    const fields = prunedFields(objectsIn(sent)[0]?.body(), live.body);
    if (fields.length === 0) continue;
    recorder.warn({
      message: `${address}: the API server dropped ${inline(fields)} from ${describeObject(object2)}. Its CRD has no such field: check the spelling, and the version of the CRD.`
    });
    addresses.push(address);
  }
  return addresses;
}
async function confirmObjects(run, plan2, { final }) {
  const { settings, recorder, engine, clock } = run;
  if (plan2.changes.length === 0) return;
  const stored = lazy(() => engine.state());
  const settled = async () => {
    const values = await plan2.values();
    return knowsEveryBody(values) ? instancesAfter(values) : stored();
  };
  const bodies = new Set(addressesOf(plan2.changes).filter(hasBody));
  const counts = checksDocuments(run) && (final || bodies.size > 0);
  const [found2, instances] = await Promise.all([
    expectedOf(plan2, stored).then((expected) => lookUp(run, expected)),
    counts ? settled() : []
  ]);
  const missing = await stillMissing(run, found2, clock.now() + PATIENCE_MS);
  const absent = /* @__PURE__ */ new Set([...addressesOf(missing), ...await warnOfPruned(run, found2)]);
  if (counts) {
    const { planned } = await plan2.values();
    const complete = final && settings.targets.length === 0;
    const counted = instances.filter(({ address }) => complete || (final ? planned.has(address) : bodies.has(address)));
    enforce(recorder, await countDocuments(run, counted, { complete, final, absent }));
  }
  if (missing.length === 0) return;
  const lines = indented(
    missing.map(({ address, object: object2 }) => `${address}: ${describeObject(object2)}`),
    20
  );
  const message = `The engine reported success, but the cluster does not have these objects:
${lines}
Something deleted them: another address with the same object, a release, the removal of a CRD or a namespace, or a controller. The next apply creates them again.`;
  const isAllowed = [...missing, ...plan2.changes].some(
    ({ address }) => settings.allowObjectLoss.some((scope) => covers(scope, address))
  );
  if (!isAllowed && !settings.kubeconfig) throw new RunError({ reason: "object-loss", message });
  recorder.warn({ message });
}

// src/phases/blockers/moves.ts
function excludedMoves(errors) {
  const error = errors.find(({ summary: summary2 }) => /^Moved resource instances excluded by targeting/.test(summary2));
  if (!error) return void 0;
  return [...error.detail.matchAll(/^\s*-target=(["'])(.*)\1$/gm)].map(
    ([, quote, text = ""]) => quote === '"' ? text.replace(/\\(["\\])/g, "$1") : text
  );
}

// src/run/plan-part.ts
async function recordMoves(run, ends, { targets }, state, { distrusted }) {
  const plan2 = await run.engine.plan({ mode: "refresh-only", targets: [...ends, ...targets] });
  const dropped = addressesOf(plan2.drift.filter(({ address, action }) => action === "delete" && distrusted?.(address)));
  if (plan2.errors.length > 0 || dropped.length > 0) {
    const cause = dropped.length > 0 ? `Doing so would drop ${inline(dropped)} from state.` : indented(plan2.errors.map(describeDiagnostic), 5);
    const message = `Pending moves must be recorded before a phase can be planned, and that failed.
${cause}
Apply the moved blocks in a run of their own first, without the change that blocks the plan.`;
    throw new RunError({ reason: "plan-failed", message });
  }
  await applyPlan(
    run,
    { role: "part", plan: plan2, changes: [] },
    { question: `Record the pending moves of ${inline(ends)} in state?` },
    state
  );
  run.recorder.movedState = true;
  run.recorder.note(`Recorded the pending moves of ${inline(ends)}`);
}
async function planPart(run, request, state, options = {}) {
  const plan2 = await options.early?.take(request) ?? await run.engine.plan(request);
  const ends = excludedMoves(plan2.errors);
  if (!ends) return plan2;
  if (run.settings.command === "plan") return void 0;
  await recordMoves(run, ends, request, state, options);
  return run.engine.plan(request);
}

// src/run/plan-phase.ts
var phaseRequest = ({ request: { replace, files } }, targets) => ({ mode: "normal", targets, replace, files: files?.size ? files : void 0 });
var inVain = ({ changes, siblingsOf = [] }) => ({
  type: "planned-in-vain",
  addresses: [...addressesOf(changes), ...siblingsOf]
});
var clearOf = (targets, blockers) => targets.filter((target) => !blockers.some(({ addresses }) => addresses.some((address) => covers(target, address))));
async function siblingTargets(run, analysis, calls) {
  const instances = [];
  for (const call of calls) instances.push(...await moduleInstances(run, call));
  return clearOf(instances, analysis.blockers).filter((instance) => withinTargets(analysis.targets, instance));
}
var phaseOf = (analysis, changes) => describePhase(analysis, changes, pendingReplacements(analysis, changes));
async function planPhase(run, { plan: whole, analysis, early }, proposal, state) {
  const distrusted = (address) => hasPendingProviderConfig(analysis, address);
  let targets = proposal.siblingsOf ? await siblingTargets(run, analysis, proposal.siblingsOf) : proposal.targets;
  const added = /* @__PURE__ */ new Set();
  while (targets.length > 0) {
    const plan2 = await planPart(run, phaseRequest(whole, targets), state, { distrusted, early });
    if (!plan2) return { phase: phaseOf(analysis, proposal.changes) };
    const { changes, diagnostics, errors } = plan2;
    if (errors.length > 0) {
      const { blockers, incurable } = triage(diagnostics, "plan");
      if (incurable.length > 0)
        throw new RunError(
          explainErrors("plan-failed", incurable, { binary: run.engine.identity.name, values: await plan2.values() })
        );
      const rest = clearOf(targets, blockers);
      targets = rest.length < targets.length ? rest : [];
      continue;
    }
    const foreseen = isForeseen(analysis, changes);
    const values = foreseen ? NO_VALUES : await plan2.values();
    const informed = foreseen ? analysis : informedBy(analysis, changes, values);
    const verdict = guard(informed, changes, values);
    run.recorder.debug(`The plan of ${inline(targets)} is judged: ${verdict.kind}`);
    if (verdict.kind === "safe" || verdict.kind === "refuse")
      return { phase: phaseOf(informed, changes), candidate: { role: "phase", plan: plan2, changes, analysis: informed } };
    const more = verdict.kind === "extend" ? verdict.targets.filter((target) => !added.has(target)) : [];
    for (const target of more) added.add(target);
    targets = more.length > 0 ? [...targets, ...more] : [];
  }
  await early?.take();
  return void 0;
}

// src/phases/additions.ts
function hasOneInstance(configuration, block) {
  const { modules } = parseAddress(block);
  const calls = modules.map(({ name }, depth) => `${modulePrefix(modules.slice(0, depth))}module.${name}`);
  return [block, ...calls].map((address) => configuration.block(address)).every(
    (each2) => !each2?.attributes.has("count") && !each2?.attributes.has("for_each") && !blocksOf(each2, "lifecycle")[0]?.attributes.has("enabled")
  );
}
function additionsOf(configuration, stored) {
  const known = new Set(addressesOf(stored).map(blockOf));
  const added = configuration.resources().flatMap(([block]) => known.has(block) ? [] : [block]);
  if (!added.some((block) => typeOf(block) === "kubernetes_manifest")) return "none";
  return added.some((block) => isRelease(block) && hasOneInstance(configuration, block)) ? "operator" : "objects";
}

// src/run/quick-plan.ts
var WORTH_A_QUICK_PLAN = 10;
var SLOW_TO_START = 100;
async function outlookOf({ engine, root }, request) {
  const [stored, configuration] = await Promise.all([engine.state(), root.configuration()]);
  const additions = additionsOf(configuration, stored);
  const isWorthQuick = stored.length >= WORTH_A_QUICK_PLAN;
  const isLikelyBlocked = isWorthQuick && additions === "operator" && request.targets.length === 0;
  return { additions, isWorthQuick, isLikelyBlocked };
}
function readAhead({ root }) {
  preloadClient(root);
  Promise.all([root.resources(), import("./documents-SPJP456Y.js")]).catch(() => {
  });
}
function planQuickly(run, request, cancel) {
  const files = run.root.fitsShadow ? /* @__PURE__ */ new Map() : void 0;
  return run.engine.plan({ ...request, refresh: false, lookahead: true, files }, { cancel }).then(
    (plan2) => isPlainlyBlocked(plan2.diagnostics) ? plan2 : void 0,
    () => void 0
  );
}
async function planBeside(run, request, outlook, real) {
  if (run.engine.waitsForLock) await real.refreshing;
  const { additions, isWorthQuick, isLikelyBlocked } = await outlook();
  if (real.ended.aborted) return void 0;
  if (!isWorthQuick) return void (additions !== "none" && readAhead(run));
  const quick = planQuickly(run, request, real.ended);
  await real.refreshing;
  if (real.ended.aborted) return void 0;
  if (isLikelyBlocked) real.cancel.abort();
  if (additions !== "none") readAhead(run);
  const plan2 = await quick;
  return real.ended.aborted ? void 0 : plan2;
}
async function race(run, request, outlook) {
  const [cancel, end] = [new AbortController(), new AbortController()];
  const { given: refreshing, give: onRefresh } = signalled();
  const real = run.engine.plan(request, { cancel: cancel.signal, onRefresh });
  const quick = planBeside(run, request, outlook, { refreshing, ended: end.signal, cancel }).catch(() => void 0);
  const afterReal = () => cancel.signal.aborted ? quick : void end.abort();
  const blocked = await Promise.race([quick, real.then(afterReal, afterReal)]);
  if (!blocked) return cancel.signal.aborted ? run.engine.plan(request) : real;
  cancel.abort();
  return blocked;
}
async function planWithQuick(run, request) {
  const { engine, root } = run;
  const outlook = lazy(() => outlookOf(run, request));
  const looksFirst = !engine.waitsForLock && root.mentions(/helm_release/) && root.count(/^\s*resource\s/gm) >= SLOW_TO_START;
  const known = looksFirst ? await outlook().catch(() => void 0) : void 0;
  if (!known?.isLikelyBlocked) return race(run, request, outlook);
  const quick = planQuickly(run, request);
  readAhead(run);
  return await quick ?? engine.plan(request);
}

// src/run/plan-whole.ts
async function withoutRepeats(run, plan2, state, frozen = []) {
  const { root, engine, recorder } = run;
  if (!plan2.changes.some(({ address }) => state.applied.has(address)) || !root.fitsShadow) return plan2;
  const fresh = blocksToFreeze(await root.resources(), plan2.changes, state).filter(
    ({ address }) => !addressesOf(frozen).includes(address)
  );
  if (fresh.length === 0) return plan2;
  recorder.debug(`Left as this run applied them, though they differ in every plan: ${inline(addressesOf(fresh))}`);
  const all = [...frozen, ...fresh];
  const freezing = overriding(
    "once",
    all.map((block) => ({ ...block, body: "lifecycle { ignore_changes = all }" }))
  );
  const next = await engine.plan({ ...plan2.request, files: new Map([...plan2.request.files ?? [], ...freezing]) });
  return next.errors.length === plan2.errors.length ? withoutRepeats(run, next, state, all) : plan2;
}
async function planWhole(run, state, mayBeQuick) {
  const { settings, engine, root } = run;
  const request = { mode: "normal", targets: settings.targets, replace: toReplace(state) };
  const races = mayBeQuick && settings.refresh && root.mentions(/kubernetes_manifest/);
  root.latest = await (races ? planWithQuick(run, request) : engine.plan(request));
  const plan2 = await withoutRepeats(run, root.latest, state);
  root.latest = plan2;
  await passOnWarnings(run, plan2, plan2.diagnostics);
  return plan2;
}

// src/run/resend.ts
async function resend(run, whole, addresses, state) {
  const { engine, root, recorder } = run;
  const [resources, values] = await Promise.all([root.resources(), whole.values()]);
  const switches = addresses.flatMap((address) => {
    const { location } = metaOf(resources, address);
    return location ? [{ address, location, body: `wait = ${!values.planned.get(address)?.before?.wait}` }] : [];
  });
  const request = { mode: "normal", targets: addresses, files: overriding("resend", switches) };
  const plan2 = await withoutRepeats(run, await engine.plan(request), state);
  if (plan2.errors.length > 0 || !resendsOnly(addresses, plan2.changes, await plan2.values(), values))
    throw new RunError({
      reason: "apply-failed",
      message: `The failed update of ${inline(addresses)} cannot be tried again.`
    });
  recorder.note(
    `State holds the failed update of ${inline(addresses)} as done. Switching "wait" and back sends it again.`
  );
  await applyPlan(run, { role: "part", plan: plan2, changes: [] }, { mayFail: true }, state);
  recorder.state = advance(state, { type: "resent", addresses });
  return recorder.state;
}

// src/phases/drift.ts
import { isDeepStrictEqual as isDeepStrictEqual4 } from "node:util";
var isTree3 = (value) => typeof value === "object" && value !== null;
var isEmpty = (value) => value === void 0 || value === null || value === "" || isTree3(value) && Object.keys(value).length === 0;
var differ = (a, b) => !(isEmpty(a) && isEmpty(b)) && !isDeepStrictEqual4(a, b);
function isReverted(was, found2, planned, unknown2) {
  if (unknown2 === true || !differ(was, found2)) return false;
  if (!isTree3(was) || !isTree3(found2) || !isTree3(planned)) return differ(found2, planned);
  return Object.keys({ ...was, ...found2 }).some(
    (key) => isReverted(valueAt(was, key), valueAt(found2, key), valueAt(planned, key), valueAt(unknown2, key))
  );
}
function relevantDrift(drift, changes, values) {
  const changing = new Set(changes.map(({ address }) => address));
  const bears = ({ address, before, after, unknown: unknown2 }) => {
    const was = values.unrefreshed.get(address);
    const read2 = (values.relevant.get(address) ?? []).filter((path13) => path13.length > 0);
    return changing.has(address) && after !== void 0 && isReverted(was, before, after, unknown2) || read2.some((path13) => differ(valueAt(was, ...path13), valueAt(before, ...path13)));
  };
  return drift.filter(({ address, action }) => {
    const planned = values.planned.get(address);
    return action === "delete" ? changing.has(address) : action === "update" && planned && bears(planned);
  }).map(({ address, action }) => ({ address, action }));
}

// src/preview/rounds.ts
import { isDeepStrictEqual as isDeepStrictEqual5 } from "node:util";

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
  const found2 = objects.filter(
    ({ address, object: object2 }) => type ? object2.kind === type.kind && object2.group === type.group : suspects.has(address)
  );
  return found2.length > 0 ? found2.map(({ address, object: object2 }) => ({ ...blocker, addresses: [address], type: object2, object: object2 })) : [blocker];
}
function attribute(blockers, evidence) {
  const { resources, planValues } = evidence;
  const named = blockers.flatMap(({ cause, addresses }) => cause === "stale" ? [] : addresses);
  const planned = new Set([...planValues.planned.keys()].map(blockOf));
  const unplanned = [...resources.blocks].filter(([block]) => !planned.has(block) && !isData(block));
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

// src/run/analyze.ts
var MOST_EVALUATED = 50;
async function withKinds(run, blockers) {
  const isVague = (blocker) => hasCause("kind", "field")(blocker) && !(blocker.type && blocker.diagnostic.address);
  const addresses = blockers.filter(isVague).flatMap((blocker) => blocker.addresses).filter((address) => typeOf(address) === "kubernetes_manifest").slice(0, MOST_EVALUATED);
  if (addresses.length === 0) return [...blockers];
  const found2 = await manifestTypes(run, addresses);
  const types = new Map(addresses.map((address, index) => [address, found2[index]]));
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
var isMistyped = (error) => error.address !== void 0 && isSchemaError(error);
async function errorsOf(run, plan2) {
  const { root, engine } = run;
  const { blockers: reported, incurable } = triage(plan2.diagnostics, "plan");
  const [resources, planValues, state, configuration] = await Promise.all([
    root.resources(),
    plan2.values(),
    reported.some(hasCause("stale")) ? engine.state() : [],
    root.configuration()
  ]);
  const mistyped = incurable.filter(isMistyped).map((diagnostic) => ({ cause: "field", fields: [], addresses: [diagnostic.address ?? ""], diagnostic }));
  return {
    blockers: await withKinds(run, attribute(reported, { resources, planValues, state, configuration })),
    mistyped: await withKinds(run, mistyped),
    incurable: incurable.filter((error) => !isMistyped(error))
  };
}
function needsCharts({ settings, root }, plan2, state, { graph }) {
  const { blockers, incurable } = triage(plan2.diagnostics, "plan");
  const previews = settings.preview && !state.preview && root.mentions(/kubernetes_manifest/);
  if (previews || incurable.length > 0 || blockers.some(hasCause("field"))) return true;
  const lacking = [...blockers, ...state.applyBlockers].filter((each2) => !hasCause("keys", "provider", "token")(each2));
  const linked = graph.upstream(lacking.flatMap(({ addresses }) => addresses.map(blockOf)));
  const releases = addressesOf(plan2.changes).filter(isRelease);
  const hasChoice = releases.length > 1 && releases.some((address) => !linked.has(blockOf(address)));
  const hasNeighbours = plan2.changes.some(({ address, action }) => action === "create" && mayBeNeighbour(address));
  return lacking.length > 0 && (hasChoice || hasNeighbours);
}
async function resourcesOf(run, plan2, state) {
  const { root, charts } = run;
  const releases = plan2.changes.filter((change) => isRelease(change.address) && altersValues(change));
  const reading = async () => {
    if (releases.length === 0) return NO_CHARTS;
    const [values, resources2] = await Promise.all([plan2.values(), root.resources()]);
    const [planned, installed] = await Promise.all([
      charts.planned(values, needsCharts(run, plan2, state, resources2) ? addressesOf(releases) : []),
      charts.installed(values, addressesOf(releases))
    ]);
    return { planned, installed };
  };
  preloadClient(root);
  const [resources, planValues, read2] = await Promise.all([root.resources(), plan2.values(), reading()]);
  return { resources, planValues, charts: read2, servers: await serversOf(run, resources) };
}
function analysisWith({ settings }, plan2, state, known, blockers) {
  const { targets, allowEarlyDestroy } = settings;
  const history = { attempted: attemptedIn(state), installed: state.installed, previewed: state.preview?.changes };
  return analysisOf({ ...known, ...history, blockers, changes: plan2.changes, targets, allowEarlyDestroy });
}
async function analyzeFailed(run, plan2, state) {
  const failure = async (errors2) => {
    const context = { binary: run.engine.identity.name, values: await plan2.values().catch(() => void 0) };
    return new RunError(explainErrors("plan-failed", errors2, context));
  };
  const { incurable } = triage(plan2.diagnostics, "plan");
  if (!incurable.every(isMistyped)) throw await failure(incurable);
  const [known, { blockers, mistyped }] = await Promise.all([resourcesOf(run, plan2, state), errorsOf(run, plan2)]);
  const analysis = analysisWith(run, plan2, state, known, [...blockers, ...mistyped, ...state.applyBlockers]);
  const lasting = undeclared(analysis).filter((blocker) => mistyped.includes(blocker));
  const errors = [...lasting, ...unexplained(analysis, state.applied)].map(
    (blocker) => placedDiagnostic(blocker, known.resources)
  );
  if (errors.length > 0) throw await failure(errors);
  return analysis;
}
async function analyzePlan(run, plan2, state) {
  if (plan2.errors.length > 0) return analyzeFailed(run, plan2, state);
  const gone = addressesOf(plan2.drift.filter(({ address, action }) => action === "delete" && isRelease(address)));
  if (gone.length === 0 || plan2.changes.every(({ address }) => gone.includes(address))) return void 0;
  const [resources, planValues] = await Promise.all([run.root.resources(), plan2.values()]);
  const known = { resources, planValues, charts: NO_CHARTS, servers: /* @__PURE__ */ new Map() };
  const blockers = falselyGone(analysisWith(run, plan2, state, known, []), gone);
  return blockers.length > 0 ? analysisWith(run, plan2, state, known, blockers) : void 0;
}

// src/preview/crd.ts
var Crd = looseObject({
  metadata: looseObject({ name: string() }),
  spec: looseObject({
    group: string(),
    scope: string(),
    names: looseObject({ kind: string(), plural: string() }),
    versions: array(looseObject({ name: string(), served: optional(boolean(), true) }))
  })
});
var crdFrom = (value) => is(Crd, value) ? parse(Crd, value) : void 0;
var resourcesOf2 = ({ spec: { group, scope, names, versions } }) => versions.filter(({ served }) => served).map(({ name }) => ({
  group,
  version: name,
  kind: names.kind,
  plural: names.plural,
  namespaced: scope === "Namespaced"
}));

// src/preview/deliveries.ts
function fromStream(address, objects, exact, ifMissing) {
  return objects.flatMap((object2) => {
    const kind = kindOfCrd(object2);
    return kind ? [{ ...kind, address, exact, ifMissing, size: object2.text.length, crd: lazy(() => crdFrom(object2.body())) }] : [];
  });
}
function deliveredBy(contents, change, parse2) {
  const { address } = change;
  const chart = contents.charts.planned.get(address);
  if (chart)
    return [
      ...fromStream(address, chart.objects, chart.exact, false),
      ...fromStream(address, creates(change) ? chart.crds : [], chart.exact, true)
    ];
  const { after, unknown: unknown2 } = contents.planValues.planned.get(address) ?? {};
  if (!isCrd(managedObject(address, after))) return [];
  const body = textAt(after, "yaml_body");
  if (body) return fromStream(address, parse2(body).slice(0, 1), true, false);
  const exact = !hasUnknown(valueAt(unknown2, "manifest", "spec"));
  return declaredKinds(contents, address).map((kind) => ({
    ...kind,
    address,
    exact,
    ifMissing: false,
    size: 0,
    crd: lazy(() => crdFrom(after?.manifest))
  }));
}
var deliveriesOf = (contents, changes, parse2) => changes.filter((change) => altersValues(change) && change.action !== "delete").flatMap((change) => deliveredBy(contents, change, parse2));

// src/preview/redirect.ts
var INERT_EXEC = ["exec {", '  api_version = "client.authentication.k8s.io/v1beta1"', '  command     = "none"', "}"];
var directoryOf = (configuration, { prefix }) => configuration.modules.get(prefix)?.directory ?? ".";
function canRedirect(configuration, provider) {
  const calls = [...configuration.modules.values()].filter(
    ({ directory }) => directory === directoryOf(configuration, provider)
  );
  return calls.length === 1 && !provider.block?.attributes.has("for_each");
}
function overrideOf(configuration, provider, url) {
  const { block } = provider;
  const alias = block?.attributes.get("alias")?.constant();
  const lines = [
    ...typeof alias === "string" ? [`alias = ${quoteHcl(alias)}`] : [],
    `host = ${quoteHcl(url)}`,
    ...[...block?.attributes.keys() ?? []].filter((name) => name !== "host" && ACCESS_ARGUMENTS.includes(name)).map((name) => `${name} = null`),
    ...block?.blocks.some(({ type, labels }) => (labels[0] ?? type) === "exec") ? INERT_EXEC : []
  ];
  return `provider ${quoteHcl(localNameOf(configuration, provider))} {
${lines.map((line) => `  ${line}
`).join("")}}
`;
}
function redirects(configuration, urls) {
  const byDirectory = groupBy(urls, ({ provider }) => directoryOf(configuration, provider));
  return new Map(
    [...byDirectory].map(([directory, own]) => [
      overrideFile(directory, "preview"),
      own.map(({ provider, url }) => overrideOf(configuration, provider, url)).join("\n")
    ])
  );
}

// src/preview/stand-ins.ts
var USUAL_VERSIONS = ["v1", "v2", "v1beta1", "v1beta2", "v1alpha1", "v1alpha2"];
var STANDARD_KEYS = ["apiVersion", "kind", "metadata"];
var LIKELY_CLUSTER_SCOPED = /^(Cluster|Namespace$|CustomResourceDefinition$)|(Class|Configuration)$/;
function writtenUsage(configuration, address) {
  const fields = typeOf(address) === "kubernetes_manifest" ? configuration.block(address)?.attributes.get("manifest")?.fields() : void 0;
  const [apiVersion, kind] = ["apiVersion", "kind"].map((name) => fields?.get(name)?.constant());
  if (!fields || typeof apiVersion !== "string" || typeof kind !== "string") return [];
  const keys = [...fields.keys()].filter((key) => /^\w+$/.test(key));
  return [
    { address, type: parseGvk(apiVersion, kind), keys, namespaced: fields.get("metadata")?.fields()?.has("namespace") }
  ];
}
function scopeLesson({ address, summary: summary2, detail }) {
  const [, apiVersion, kind, rule] = /type '\/?(\S*), Kind=(\w+)' (require|cannot have) a namespace/.exec(`${summary2} ${detail}`) ?? [];
  return address && apiVersion && kind ? [{ address, type: parseGvk(apiVersion, kind), keys: [], namespaced: rule !== "require" }] : [];
}
function standIn({ group, kind }, usages, known) {
  const keys = unique(usages.flatMap((usage) => usage.keys)).filter((key) => !STANDARD_KEYS.includes(key));
  const open = (keys.length > 0 ? keys : ["spec"]).map((key) => [key, { "x-kubernetes-preserve-unknown-fields": true }]);
  const properties = {
    apiVersion: { type: "string" },
    kind: { type: "string" },
    metadata: { type: "object" },
    ...Object.fromEntries(open)
  };
  const versions = unique(usages.flatMap(({ type }) => type.version ?? USUAL_VERSIONS));
  const plural2 = known?.plural ?? `${kind.toLowerCase()}s`;
  const namespaced = known?.namespaced ?? usages.findLast((usage) => usage.namespaced !== void 0)?.namespaced ?? !LIKELY_CLUSTER_SCOPED.test(kind);
  return {
    metadata: { name: `${plural2}.${group}` },
    spec: {
      group,
      scope: namespaced ? "Namespaced" : "Cluster",
      names: { kind, plural: plural2 },
      versions: versions.map((name) => ({
        name,
        served: true,
        schema: { openAPIV3Schema: { type: "object", properties } }
      }))
    }
  };
}

// src/preview/schemas.ts
var SMALL = 1e5;
function schemaFor(type, usages, outlook) {
  const { group, kind } = type;
  const { served = [], mayChange } = outlook;
  const live = served.find((each2) => sameKind(each2, type));
  const offered = outlook.deliveries.filter((each2) => sameKind(each2, type) && !(each2.ifMissing && live));
  const [delivery] = offered;
  const crd = delivery && (usages.length > 0 || delivery.size < SMALL) ? delivery.crd() : void 0;
  const misfits = usages.filter(({ misfit }) => misfit);
  const lacksVersion = (among) => usages.some((usage) => !serves(among, usage.type));
  if (crd && delivery) {
    const exact = delivery.exact && offered.length === 1;
    if (exact || misfits.length === 0 && !lacksVersion(resourcesOf2(crd)))
      return { group, kind, crd, from: delivery.address, exact };
  } else if (usages.length === 0 || live && !lacksVersion(served) && !misfits.some(mayChange)) return void 0;
  if (misspelling(type, [...served, ...outlook.deliveries]) || outlook.served && isBuiltIn(type)) return void 0;
  const open = live && !delivery && misfits.length === 0 ? usages.filter((usage) => !serves(served, usage.type)) : usages;
  return { group, kind, crd: standIn(type, open, live ?? (delivery && { plural: delivery.plural })), exact: false };
}
function schemasOf(outlook) {
  const keyOf = ({ group, kind }) => `${group}/${kind}`;
  const used = groupBy(outlook.usages, ({ type }) => keyOf(type));
  const types = new Map(
    [...outlook.deliveries, ...outlook.usages.map(({ type }) => type)].map((type) => [keyOf(type), type])
  );
  return [...types].flatMap(([key, type]) => schemaFor(type, used.get(key) ?? [], outlook) ?? []);
}

// src/preview/unsettled.ts
var MOST_TARGETS = 100;
function topOf(block) {
  const [call] = parseAddress(block).modules;
  return call ? `module.${call.name}` : block;
}
function unsettledTargets(analysis, overlaid) {
  const { resources, planValues, deferred, changes } = analysis;
  const managed = [...planValues.stored.values()].filter(({ address }) => !isData(address));
  const stored = groupBy(managed, ({ address }) => blockOf(address));
  const isSettled = (block) => stored.get(block)?.every(({ address, values }) => {
    const object2 = managedObject(address, values);
    return planValues.planned.has(address) && !overlaid.some((kind) => object2 && sameKind(kind, object2));
  }) ?? isData(block);
  const behind = [...resources.graph.downstream(deferred.keys())];
  const forOutputs = resources.graph.upstream(behind.filter((node2) => node2.startsWith("output.")));
  const targets = unique(
    [
      ...addressesOf(changes).map(blockOf),
      ...deferred.keys(),
      ...[...behind, ...forOutputs].filter((node2) => resources.blocks.has(node2)),
      ...[...resources.blocks.keys(), ...stored.keys()].filter((block) => !isSettled(block))
    ].map(topOf)
  );
  const spared = managed.filter(({ address }) => !targets.includes(topOf(blockOf(address))));
  return targets.length <= MOST_TARGETS && spared.length > managed.length / 2 ? targets : void 0;
}
var withSettled = (part, blocked) => ({
  ...part,
  values: lazy(async () => {
    const [own, rest] = await Promise.all([part.values(), blocked.values()]);
    const changing = new Set(addressesOf(blocked.changes));
    const settled = [...rest.planned].filter(([address]) => !changing.has(address));
    return { ...own, planned: new Map([...settled, ...own.planned]), stored: new Map([...rest.stored, ...own.stored]) };
  })
});

// src/preview/rounds.ts
var MOST_ROUNDS = 12;
var providerIdOf = ({ resources }, address) => metaOf(resources, address).provider.id;
var holdsObjects = (analysis, address) => [...analysis.planValues.stored.keys()].some(
  (stored) => !isData(stored) && providerIdOf(analysis, stored) === providerIdOf(analysis, address)
);
async function viewsOf(run, analysis) {
  const configuration = await run.root.configuration();
  const manifests = [...analysis.deferred.keys()].filter((block) => typeOf(block) === "kubernetes_manifest");
  const views = uniqueBy(manifests, (address) => providerIdOf(analysis, address)).map(
    async (address) => {
      const provider = providerById(configuration, providerIdOf(analysis, address));
      if (!provider || !canRedirect(configuration, provider)) return [];
      if (!hasPendingProviderConfig(analysis, address))
        return [{ provider, address, client: await run.clusters.clientFor(address), schemas: [] }];
      return !holdsObjects(analysis, address) || replacesCluster(analysis, [address]) ? [{ provider, address, schemas: [] }] : [];
    }
  );
  return (await Promise.all(views)).flat();
}
function usagesIn(blockers) {
  return blockers.flatMap((blocker) => {
    if (blocker.cause !== "kind" && blocker.cause !== "field" || !blocker.type) return [];
    const { type } = blocker;
    const keys = blocker.cause === "field" ? blocker.fields.filter((path13) => /^\w+$/.test(path13)) : [];
    return blocker.addresses.map((address) => ({ address, type, keys, misfit: blocker.cause === "field" || void 0 }));
  });
}
async function outlookOf2(run, analysis, view, known) {
  const usages = known.usages.filter(({ address }) => providerIdOf(analysis, address) === view.provider.id);
  const deliveries = known.deliveries.filter(({ address }) => onSameCluster(analysis, address, view.address));
  const types = [...deliveries, ...usages.map(({ type }) => type)];
  const served = view.client && await askCluster(run, view.address, "its plan against the CRDs to come", (client) => discover(client, types));
  if (view.client && !served) return void 0;
  const mayChange = ({ address }) => analysis.changes.some((change) => altersValues(change) && mayRewriteCrds(analysis, change.address)) || changedAncestors(analysis, [blockOf(address)]).some(
    (change) => !analysis.charts.planned.get(change.address)?.exact && mayInstall(analysis, change.address)
  );
  return { ...view, served, schemas: schemasOf({ served, deliveries, usages, mayChange }) };
}
async function chartsAfter(run, { plan: plan2, charts, views, errors }) {
  const isOpen = errors.blockers.length > 0 || views.some(({ schemas }) => schemas.some(({ from }) => !from));
  const unread = addressesOf(
    plan2.changes.filter(
      (change) => isRelease(change.address) && altersValues(change) && !charts.planned.has(change.address)
    )
  );
  if (!isOpen || unread.length === 0) return charts;
  return {
    ...charts,
    planned: new Map([...charts.planned, ...await run.charts.planned(await plan2.values(), unread)])
  };
}
async function learn(run, { analysis }, round) {
  const { plan: plan2, errors } = round;
  const [planValues, charts, { objectsIn }] = await Promise.all([
    plan2.values(),
    chartsAfter(run, round),
    import("./documents-SPJP456Y.js")
  ]);
  const planned = [...planValues.planned.values()].flatMap(({ address, after }) => {
    const type = typeOf(address) === "kubernetes_manifest" && managedObject(address, after);
    return type ? [
      {
        address,
        type: { group: type.group, kind: type.kind, version: type.version },
        keys: Object.keys(after?.manifest ?? {})
      }
    ] : [];
  });
  const usages = [
    ...round.usages,
    ...planned,
    ...usagesIn([...errors.blockers, ...errors.mistyped]),
    ...errors.incurable.flatMap(scopeLesson)
  ];
  const read2 = new Set(addressesOf(round.deliveries));
  const deliveries = [
    ...round.deliveries,
    ...deliveriesOf(
      { planValues, charts },
      plan2.changes.filter(({ address }) => !read2.has(address)),
      objectsIn
    )
  ];
  const views = await Promise.all(round.views.map((view) => outlookOf2(run, analysis, view, { usages, deliveries })));
  return { ...round, charts, usages, deliveries, views: views.filter((view) => view !== void 0) };
}
async function planAgainst(run, overlay, { plan: plan2, analysis, refresh }, views) {
  const { root, engine } = run;
  const { request } = plan2;
  const urls = views.map(({ provider, client, schemas }) => ({
    provider,
    url: overlay.serve(
      client,
      schemas.map(({ crd }) => crd)
    )
  }));
  const files = new Map([...request.files ?? [], ...redirects(await root.configuration(), urls)]);
  const env = root.env.KUBE_HOST && (lockedMajorVersion(root.providers, "kubernetes") ?? 3) < 3 ? { KUBE_HOST: urls[0]?.url } : void 0;
  const whole = { ...request, refresh: refresh ? void 0 : false, lookahead: true, files, env };
  const overlaid = views.flatMap(({ schemas }) => schemas);
  const targets = refresh || request.targets.length > 0 ? void 0 : unsettledTargets(analysis, overlaid);
  const part = targets && await engine.plan({ ...whole, targets });
  return part && !excludedMoves(part.errors) ? withSettled(part, plan2) : engine.plan(whole);
}
var schemasIn = (views) => views.map(({ schemas }) => schemas.map(({ crd }) => crd));
var standInsOf = (views) => new Set(views.flatMap(({ schemas }) => schemas.filter(({ from }) => !from).map(({ crd }) => crd.metadata.name)));
async function planInRounds(run, overlay, start) {
  const { plan: plan2, analysis } = start;
  const configuration = await run.root.configuration();
  const usages = [...analysis.deferred.keys()].flatMap((block) => writtenUsage(configuration, block));
  const errors = { blockers: [...analysis.blockers], mistyped: [], incurable: [] };
  let round = {
    plan: plan2,
    errors,
    charts: analysis.charts,
    views: await viewsOf(run, analysis),
    usages,
    deliveries: []
  };
  for (let count = 1; count <= MOST_ROUNDS; count++) {
    const next = await learn(run, start, round);
    const isNews = !isDeepStrictEqual5(schemasIn(next.views), schemasIn(round.views)) || count === 1 && next.views.some(({ client }) => !client);
    const mayGain = round.plan.errors.length > 0 || standInsOf(next.views).size < standInsOf(round.views).size;
    if (next.views.length === 0 || !isNews || !mayGain)
      return { ...next, views: count === 1 ? next.views : round.views };
    run.recorder.debug(
      `Preview, round ${count}: ${next.views.flatMap(({ schemas }) => schemas.map(({ kind, from }) => `${kind} from ${from ?? "a stand-in"}`)).join(", ")}`
    );
    const previewed = await planAgainst(run, overlay, start, next.views);
    if (previewed.errors.length === 0) previewed.diff().catch(() => {
    });
    round = { ...next, plan: previewed, errors: await errorsOf(run, previewed) };
  }
  return round;
}

// src/preview/seen.ts
var viewOf = ({ views, analysis }, address) => views.find(({ provider }) => provider.id === providerIdOf(analysis, address));
var schemaOf = (seen, address, type) => type && viewOf(seen, address)?.schemas.find((schema) => sameKind(schema, type));
var isBelieved = (seen, address) => !hasPendingProviderConfig(seen.analysis, address) || viewOf(seen, address) !== void 0 || !holdsObjects(seen.analysis, address);

// src/preview/doubt.ts
var OF_THE_ENGINE = /^((Resource|Module output value) p(re|ost)condition failed|Instance cannot be destroyed|Invalid (value for (input )?variable|index|function argument|operand|template interpolation value)|Error in function call|Unsupported attribute|Incorrect attribute value type|Duplicate object key|Attempt to (get attribute from|index) null value|Output refers to sensitive values)/;
var OF_ITS_OWN_VALUES = /postcondition|cannot be destroyed/;
var PURE_DATA = /_documents?$|^template_/;
function placesOf(configuration, { address, location }) {
  return address ? [blockOf(address)] : location ? configuration.blocksAt(location).map(([place]) => place) : [];
}
var changeableData = ({ blocks }) => [...blocks.keys()].filter((block) => isData(block) && !PURE_DATA.test(typeOf(block)));
function isCertain(error, configuration, resources, unsure) {
  if (!OF_THE_ENGINE.test(error.summary)) return false;
  const places = placesOf(configuration, error);
  const sources = OF_ITS_OWN_VALUES.test(error.summary) ? unsure : unsure.filter((block) => !places.includes(block));
  const influenced = [...resources.flow.influenced(sources)];
  if (places.length === 0) return !influenced.some((node2) => /(^|\.)(local|output)\./.test(node2));
  return !influenced.some((node2) => places.some((place) => node2 === place || node2.startsWith(`${place}.`)));
}
function certainErrors(seen) {
  const { analysis, errors, configuration } = seen;
  const { resources } = analysis;
  const misfits = [...errors.blockers.filter(hasCause("field")), ...errors.mistyped].filter((blocker) => {
    const [address = ""] = blocker.addresses;
    const [view, type] = [viewOf(seen, address), gvkOf(blocker)];
    if (!view || !type || analysis.planValues.planned.has(address)) return false;
    return schemaOf(seen, address, type)?.exact ?? (view.served !== void 0 && serves(view.served, type));
  });
  const changing = [...resources.blocks.keys()].filter(
    (block) => hasPendingProviderConfig(analysis, block) && holdsObjects(analysis, block)
  );
  const guessed = seen.usages.filter(({ address, type }) => schemaOf(seen, address, type)?.exact === false).map(({ address }) => blockOf(address));
  const unsure = unique([...changeableData(resources), ...guessed, ...changing]);
  return [
    ...misfits.map((blocker) => placedDiagnostic(blocker, resources)),
    ...errors.incurable.filter((error) => isCertain(error, configuration, resources, unsure))
  ];
}

// src/preview/conclude.ts
var uncheckedIn = (seen) => [...seen.values.planned.values()].filter(
  ({ address, after }) => typeOf(address) === "kubernetes_manifest" && schemaOf(seen, address, managedObject(address, after))?.exact === false
).map(({ address }) => address);
function missingKinds(seen) {
  const lacking = seen.usages.filter(({ address, type }) => {
    const view = viewOf(seen, address);
    return view && type.version && (view.served ? !serves(view.served, type) : !isBuiltIn(type));
  });
  const named = (address, type) => seen.analysis.blockers.some(
    (blocker) => blocker.cause === "kind" && blocker.type && sameKind(blocker.type, type) && blocker.addresses.map(blockOf).includes(blockOf(address))
  );
  const diagnostic = { severity: "error", summary: "The cluster does not serve this kind yet", detail: "" };
  const blockers = lacking.filter(({ address, type }) => !named(address, type)).map(({ address, type }) => ({ cause: "kind", type, addresses: [blockOf(address)], diagnostic }));
  return uniqueBy(blockers, (blocker) => lackKey(blocker) + blocker.addresses.join());
}
function unseenIn(seen, missing) {
  const { analysis, errors, configuration } = seen;
  const { resources } = analysis;
  const left = analysisOf({ ...analysis, blockers: [...errors.blockers, ...errors.mistyped] });
  const isUnseen = (block) => {
    const { own = [], upstream = [] } = left.deferred.get(block) ?? {};
    return own.length + upstream.length > 0 || left.deferred.has(block) && !isBelieved(seen, block);
  };
  const needed = missing.filter(({ addresses }) => addresses.some(isUnseen));
  const blocked = describeDeferred(analysisOf({ ...left, blockers: [...left.blockers, ...needed] })).filter(
    ({ address }) => isUnseen(address)
  );
  const failed = errors.incurable.flatMap((error) => {
    const places = placesOf(configuration, error);
    const reason = `could not be previewed: ${withoutValues(error.summary)}`;
    const reached = [...places, ...resources.graph.downstream(places)].filter(
      (node2) => resources.blocks.has(node2) && !isData(node2)
    );
    return (reached.length > 0 ? reached : [...analysis.deferred.keys()]).map((address) => ({ address, reason }));
  });
  return uniqueBy([...blocked, ...failed], ({ address }) => address);
}
function forecastOf(seen) {
  const { analysis, plan: plan2, values, charts, deliveries } = seen;
  const { resources } = analysis;
  const missing = missingKinds(seen);
  const unseen = unseenIn(seen, missing);
  const changes = [
    ...plan2.changes.filter(({ address, action }) => action === "delete" || isBelieved(seen, address)),
    ...unseen.length > 0 ? believedChanges(analysis).filter(
      ({ address }) => !values.planned.has(address) && !addressesOf(plan2.changes).includes(address)
    ) : []
  ];
  const inUse = /* @__PURE__ */ new Set([...addressesOf(changes).map(blockOf), ...addressesOf(unseen)]);
  const blockers = [
    ...analysis.blockers,
    ...missing.filter(({ addresses }) => addresses.some((block) => inUse.has(block)))
  ];
  const undeclared2 = blockers.filter(hasCause("kind", "field")).filter(({ type }) => type && !deliveries.some((delivery) => sameKind(delivery, type)));
  const unchecked = uncheckedIn(seen);
  const guessed = unique(unchecked.map(blockOf));
  const shown = changeableData(resources).filter(
    (block) => viewOf(seen, block) && (!viewOf(seen, block)?.client || /^kubernetes_resources?$/.test(typeOf(block)))
  );
  const readsObject = (block) => /\.object\b/.test(seen.configuration.block(block)?.text ?? "") || !resources.blocks.has(block);
  const readers = [...resources.flow.influenced(guessed)].filter((node2) => !guessed.includes(node2) && readsObject(node2));
  return {
    plan: plan2,
    changes,
    unseen,
    unchecked: new Set(unchecked),
    altered: resources.flow.influenced([...shown, ...readers]),
    blockers,
    undeclared: undeclared2,
    charts
  };
}

// src/preview/overlay.ts
import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import { buffer } from "node:stream/consumers";

// src/preview/overlay-api.ts
var CRD_RESOURCE = {
  group: "apiextensions.k8s.io",
  version: "v1",
  kind: "CustomResourceDefinition",
  plural: "customresourcedefinitions",
  namespaced: false
};
var listAt2 = (value, name) => {
  const list2 = valueAt(value, name);
  return Array.isArray(list2) ? list2 : [];
};
var resourcesWith = (crds) => [CRD_RESOURCE, ...crds.flatMap(resourcesOf2)];
function groupList(live, resources) {
  const groups = new Map(listAt2(live, "groups").map((group) => [textAt(group, "name"), group]));
  for (const name of unique(resources.map(({ group }) => group)).filter(Boolean)) {
    const added = resources.filter(({ group }) => group === name).map((each2) => ({ groupVersion: apiVersionOf(each2), version: each2.version }));
    const versions = uniqueBy(
      [...listAt2(groups.get(name), "versions"), ...added],
      (each2) => textAt(each2, "version") ?? ""
    );
    groups.set(name, { name, versions, preferredVersion: versions[0] });
  }
  return { kind: "APIGroupList", apiVersion: "v1", groups: [...groups.values()] };
}
function resourceList(live, groupVersion, own) {
  const added = own.map(({ plural: plural2, kind, namespaced }) => ({
    name: plural2,
    singularName: kind.toLowerCase(),
    kind,
    namespaced,
    verbs: ["get", "list"]
  }));
  const resources = uniqueBy([...listAt2(live, "resources"), ...added], (each2) => textAt(each2, "name") ?? "");
  return { kind: "APIResourceList", apiVersion: "v1", groupVersion, resources };
}
function laidOver(crd, live) {
  const versions = uniqueBy(
    [...crd.spec.versions.filter(({ served }) => served), ...live?.spec.versions ?? []],
    ({ name }) => name
  );
  return {
    apiVersion: apiVersionOf(CRD_RESOURCE),
    kind: CRD_RESOURCE.kind,
    metadata: { name: crd.metadata.name },
    spec: { ...crd.spec, versions }
  };
}
function crdList(live, crds) {
  const items = new Map(listAt2(live, "items").map((item) => [textAt(item, "metadata", "name"), item]));
  for (const crd of crds) items.set(crd.metadata.name, laidOver(crd, crdFrom(items.get(crd.metadata.name))));
  return {
    kind: "CustomResourceDefinitionList",
    apiVersion: apiVersionOf(CRD_RESOURCE),
    metadata: {},
    items: [...items.values()]
  };
}
var TEXT = { type: "string" };
var TEXTS = { type: "object", additionalProperties: TEXT };
var OWNER = {
  apiVersion: TEXT,
  kind: TEXT,
  name: TEXT,
  uid: TEXT,
  controller: { type: "boolean" },
  blockOwnerDeletion: { type: "boolean" }
};
var METADATA = {
  name: TEXT,
  generateName: TEXT,
  namespace: TEXT,
  labels: TEXTS,
  annotations: TEXTS,
  finalizers: { type: "array", items: TEXT },
  ownerReferences: { type: "array", items: { type: "object", properties: OWNER } },
  ...Object.fromEntries(["creationTimestamp", "resourceVersion", "uid"].map((name) => [name, TEXT]))
};
var WITHOUT_CLUSTER = {
  "/api": { kind: "APIVersions", versions: ["v1"] },
  "/openapi/v2": {
    swagger: "2.0",
    info: { title: "Kubernetes", version: "v1" },
    paths: {},
    definitions: { "io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta": { type: "object", properties: METADATA } }
  }
};

// src/preview/overlay.ts
var JSON_TYPE = "application/json";
var ok = (value) => ({ status: 200, contentType: JSON_TYPE, body: JSON.stringify(value) });
var refusal = (status, reason, message) => ({
  ...ok({ kind: "Status", apiVersion: "v1", status: "Failure", reason, message, code: status }),
  status
});
var NOT_FOUND = refusal(404, "NotFound", "the server could not find the requested resource");
var liveJson = memoize((client) => memoize((path13) => client.get(path13)));
function viewOf2(client, crds) {
  const resources = resourcesWith(crds);
  const live = (path13) => client && liveJson(client)(path13);
  const definitions = lazy(async () => ok(crdList(await live(CRDS), crds)));
  return async (path13, query, accept) => {
    if (path13 === "/apis") return ok(groupList(await live(path13), resources));
    if (path13 === CRDS) return definitions();
    const groupVersion = /^\/api\/(v1)$|^\/apis\/([^/]+\/[^/]+)$/.exec(path13)?.slice(1).join("");
    const own = resources.filter((resource) => apiVersionOf(resource) === groupVersion);
    if (groupVersion && (own.length > 0 || !client)) return ok(resourceList(await live(path13), groupVersion, own));
    if (!client) return path13 in WITHOUT_CLUSTER ? ok(WITHOUT_CLUSTER[path13]) : NOT_FOUND;
    return client.fetch(path13 + query, path13 === "/api" ? JSON_TYPE : accept);
  };
}
var Overlay = class _Overlay {
  secret = randomBytes(24).toString("hex");
  #views = [];
  #server = http.createServer((request, response) => {
    void this.#answer(request).catch(
      (error) => refusal(502, "InternalError", `the preview asked the cluster, and ${messageOf(error)}`)
    ).then(
      ({ status, contentType, body }) => response.writeHead(status, contentType ? { "content-type": contentType } : {}).end(body)
    );
  });
  static async start() {
    const overlay = new _Overlay();
    await once(overlay.#server.listen(0, "127.0.0.1"), "listening");
    return overlay;
  }
  /** The URL at which a cluster has these CRDs. With no client, they are all that it has. */
  serve(client, crds) {
    const index = this.#views.push(viewOf2(client, crds)) - 1;
    return `http://127.0.0.1:${this.#server.address().port}/${this.secret}/${index}`;
  }
  close() {
    this.#server.close().closeAllConnections();
  }
  async #answer(request) {
    const { pathname, search, searchParams } = new URL(request.url ?? "/", "http://overlay");
    const [, secret = "", index, path13 = ""] = /^\/([0-9a-f]{48})\/(\d+)(\/.*)$/.exec(pathname) ?? [];
    const view = secret && timingSafeEqual(Buffer.from(secret), Buffer.from(this.secret)) && this.#views[Number(index)];
    if (!view) return { status: 404, body: "" };
    if (request.method === "GET") return view(path13, search, request.headers.accept ?? JSON_TYPE);
    if (request.method === "PATCH" && searchParams.has("dryRun"))
      return { status: 200, contentType: JSON_TYPE, body: await buffer(request) };
    return refusal(405, "MethodNotAllowed", "a preview only reads");
  }
};

// src/preview/look-ahead.ts
function warnOfRetired({ recorder }, seen) {
  for (const { address, values } of seen.analysis.planValues.stored.values()) {
    const object2 = typeOf(address) === "kubernetes_manifest" ? managedObject(address, values) : void 0;
    const schema = schemaOf(seen, address, object2);
    if (!object2 || !schema?.exact || serves(resourcesOf2(schema.crd), object2)) continue;
    const message = `${schema.from} stops serving ${describeType(object2)}, which state holds for ${address}. Once that is applied, the provider cannot read the object, and the run stops with the steps to repair state. To avoid that, move to a version that both CRDs serve first.`;
    recorder.warn({ message });
  }
}
async function lastRound(run, start) {
  let overlay;
  try {
    overlay = await Overlay.start();
    run.recorder.hide([overlay.secret]);
    return await planInRounds(run, overlay, start);
  } catch (error) {
    if (run.host.signal.aborted) throw interrupted();
    run.recorder.warn({
      message: `The preview failed, so the deferred resources are planned later: ${messageOf(error)}`
    });
    return void 0;
  } finally {
    overlay?.close();
  }
}
async function lookAhead(run, start, state) {
  const { settings, root, engine, recorder } = run;
  const { analysis } = start;
  const round = settings.preview ? await lastRound(run, start) : void 0;
  if (!round) return plainForecast(start.plan, analysis);
  const seen = { ...round, analysis, values: await round.plan.values(), configuration: await root.configuration() };
  if (round.plan !== start.plan) {
    const kinds = round.errors.blockers.filter(hasCause("kind"));
    const target = { ...waitTargetOf({ ...analysis, blockers: kinds }), declared: round.deliveries };
    rejectHopeless(run, state, target, await queryDiscovery(run, target.blockers));
  }
  const certain = certainErrors(seen);
  if (certain.length > 0)
    throw new RunError(explainErrors("plan-failed", certain, { binary: engine.identity.name, values: seen.values }));
  const doubtful = round.errors.incurable;
  for (const error of doubtful.slice(0, 3))
    recorder.warn({
      message: `The preview met an error that the real plan may not:
${describeDiagnostic(error)}`,
      location: error.location
    });
  if (doubtful.length > 3)
    recorder.debug(`More errors of the preview: ${inline(doubtful.slice(3).map(describeDiagnostic))}`);
  warnOfRetired(run, seen);
  const forecast = forecastOf(seen);
  return round.plan.errors.length > 0 && forecast.unseen.length === 0 ? plainForecast(start.plan, analysis) : forecast;
}

// src/run/early-plan.ts
import { isDeepStrictEqual as isDeepStrictEqual6 } from "node:util";
var ordered = (request) => ({ ...request, targets: request.targets.toSorted() });
var EarlyPlan = class {
  #run;
  #started;
  constructor(run) {
    this.#run = run;
  }
  /** Takes the place of the one that was started, unless it is the same. */
  start(request) {
    if (this.#is(request)) return;
    const { engine, settings } = this.#run;
    this.#started?.cancel.abort();
    const cancel = new AbortController();
    const plan2 = engine.plan(request, { cancel: cancel.signal }).then((made) => {
      if (settings.command === "apply" && made.errors.length === 0) made.values().catch(() => {
      });
      return made;
    });
    this.#started = { request, cancel, plan: plan2.catch(() => void 0) };
  }
  /** Gives the plan once, if it is the one that is wanted. In any case it holds the lock no longer. */
  async take(request) {
    const isWanted = request !== void 0 && this.#is(request);
    if (!isWanted) this.#started?.cancel.abort();
    const plan2 = await this.#started?.plan;
    this.#started = void 0;
    return isWanted ? plan2 : void 0;
  }
  #is(request) {
    return this.#started !== void 0 && isDeepStrictEqual6(ordered(request), ordered(this.#started.request));
  }
};

// src/run/survey.ts
function stepFor(run, analysis, state) {
  const step = run.settings.command === "plan" ? firstStep(analysis) : decide(analysis, state, timeOf(run));
  const detail = step.kind === "phase" ? ` of ${inline(step.proposal.siblingsOf ?? step.proposal.targets)}` : "";
  run.recorder.debug(
    `With ${analysis.blockers.length} blockers and ${analysis.changes.length} changes, the next step is: ${step.kind}${detail}`
  );
  return step;
}
async function deadEnd(run, analysis, step, state) {
  if (step.kind === "refuse")
    return new RunError(explainViolations(step.violations, analysis.blockers, analysis.resources));
  return givingUp(run, state, { ...waitTargetOf(analysis), blockers: analysis.blockers });
}
var isJudged = ({ settings, review }) => settings.command === "plan" || review !== void 0 || settings.policyCommand !== void 0;
var isQuick = ({ request }) => request.lookahead === true;
async function startIfEvident(run, plan2, state, early) {
  if (state.preview || !isPlainlyBlocked(plan2.diagnostics)) return;
  const known = { resources: await run.root.resources(), planValues: NO_VALUES, charts: NO_CHARTS, servers: /* @__PURE__ */ new Map() };
  const targets = evidentTargets(analysisWith(run, plan2, state, known, triage(plan2.diagnostics, "plan").blockers));
  if (targets) early.start(phaseRequest(plan2, targets));
}
async function judge(run, plan2, state, early) {
  const started = startIfEvident(run, plan2, state, early).catch(() => {
  });
  const analysis = await analyzePlan(run, plan2, state).finally(() => started);
  if (!analysis) return { plan: plan2 };
  const target = waitTargetOf(analysis);
  const keys = unknowable(analysis);
  if (keys.length > 0) throw await givingUp(run, state, { ...target, blockers: keys });
  rejectHopeless(run, state, target, await queryDiscovery(run, target.blockers));
  const step = stepFor(run, analysis, state);
  if (state.preview || step.kind === "wait" || step.kind === "give-up") {
    const findings2 = await runChecks(
      run,
      { role: "blocked", plan: plan2, changes: believedChanges(analysis), analysis },
      state
    );
    return { plan: plan2, analysis, step, early, findings: findings2 };
  }
  if (step.kind === "phase" && !step.proposal.siblingsOf) early.start(phaseRequest(plan2, step.proposal.targets));
  const forecast = await lookAhead(run, { plan: plan2, analysis, refresh: !isQuick(plan2) || isJudged(run) }, state);
  const informed = await informedByForecast(analysis, forecast, isQuick(plan2));
  const findings = await runChecks(
    run,
    { role: "preview", plan: forecast.plan, changes: forecast.changes, analysis: informed },
    state
  );
  return { plan: plan2, analysis: informed, step: stepFor(run, informed, state), forecast, early, findings };
}
async function examine(run, plan2, state) {
  const early = new EarlyPlan(run);
  try {
    return await judge(run, plan2, state, early);
  } catch (error) {
    await early.take();
    throw error;
  }
}
function canStandIn(run, { analysis, step, forecast, findings }) {
  if (analysis.changingProviders.size > 0) return false;
  if (forecast && isJudged(run)) return forecast.unseen.length === 0 && forecast.plan.request.refresh !== false;
  return !findings.some(isFailure) && (step.kind === "phase" || step.kind === "wait" && analysis.installed.size > 0);
}
async function examineQuick(run, plan2, state) {
  try {
    const found2 = await examine(run, plan2, state);
    if (!found2.analysis || canStandIn(run, found2)) return found2;
    await found2.early?.take();
  } catch (error) {
    if (!(error instanceof RunError) || run.host.signal.aborted) throw error;
  }
  run.recorder.debug("The quick plan does not settle the next step, so everything is planned with a refresh");
  return void 0;
}
async function noteDrift({ recorder }, plan2, state, analysis) {
  const drift = plan2.drift.filter(
    ({ address }) => !state.applied.has(address) && !(analysis && hasPendingProviderConfig(analysis, address))
  );
  if (drift.length > 0 && (plan2.changes.length > 0 || plan2.outputsChange))
    recorder.drifted(relevantDrift(drift, plan2.changes, await plan2.values()));
}
async function survey(run, state, mayBeBlocked = true) {
  const plan2 = await planWhole(run, state, mayBeBlocked);
  const quick = isQuick(plan2) ? await examineQuick(run, plan2, state) : void 0;
  const found2 = quick ?? await examine(run, isQuick(plan2) ? await planWhole(run, state, false) : plan2, state);
  await noteDrift(run, (found2.analysis && found2.forecast?.plan) ?? found2.plan, state, found2.analysis);
  return found2;
}

// src/run/teardown.ts
var wholePhase = ({ changes }) => ({ changes: [...changes], held: [], deferred: [] });
var isEmpty2 = ({ changes, outputsChange }) => changes.length === 0 && !outputsChange;
var isDelete = ({ action }) => action === "delete";
async function firstDeletes(run, whole, state) {
  const { settings, recorder } = run;
  const deletes = addressesOf(whole.changes.filter(isDelete));
  if (deletes.length < 2 || !deletes.some((address) => isManifest(address) || isRelease(address))) return void 0;
  const first = deleteFirst(await contentsBefore(run, whole, deletes), whole.changes).filter(
    (address) => !state.applied.has(address)
  );
  if (first.length === 0) return void 0;
  if (settings.command !== "plan")
    enforce(recorder, await runChecks(run, { role: "whole", plan: whole, changes: whole.changes }, state));
  const targets = settings.destroy ? collapse(first, whole.changes, (resource) => withinTargets(settings.targets, resource)) : first;
  for (const mode of settings.destroy ? ["destroy"] : ["destroy", "normal"]) {
    const plan2 = await planPart(
      run,
      { mode, targets, refresh: whole.request.refresh, files: whole.request.files },
      state
    );
    const changes = plan2?.changes ?? whole.changes.filter(({ address }) => first.includes(address));
    const taken = new Set(addressesOf(changes));
    const fits2 = changes.length > 0 && changes.every((change) => isDelete(change) && deletes.includes(change.address));
    if (fits2 && !plan2?.errors.length)
      return {
        plan: plan2,
        phase: {
          changes: [...changes],
          held: whole.changes.filter(({ address }) => !taken.has(address)),
          deferred: []
        }
      };
  }
  recorder.warn({
    message: "Custom objects could not be planned for deletion ahead of their operators. They go in the order that the engine gives them."
  });
  return void 0;
}
async function applyWhole(run, plan2, state) {
  const candidate = { role: "whole", plan: plan2, changes: plan2.changes };
  if (isEmpty2(plan2)) {
    if (await plan2.refreshesState()) return applyPlan(run, candidate, {}, state);
    enforce(run.recorder, await runChecks(run, candidate, state));
    return { state, succeeded: true };
  }
  const { movedState } = run.recorder;
  const first = await firstDeletes(run, plan2, state);
  if (!first && run.recorder.movedState !== movedState) return { state, succeeded: false };
  if (!first?.plan) return applyPlan(run, candidate, { phase: wholePhase(plan2) }, state);
  const attempt = await applyPlan(
    run,
    { role: "part", plan: first.plan, changes: first.plan.changes },
    { phase: first.phase },
    state
  );
  if (attempt.succeeded) await waitUntilGone(run, first.plan);
  return { state: attempt.state, succeeded: false };
}

// src/run/values-first.ts
async function valuesFirst(run, plan2, state) {
  const upgrades = plan2.changes.filter(({ address, action }) => action === "update" && isRelease(address));
  if (upgrades.length === 0) return void 0;
  const planValues = await plan2.values();
  const open = upgrades.filter((change) => hasUnknownValues({ planValues }, change));
  const charts = { planned: /* @__PURE__ */ new Map(), installed: await run.charts.installed(planValues, addressesOf(open)) };
  if (blindUpgrades({ planValues, charts }, open).length === 0) return void 0;
  const known = { planValues, charts, resources: await run.root.resources(), servers: /* @__PURE__ */ new Map() };
  const analysis = analysisWith(run, plan2, state, known, []);
  const changes = sourcesOfValues(analysis, new PhaseConstraints(analysis), open);
  return changes.length > 0 ? { plan: plan2, analysis, proposal: { changes, targets: targetsFor(analysis, changes) } } : void 0;
}

// src/run/apply.ts
async function awaitDiscovery(run, before, state) {
  const target = waitTargetOf(before);
  const onlyKinds = target.blockers.length === before.blockers.length && target.blockers.every(awaitsKind);
  if (!onlyKinds || target.blockers.length === 0 || state.installed.size === before.installed.size) return state;
  const after = analysisOf({ ...before, attempted: attemptedIn(state), installed: state.installed });
  return advance(state, await waitFor(run, state, target, nextChanceMs(after, "likely", run.settings.waitTimeoutMs)));
}
async function applyPhase(run, blocked, proposal, before) {
  const { phase, candidate } = await planPhase(run, blocked, proposal, before) ?? {};
  if (!phase || !candidate) return advance(before, inVain(proposal));
  await noteDrift(run, candidate.plan, before, candidate.analysis);
  const { state, succeeded } = await applyPlan(run, candidate, { phase }, before);
  if (!succeeded) return state;
  await confirmObjects(run, candidate.plan, { final: false });
  return awaitDiscovery(run, candidate.analysis, state);
}
async function showForecast({ recorder, settings, host }, { analysis, step }, forecast, state) {
  const preview = previewOf(forecast, analysis, step.kind === "phase" ? step.proposal.changes : []);
  recorder.preview = preview;
  if (settings.preview || host.confirm) recorder.emit({ type: "preview", preview, diff: await diffOf(forecast.plan) });
  return advance(state, { type: "previewed", changes: preview.complete ? forecast.changes : void 0 });
}
async function takeStep(run, blocked, before) {
  const { analysis, step, forecast, findings, early } = blocked;
  const state = forecast ? await showForecast(run, blocked, forecast, before) : before;
  enforce(run.recorder, findings);
  if (step.kind === "phase") return applyPhase(run, blocked, step.proposal, state);
  await early?.take();
  if (step.kind === "wait") return advance(state, await waitFor(run, state, waitTargetOf(analysis), step.untilMs));
  throw await deadEnd(run, analysis, step, state);
}
async function apply(run) {
  const { recorder, settings } = run;
  await warnOfBareSplits(run);
  let state = initialState(settings.replace);
  for (let mayBeBlocked = true; ; ) {
    const found2 = await survey(run, state, mayBeBlocked);
    const unsent = state.unsent.size > 0 ? overlooked(state.unsent, found2.plan.changes, await found2.plan.values()) : [];
    if (unsent.length > 0) {
      state = await resend(run, found2.plan, unsent, state);
      continue;
    }
    if (found2.analysis) {
      const { served } = state;
      state = await takeStep(run, found2, state);
      mayBeBlocked = state.served.size === served.size;
      continue;
    }
    const ahead = await valuesFirst(run, found2.plan, state);
    if (ahead) {
      const { plan: plan2, analysis, proposal } = ahead;
      enforce(recorder, await runChecks(run, { role: "preview", plan: plan2, changes: plan2.changes, analysis }, state));
      state = await applyPhase(run, ahead, proposal, state);
      mayBeBlocked = false;
      continue;
    }
    if (recorder.hasWaited && recorder.phases.length === 0) recorder.preview ??= previewOfClean(found2.plan.changes);
    const attempt = await applyWhole(run, found2.plan, state);
    if (attempt.succeeded) return confirmObjects(run, found2.plan, { final: true });
    state = attempt.state;
    mayBeBlocked = false;
  }
}

// src/run/destroy.ts
async function destroyFailure(run, plan2, state) {
  const isOfState = hasCause("stale", "conversion");
  if (!triage(plan2.diagnostics, "plan").blockers.some(isOfState))
    return new RunError(
      explainErrors("plan-failed", plan2.errors, {
        binary: run.engine.identity.name,
        values: await plan2.values().catch(() => void 0)
      })
    );
  const target = waitTargetOf(await analyzeFailed(run, plan2, state));
  return givingUp(run, state, { ...target, blockers: target.blockers.filter(isOfState) });
}
function isBlockedByUncreated({ diagnostics }) {
  const { blockers, incurable } = triage(diagnostics, "plan");
  return incurable.length === 0 && blockers.length > 0 && blockers.every(hasCause("kind", "keys", "field"));
}
async function planDestroy(run, state) {
  const { root, engine, settings } = run;
  const { targets } = settings;
  let plan2 = await engine.plan({ mode: "destroy", targets });
  root.latest = plan2;
  await passOnWarnings(run, plan2, plan2.diagnostics);
  if (isBlockedByUncreated(plan2) && targets.length === 0) {
    const stored = addressesOf(await engine.state()).filter((address) => !isData(address));
    plan2 = await engine.plan({ mode: "destroy", targets: unique(stored.map(resourceOf)) });
  }
  if (isBlockedByUncreated(plan2) || plan2.errors.length > 0 && state.applied.size > 0)
    plan2 = await engine.plan({ mode: "destroy", targets, refresh: false });
  root.latest = plan2;
  if (plan2.errors.length > 0) throw await destroyFailure(run, plan2, state);
  return plan2;
}
async function destroy(run) {
  for (let state = initialState([]); ; ) {
    const attempt = await applyWhole(run, await planDestroy(run, state), state);
    if (attempt.succeeded) return;
    state = attempt.state;
  }
}

// src/run/plan.ts
import { randomBytes as randomBytes2 } from "node:crypto";
import fs13 from "node:fs";
import path11 from "node:path";
async function sealsOf({ root }, plan2, changes, altered = /* @__PURE__ */ new Set()) {
  const { planned, timestamp } = await plan2.values();
  const salt = randomBytes2(16).toString("hex");
  const local = [plan2.directory, root.directory, timestamp].filter((text) => text !== void 0);
  const isHidden = (text) => local.some((part) => text.includes(part));
  const entries = changes.flatMap(({ address }) => {
    const instance = planned.get(address);
    if (instance && !instance.after) return [];
    return [[address, instance && !altered.has(blockOf(address)) ? sealOf(instance, { salt, isHidden }) : null]];
  });
  return { salt, values: Object.fromEntries(entries) };
}
async function writePlanJson({ settings: { planJson }, recorder }, plan2, { complete }) {
  if (!planJson) return;
  if (!complete)
    recorder.warn({
      message: "plan-json holds only a part of the plan. A policy that passes it has not seen the rest."
    });
  const text = fs13.existsSync(plan2.file) ? fs13.readFileSync(await plan2.jsonFile()) : '{"format_version":"1.2","errored":true,"resource_changes":[]}\n';
  try {
    fs13.mkdirSync(path11.dirname(planJson), { recursive: true });
    fs13.writeFileSync(planJson, text, { mode: 384 });
  } catch (error) {
    throw invalidInput(`plan-json: ${planJson} cannot be written: ${messageOf(error)}`);
  }
}
async function show(run, plan2, preview, first, diff, altered) {
  const { recorder } = run;
  recorder.preview = preview;
  recorder.seals = await sealsOf(run, plan2, preview.changes, altered);
  recorder.record(first, diff);
  recorder.emit({ type: "preview", preview, diff, first });
}
async function firstOfClean(run, plan2, state) {
  const ahead = await valuesFirst(run, plan2, state);
  return ahead ? describePhase(ahead.analysis, ahead.proposal.changes) : (await firstDeletes(run, plan2, state))?.phase;
}
async function planClean(run, plan2, state) {
  const { recorder, host } = run;
  const [diff, findings, first] = await Promise.all([
    isEmpty2(plan2) ? "" : diffOf(plan2),
    runChecks(run, { role: "whole", plan: plan2, changes: plan2.changes }, state),
    firstOfClean(run, plan2, state)
  ]);
  const preview = previewOfClean(plan2.changes, first?.changes);
  recorder.preview = preview;
  if (!isEmpty2(plan2)) await show(run, plan2, preview, first ?? wholePhase(plan2), diff);
  await writePlanJson(run, plan2, preview);
  enforce(recorder, findings);
  await host.onPlanned?.({ plan: plan2, phased: first !== void 0 });
}
async function firstPhase(run, blocked, state) {
  const { step } = blocked;
  if (step.kind !== "phase") throw await deadEnd(run, blocked.analysis, step, state);
  const planned = await planPhase(run, blocked, step.proposal, state);
  if (planned) return planned;
  const next = advance(state, inVain(step.proposal));
  const analysis = analysisOf({ ...blocked.analysis, attempted: attemptedIn(next) });
  return firstPhase(run, { ...blocked, analysis, step: stepFor(run, analysis, next) }, next);
}
async function planBlocked(run, blocked, before) {
  const { recorder, host } = run;
  const { analysis, forecast, findings, step } = blocked;
  if (!forecast || step.kind !== "phase") {
    enforce(recorder, findings);
    throw await deadEnd(run, analysis, step, before);
  }
  const state = advance(before, {
    type: "previewed",
    changes: forecast.unseen.length === 0 ? forecast.changes : void 0
  });
  const [{ phase, candidate }, diff] = await Promise.all([firstPhase(run, blocked, state), diffOf(forecast.plan)]);
  const shown = new Set(forecast.changes.map(({ address }) => address));
  const revealed = phase.changes.filter(({ address }) => !shown.has(address));
  const isDoubtful2 = forecast.plan.changes.some(
    ({ address }) => !shown.has(address) && hasPendingProviderConfig(analysis, address)
  );
  const parts = [
    isDoubtful2 ? "What this diff says of a deferred resource may be false: its provider is not configured yet." : "",
    candidate && revealed.length > 0 ? await diffOf(candidate.plan) : "",
    forecast.plan.changes.length > 0 || forecast.plan.outputsChange ? diff : ""
  ];
  const triggered = phase.held.filter(({ address }) => !shown.has(address));
  const preview = previewOf(
    { ...forecast, changes: [...revealed, ...forecast.changes, ...triggered] },
    analysis,
    phase.changes
  );
  const lacking = analysisOf({ ...analysis, blockers: forecast.blockers });
  await show(
    run,
    forecast.plan,
    preview,
    { ...phase, deferred: describeDeferred(lacking) },
    parts.filter(Boolean).join("\n"),
    forecast.altered
  );
  await writePlanJson(run, forecast.plan, preview);
  if (forecast.undeclared.length > 0)
    recorder.warn({ message: describeReliance(analysis, forecast.undeclared, phase.changes) });
  enforce(recorder, findings);
  if (candidate) enforce(recorder, await runChecks(run, candidate, state));
  await host.onPlanned?.({ plan: forecast.plan, phased: true });
}
async function plan(run) {
  const state = initialState(run.settings.replace);
  if (run.settings.destroy) return planClean(run, await planDestroy(run, state), state);
  await warnOfBareSplits(run);
  const found2 = await survey(run, state);
  return found2.analysis ? planBlocked(run, found2, state) : planClean(run, found2.plan, state);
}

// src/run/execute.ts
async function outputsOf({ host, settings, engine, recorder }) {
  if (!host.wantsOutputs || settings.command !== "apply") return {};
  return engine.outputs().catch((error) => {
    recorder.warn({ message: `The root module's outputs could not be read: ${messageOf(error)}` });
    return {};
  });
}
var FULL_DISK = ["ENOSPC", "EDQUOT"];
var MAKE_ROOM = "Free some space, or set TMPDIR to a folder that has room for plan files.";
var LEAST_FREE_BYTES = 64 * 1024;
function withFullDisk(failure) {
  try {
    const { blocks, bavail, bsize } = fs14.statfsSync(os2.tmpdir());
    if (blocks === 0 || bavail * bsize >= LEAST_FREE_BYTES) return failure;
  } catch {
    return failure;
  }
  return { ...failure, message: `${failure.message}
The temporary folder ${os2.tmpdir()} is full. ${MAKE_ROOM}` };
}
function failureFor(error, recorder) {
  if (error instanceof RunError) return withFullDisk(error.failure);
  recorder.debug(error instanceof Error ? error.stack ?? error.message : String(error));
  const { settings, engine, phases } = recorder;
  if (FULL_DISK.includes(textAt(error, "code") ?? "")) {
    const message = `The disk is full: ${messageOf(error)}
${MAKE_ROOM}`;
    return { reason: phases.length > 0 && settings?.command !== "plan" ? "apply-failed" : "plan-failed", message };
  }
  const facts = [
    `tf-crd-apply ${VERSION} ${settings?.command ?? ""}`.trim(),
    engine ? `${engine.name} ${engine.version}` : "no engine yet",
    `Node ${process.version} on ${process.platform} ${process.arch}`,
    // Only the names of the functions: the stack trace itself is for debug.
    `in ${(textAt(error, "stack")?.match(/(?<=^\s+at (?:async )?)[\w.#]+(?= \()/gm) ?? ["an unknown place"]).slice(0, 4).join(" < ")}`
  ];
  const failure = failureOf(error);
  return { ...failure, message: `${failure.message} The debug option adds the stack trace.
${facts.join("; ")}` };
}
function closeFailed(recorder, error) {
  const failure = failureFor(error, recorder);
  const applied = recorder.settings?.command === "plan" ? [] : recorder.phases;
  const state = describeApplied(applied, recorder);
  return recorder.close({ ...failure, message: `${failure.message}
${state}` }, {});
}
async function perform(run) {
  const { settings, recorder, root, engine } = run;
  try {
    await { plan, apply, destroy }[settings.command](run);
    return recorder.close(void 0, await outputsOf(run));
  } catch (error) {
    await root.latest?.values().catch(() => {
    });
    return closeFailed(recorder, error);
  } finally {
    await engine.close();
  }
}
function makeScratch() {
  try {
    return fs14.realpathSync(fs14.mkdtempSync(path12.join(os2.tmpdir(), "tf-crd-apply-")));
  } catch (error) {
    throw invalidInput(
      `The temporary folder ${os2.tmpdir()} cannot be written (${textAt(error, "code")}). Set TMPDIR to one that can.`
    );
  }
}
async function execute(readSettings, host) {
  const recorder = new RunRecorder(host.emit);
  const interruptNote = () => recorder.note("Interrupted. The engine is stopping, and saves its state first.");
  host.signal.addEventListener("abort", interruptNote, { once: true });
  let scratch;
  const removeScratch = () => void (scratch && fs14.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  process.once("exit", removeScratch);
  try {
    const settings = await readSettings();
    recorder.settings = settings;
    recorder.hide([
      ...secretsOfPairs([...settings.vars, ...settings.backendConfig], soundsSecret),
      ...secretsOfEnvironment(host.env)
    ]);
    scratch = makeScratch();
    const parts = await prepare(settings, host, recorder, scratch);
    return await perform({ ...parts, charts: new ChartReader(parts) });
  } catch (error) {
    return closeFailed(recorder, error);
  } finally {
    host.signal.removeEventListener("abort", interruptNote);
    process.off("exit", removeScratch);
    removeScratch();
  }
}

// src/report/wording.ts
import { stripVTControlCharacters } from "node:util";

// src/report/preview.ts
var UNCHECKED = "schema not known";
var UNCHECKED_MEANS = "a mistyped field would show only when its phase is planned.";
function withFirstPhase(preview, first) {
  const early = new Set(addressesOf(first?.changes ?? []));
  const changes = preview.changes.map(
    (change) => change.phase === void 0 && early.has(change.address) ? { ...change, phase: 1 } : change
  );
  return { ...preview, changes };
}
function previewOf2({ preview, phases: [first] }) {
  const { changes = [], held = [], deferred = [] } = first ?? {};
  const seen = [...changes, ...held].map((change) => ({ ...change, checked: true }));
  return withFirstPhase(preview ?? { complete: deferred.length === 0, changes: seen, unseen: deferred }, first);
}
var isPhased = ({ changes, unseen }) => unseen.length > 0 || changes.some(({ phase }) => phase !== 1);
function byPhase({ changes }) {
  const last = Number.MAX_SAFE_INTEGER;
  const groups = [...groupBy(changes, ({ phase }) => phase ?? last)].sort(([a], [b]) => a - b);
  const unknown2 = groups[0]?.[0] === 1 ? "Later" : "Phase not known";
  return groups.map(([phase, changes2]) => ({ title: phase === last ? unknown2 : `Phase ${phase}`, changes: changes2 }));
}
function marksOf(preview) {
  const phased = isPhased(preview);
  const marks = byPhase(preview).flatMap(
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
function describeDeferred2(deferred) {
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
    const { length } = previewOf2(report).unseen;
    return `Plan: ${describeChanges(changes)}${length > 0 ? `, and ${plural(length, "resource")} not seen` : ""}`;
  }
  const what = status === "destroyed" ? `Destroyed ${plural(changes.length, "resource")}` : `Applied ${plural(changes.length, "change")}`;
  return `${what} in ${plural(phases.length, "phase")}, ${duration(seconds)}`;
}
var printable2 = (text) => stripVTControlCharacters(text).replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "");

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
function departures2(phase, preview) {
  const seen = new Set(preview.map(({ text }) => text));
  const byAddress = groupBy(preview, ({ address }) => address);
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
    deferred.length > 0 && `Deferred: ${describeDeferred2(deferred)}`
  ];
  return parts.filter(Boolean).join(". ");
}
var lineOf = ({ action, address }) => `${symbolOf(action)} ${address}`;
var say = (log, style, text) => log.line(paint(log.colour, style, printable2(text)));
function list(log, style, title, items) {
  if (items.length === 0) return;
  say(log, style, title);
  log.line(printable2(indented(items, LONGEST_LIST)));
}
function showDiff(log, title, sections) {
  if (sections.length > 0) log.section(title, printable2(joinSections(sections)));
}
function showGaps(log, preview) {
  const unchecked = addressesOf(preview.changes.filter(({ checked }) => !checked));
  const unseen = preview.unseen.map(({ address, reason }) => `? ${address} ${reason}`);
  list(log, "yellow", `${plural(unchecked.length, "change")} with ${UNCHECKED}: ${UNCHECKED_MEANS}`, unchecked);
  list(log, "yellow", `${describeUnseen(preview)}.`, unseen);
}
function showPreview(log, { preview: given, first, diff }, compact) {
  const preview = withFirstPhase(given, first);
  const phased = !first || isPhased(preview);
  const sections = sectionsOf(diff);
  say(log, "bold", `${phased ? "Preview of all phases" : "Phase 1"}: ${describeChanges(preview.changes)}`);
  showDiff(
    log,
    `Diff of ${phased ? "all phases" : "phase 1"}`,
    compact ? annotated(sections, marksOf(preview)) : sections
  );
  if (phased && (first || !compact))
    for (const { title, changes } of byPhase(preview))
      list(log, "bold", `${title}: ${describeChanges(changes)}`, gravestFirst(changes).map(lineOf));
  else if (sections.length === 0 && preview.changes.length > 0)
    log.line(printable2(indented(gravestFirst(preview.changes).map(lineOf), LONGEST_LIST)));
  showGaps(log, preview);
}
function remind(log, label, changes) {
  const most = Math.max(LONGEST_REMINDER, changes.filter(destroys).length);
  if (changes.length > 0) log.line(printable2(`  ${label}: ${inline(gravestFirst(changes).map(lineOf), most)}`));
}
function showPhase(log, { number: number2, phase, diff }, previewed) {
  const sections = sectionsOf(diff);
  say(log, "bold", titleOf(number2, phase));
  if (sections.length === 0) remind(log, "Changes", phase.changes);
  else if (previewed.length === 0) showDiff(log, `Diff of phase ${number2}`, sections);
  else {
    const news2 = departures2(sections, previewed);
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
      "Beyond the preview",
      phase.changes.filter((change) => !same(change))
    );
  }
}
function progressLine({ colour }, { address, action, state, seconds }, width) {
  const name = printable2(address).padEnd(width);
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
        return say(log, "dim", printable2(event.text).replace(/^/gm, "debug: "));
      case "note":
        return log.line(printable2(event.text));
      case "warning":
        return log.warning({ ...event.notice, message: printable2(event.notice.message) });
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
        return log.line(printable2(event.text).replace(/^/gm, () => `    ${printable2(event.address)} | `));
      case "finished": {
        const { failure } = event.report;
        if (failure) log.error({ ...failure, message: printable2(failure.message) });
        return log.line(paint(log.colour, failure ? "red" : "bold", headline(event.report)));
      }
    }
  };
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

export {
  describeChange,
  destroys,
  tally,
  readLines,
  sectionsOf,
  joinSections,
  annotated,
  UNCHECKED,
  UNCHECKED_MEANS,
  previewOf2 as previewOf,
  isPhased,
  byPhase,
  marksOf,
  describeUnseen,
  changesOf,
  describeChanges,
  describeDrift,
  gravestFirst,
  headline,
  printable2 as printable,
  logEvents,
  wantsColour,
  plainLog,
  RunRecorder,
  parseReview,
  Arguments,
  Runner,
  snapshotOf,
  Transcript,
  placeOf,
  isFailure,
  checkPolicy,
  makeScratch,
  execute
};
