import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  addressesOf,
  duration,
  groupBy,
  inOrder,
  indented,
  inline,
  plural,
  unique
} from "./chunk-NII64M3T.js";
import {
  getExecOutput
} from "./chunk-RTC6SSLU.js";

// src/model/report.ts
var unitOf = (directory) => directory.replace(/(^|\/)\.terragrunt-cache\/.*/s, "") || ".";
function completed({ changes, unfinished }) {
  const missing = new Set(unfinished);
  return changes.filter(({ address }) => !missing.has(address));
}
function completedOnce({ phases, preview }) {
  const addressesWith = (changes, wanted) => new Set(addressesOf(changes.filter(({ action }) => action === wanted)));
  const previewedDeletes = addressesWith(preview?.changes ?? [], "delete");
  return phases.flatMap((phase, index) => {
    const replaced = addressesWith(phases.slice(0, index).flatMap(completed), "replace");
    return completed(phase).filter(
      ({ address, action, reason }) => action !== "delete" || reason || !replaced.has(address) || previewedDeletes.has(address)
    );
  });
}
function changesOf(report) {
  if (report.command !== "plan") return completedOnce(report);
  return report.preview?.changes ?? report.phases.flatMap(({ changes, held }) => [...changes, ...held]);
}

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
    const node = { head: line, children: [], tail: [] };
    const siblings = open.at(-1)?.children ?? roots;
    siblings.push(node);
    if (valueIn(line).endsWith("<<-EOT")) heredoc = node;
    else if (opens(line)) open.push(node);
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
  return nodes.flatMap((node) => {
    const path3 = `${parent}/${nameOf(node)}`;
    const lines = [node.head, ...node.tail];
    if (node.children.length > 0 && !becomesUnknown(node)) {
      const own = lines.some(forcesReplacement) ? [{ node, path: path3, key: `${path3} replaces` }] : [];
      return [...own, ...leavesOf(node.children, path3)];
    }
    if (!node.head.mark) return [];
    const value = lines.map(
      ({ mark, content, inHeredoc }) => inHeredoc ? mark + content : (mark + content.replace(NAME, "")).replace(/^~null -> /, "+").replace(/(?<!\\)"|( -> null)?,?$/g, "")
    );
    return [{ node, path: path3, key: `${path3} ${value.join("\n")}` }];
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
  const wanted = new Set(leaves.map(({ node }) => node));
  const prune = (siblings) => {
    const kept = siblings.map((node) => {
      if (wanted.has(node)) return node;
      const children = prune(node.children);
      return children.length > 0 ? { ...node, children } : void 0;
    });
    if (!kept.some(Boolean)) return [];
    return siblings.flatMap((node, index) => kept[index] ?? (!node.head.mark && nameOf(node) === "name" ? node : []));
  };
  return prune(nodes);
}

// src/report/diff/compare.ts
var headerOf = ({ text }) => text.split("\n", 1).join();
var completesReplacement = (section, previewed) => headerOf(section).includes(" (deposed object ") && /^\+\/- resource /m.test(previewed.text);
function departure(section, previewed) {
  if (completesReplacement(section, previewed)) return void 0;
  const nodes = treeOf(readLines(section.text));
  const [now, before] = [leavesOf(nodes), leavesOf(treeOf(readLines(previewed.text)))];
  const [added, gone] = [missingFrom(now, before), missingFrom(before, now)];
  const foreseen = gone.every(({ node }) => becomesUnknown(node));
  const wasUnknown = (path3) => gone.some((leaf) => `${path3}/`.startsWith(`${leaf.path}/`));
  if (headerOf(section) !== headerOf(previewed) || !foreseen || !added.every(({ path: path3 }) => wasUnknown(path3)))
    return { ...section, note: "differs from the preview" };
  const [resource] = prunedTo(nodes, added);
  if (!resource) return void 0;
  const rest = { head: remark(resource.head.column + 4, "the rest is as previewed"), children: [], tail: [] };
  const body = textOf(linesOf({ ...resource, children: [...resource.children, rest] }));
  return { ...section, text: `${headerOf(section)}
${body}`, note: "values that are now known" };
}
function departures(phase, preview) {
  const seen = new Set(preview.map(({ text }) => text));
  const byAddress = groupBy(preview, ({ address }) => address);
  return phase.flatMap((section) => {
    if (seen.has(section.text)) return [];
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
  const note = section.address && noteOn(section.address);
  return note ? { ...section, text: section.text.replace(/^( *)[^\n]*/, (header, margin) => `${header}
${margin}# (${note})`) } : section;
});

// src/report/wording.ts
import { stripVTControlCharacters } from "node:util";

// src/report/preview.ts
var UNCHECKED = "schema not known";
var lacksSchema = ({ checked, rejected }) => !checked && !rejected;
var caveatOf = (change) => change.checked ? "" : change.rejected ? "rejected" : UNCHECKED;
var UNCHECKED_MEANS = "a mistyped field would show only when its phase is planned.";
function withFirstPhase(preview, first) {
  const early = new Set(addressesOf(first?.changes ?? []));
  const changes = preview.changes.map(
    (change) => change.phase === void 0 && early.has(change.address) ? { ...change, phase: 1 } : change
  );
  return { ...preview, changes };
}
function previewOf({ preview, phases: [first] }) {
  const { changes = [], held = [], deferred = [] } = first ?? {};
  const seen = [...changes, ...held].map((change) => ({ ...change, checked: true }));
  return withFirstPhase(preview ?? { complete: deferred.length === 0, changes: seen, unseen: deferred }, first);
}
var isPhased = ({ changes, unseen }) => unseen.length > 0 || changes.some(({ phase }) => phase !== 1);
function byPhase({ changes }) {
  const last = Number.MAX_SAFE_INTEGER;
  const groups = [...groupBy(changes, ({ phase }) => phase ?? last)].sort(([a], [b]) => a - b);
  const unknown = groups[0]?.[0] === 1 ? "Later" : "Phase not known";
  return groups.map(([phase, changes2]) => ({ title: phase === last ? unknown : `Phase ${phase}`, changes: changes2 }));
}
function marksOf(preview) {
  const phased = isPhased(preview);
  const marks = byPhase(preview).flatMap(
    ({ title, changes }) => changes.map((change) => [
      change.address,
      [phased && title.toLowerCase(), caveatOf(change)].filter(Boolean).join(", ")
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
  const { add, change, destroy } = tally(changes);
  const count = (...actions) => changes.filter(({ action }) => actions.includes(action)).length;
  const counts = {
    add,
    change,
    destroy,
    import: count("import"),
    move: count("move"),
    forget: count("remove", "forget")
  };
  const parts = Object.entries(counts).filter(([, number]) => number > 0);
  return parts.map(([verb, number]) => `${number} to ${verb}`).join(", ") || "no resource changes";
}
function describeDeferred(deferred) {
  const needs = unique(deferred.flatMap(({ reason }) => /^needs (.*)/s.exec(reason)?.[1] ?? []));
  const what = needs.length > 0 ? ` that ${deferred.length === 1 ? "needs" : "need"} ${inline(needs, 3)}` : "";
  return plural(deferred.length, "resource") + what;
}
var describeDrift = ({ action }) => DRIFT_WORDS[action] ?? "changed";
var gravestFirst = (changes) => inOrder(changes).sort((a, b) => (WEIGHTS[b.action] ?? 0) - (WEIGHTS[a.action] ?? 0));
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

// src/report/objects/text.ts
var headOf = ({ action, title }) => `${action === "note" ? " " : symbolOf(action)} ${title}`;
var textOf2 = ({ address, count, objects }) => [
  `  # Objects of ${address}: ${count}`,
  ...objects.flatMap((object) => [`  ${headOf(object)}`, ...object.lines.map((line) => `      ${line}`)])
].join("\n");
function withObjects(sections, releases) {
  const left = new Map(releases.map((release) => [release.address, { text: textOf2(release) }]));
  const placed = sections.flatMap((section) => {
    const objects = left.get(section.address ?? "");
    left.delete(section.address ?? "");
    return objects ? [section, objects] : [section];
  });
  return [...placed, ...left.values()];
}
function beyondPreview(releases, previewed) {
  const keyOf = (address, object) => [address, headOf(object), ...object.lines].join("\n");
  const seen = new Set(previewed.flatMap(({ address, objects }) => objects.map((object) => keyOf(address, object))));
  return releases.flatMap(({ address, count, objects }) => {
    const news = objects.filter((object) => !seen.has(keyOf(address, object)));
    const rest = news.length < objects.length ? " (the rest is as previewed)" : "";
    return news.length > 0 ? [{ address, count: count + rest, objects: news }] : [];
  });
}

// src/report/console.ts
var CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
var ACTION_STYLES = { create: "green", delete: "red" };
var WIDEST_ADDRESS = 70;
var LONGEST_LIST = 500;
var LONGEST_REMINDER = 8;
var paint = (colour, style, text) => colour ? `\x1B[${CODES[style]}m${text}\x1B[0m` : text;
function titleOf(number, { changes, held, deferred }) {
  const parts = [
    `Phase ${number}: ${describeChanges(changes)}`,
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
function showGaps(log, preview) {
  const unchecked = addressesOf(preview.changes.filter(lacksSchema));
  const unseen = preview.unseen.map(({ address, reason }) => `? ${address} ${reason}`);
  list(log, "yellow", `${plural(unchecked.length, "change")} with ${UNCHECKED}: ${UNCHECKED_MEANS}`, unchecked);
  list(log, "yellow", `${describeUnseen(preview)}.`, unseen);
}
function showPreview(log, { preview: given, first, diff, releases = [] }, compact) {
  const preview = withFirstPhase(given, first);
  const phased = !first || isPhased(preview);
  const sections = sectionsOf(diff);
  say(log, "bold", `${phased ? "Preview of all phases" : "Phase 1"}: ${describeChanges(preview.changes)}`);
  showDiff(
    log,
    `Diff of ${phased ? "all phases" : "phase 1"}`,
    withObjects(compact ? annotated(sections, marksOf(preview)) : sections, releases)
  );
  if (phased && (first || !compact))
    for (const { title, changes } of byPhase(preview))
      list(log, "bold", `${title}: ${describeChanges(changes)}`, gravestFirst(changes).map(lineOf));
  else if (sections.length === 0 && preview.changes.length > 0)
    log.line(printable(indented(gravestFirst(preview.changes).map(lineOf), LONGEST_LIST)));
  showGaps(log, preview);
}
function remind(log, label, changes) {
  const most = Math.max(LONGEST_REMINDER, changes.filter(destroys).length);
  if (changes.length > 0) log.line(printable(`  ${label}: ${inline(gravestFirst(changes).map(lineOf), most)}`));
}
function showPhase(log, { number, phase, diff, releases = [] }, previewed) {
  const sections = sectionsOf(diff);
  say(log, "bold", titleOf(number, phase));
  if (sections.length === 0) remind(log, "Changes", phase.changes);
  else if (!previewed?.sections.length) showDiff(log, `Diff of phase ${number}`, withObjects(sections, releases));
  else {
    const news = departures(sections, previewed.sections);
    const objects = beyondPreview(releases, previewed.releases);
    const notes = new Map(news.map(({ address, note }) => [address, note]));
    const printed = new Set(sections.map(({ address }) => address));
    const same = ({ address }) => printed.has(address) && !notes.has(address) && !addressesOf(objects).includes(address);
    const marked = annotated(news, (address) => notes.get(address));
    showDiff(log, `Diff of phase ${number}, beyond the preview`, withObjects(marked, objects));
    remind(log, "As previewed", phase.changes.filter(same));
    remind(
      log,
      "Beyond the preview",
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
  let previewed;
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
        if (compact) previewed = { sections: sectionsOf(event.diff), releases: event.releases ?? [] };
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

// src/terraform/workspace.ts
import fs from "node:fs";
import path from "node:path";
var dataDirectory = (directory, env) => path.resolve(directory, env.TF_DATA_DIR || ".terraform");
function currentWorkspace(directory, env) {
  const file = path.join(dataDirectory(directory, env), "environment");
  return env.TF_WORKSPACE || fs.existsSync(file) && fs.readFileSync(file, "utf8").trim() || "default";
}
var stateBindings = (directory, env) => [
  ...["terraform.tfstate", "environment"].map((name) => path.join(dataDirectory(directory, env), name)),
  "terraform.tfstate",
  "terraform.tfstate.d"
];

// src/setup/subject.ts
import fs2 from "node:fs";
import path2 from "node:path";
var definedIn = (env) => Object.fromEntries(Object.entries(env).flatMap(([name, value]) => value === void 0 ? [] : [[name, value]]));
async function placeOf(directory, env) {
  const options = { cwd: directory, env: definedIn(env), silent: true };
  const git = await getExecOutput("git", ["rev-parse", "HEAD", "HEAD^{tree}", "--show-prefix"], options).catch(
    () => void 0
  );
  const [commit, tree, prefix = ""] = git?.stdout.split(/\r?\n/) ?? [];
  if (commit) return { directory: prefix.replace(/\/$/, "") || ".", commit, tree };
  const checkout = env.GITHUB_WORKSPACE || env.CI_PROJECT_DIR;
  const place = checkout ? path2.relative(checkout, directory) || "." : fs2.realpathSync(directory);
  return { directory: place.replaceAll(path2.sep, "/"), commit: env.GITHUB_SHA || env.CI_COMMIT_SHA || void 0 };
}

// src/model/instance.ts
function valueAt(value, ...path3) {
  let current = value;
  for (const step of path3) {
    if (typeof current !== "object" || current === null) return void 0;
    current = current[step];
  }
  return current;
}
function textAt(value, ...path3) {
  const found = valueAt(value, ...path3);
  return typeof found === "string" && found !== "" ? found : void 0;
}
function listAt(value, ...path3) {
  const found = valueAt(value, ...path3);
  return Array.isArray(found) ? found : [];
}
var isTree = (value) => typeof value === "object" && value !== null;
var isMap = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var hasUnknown = (marks) => marks === true || typeof marks === "object" && Object.values(marks ?? {}).some(hasUnknown);

export {
  ACTIONS,
  describeChange,
  destroys,
  creates,
  updatesOrReplaces,
  tally,
  forcesReplacement,
  valueIn,
  readLines,
  remark,
  textOf,
  treeOf,
  linesOf,
  nameOf,
  becomesUnknown,
  leavesOf,
  missingFrom,
  prunedTo,
  sectionsOf,
  joinSections,
  annotated,
  unitOf,
  completed,
  changesOf,
  UNCHECKED,
  lacksSchema,
  caveatOf,
  UNCHECKED_MEANS,
  previewOf,
  isPhased,
  byPhase,
  marksOf,
  describeUnseen,
  describeChanges,
  describeDrift,
  gravestFirst,
  headline,
  printable,
  headOf,
  logEvents,
  valueAt,
  textAt,
  listAt,
  isTree,
  isMap,
  hasUnknown,
  wantsColour,
  plainLog,
  dataDirectory,
  currentWorkspace,
  stateBindings,
  placeOf
};
