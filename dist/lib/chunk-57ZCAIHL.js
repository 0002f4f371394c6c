import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  commentOnPullRequest
} from "./chunk-VOJ2GVJI.js";
import {
  noteOnMergeRequest
} from "./chunk-63WRT2F6.js";
import {
  variableName
} from "./chunk-OUBOPRRD.js";
import {
  markerFor
} from "./chunk-NRII77W7.js";
import {
  ICONS,
  SUMMARY_LIMIT,
  cell,
  code,
  fairShare,
  fenced,
  folded,
  paragraphs,
  reporting,
  shorteningsOf,
  table
} from "./chunk-JPWQG3NL.js";
import {
  changesOf,
  currentWorkspace,
  describeChanges,
  destroys,
  headline,
  placeOf,
  plainLog,
  textAt,
  unitOf
} from "./chunk-VPR6OQMT.js";
import {
  OptionValues,
  compare,
  plural,
  uniqueBy
} from "./chunk-NII64M3T.js";

// src/drop-in/unit.ts
import fs2 from "node:fs";
import os from "node:os";
import path2 from "node:path";

// src/report/overview.ts
var bareUnit = (name, result, failed = false) => ({
  name,
  result,
  failed,
  objects: "",
  deletions: [],
  sections: []
});
function unitOutcome(name, outcome, limitBytes) {
  const { report, releases = [] } = outcome;
  const { objects = [] } = report;
  const sections = [];
  for (const text of shorteningsOf(outcome, limitBytes, true)) {
    if (text.length < 0.8 * (sections[0]?.length ?? limitBytes)) sections.unshift(text.slice(text.indexOf("\n")).trim());
    if (text.length < 1e3) break;
  }
  const deleted = releases.flat().flatMap(
    ({ address, objects: objects2 }) => objects2.filter(({ action }) => action === "delete").map(({ title }) => `${title} of ${address}`)
  );
  const resources = changesOf(report).filter(destroys);
  return {
    name,
    result: `${ICONS[report.status]} ${headline(report)}`,
    failed: report.failure !== void 0,
    objects: objects.length > 0 ? describeChanges(objects) : "",
    deletions: [
      ...resources.map(({ address, action }) => address + (action === "replace" ? " (replaced)" : "")),
      ...deleted
    ],
    sections
  };
}
var CUT = "The rest is cut to fit; the log has it all.";
var bytesOf = (text) => Buffer.byteLength(text) + "\n\n".length;
var gravity = ({ failed, deletions }) => 2 * Number(failed) + Number(deletions.length > 0);
function headOf(units, rows) {
  const failed = units.filter((unit) => unit.failed).length;
  const deleting = units.filter(({ deletions }) => deletions.length > 0).length;
  const counts = [
    plural(units.length, "unit"),
    failed > 0 && `${failed} failed`,
    deleting > 0 && `${deleting} with deletions`
  ];
  const cells = units.map(({ name, result, objects, deletions }) => [
    cell(name),
    result,
    objects,
    deletions.length > 0 ? `**${deletions.length}**` : ""
  ]);
  return paragraphs([
    `## ${counts.filter(Boolean).join(", ")}`,
    table(["Unit", "Result", "Objects", "Deletions"], cells, rows)
  ]);
}
function deletionsOf({ name, deletions }, characters = Number.POSITIVE_INFINITY) {
  if (deletions.length === 0) return "";
  return `### ${code(name)}

${fenced(deletions.map((each) => `- ${each}`).join("\n"), characters, "diff")}`;
}
function grown(units, bytes) {
  const ladders = units.map((unit) => {
    const open = gravity(unit) > 0;
    const longer = unit.sections.map((text) => `### ${code(unit.name)}

${folded(unit.result, text, open)}`);
    return [deletionsOf(unit), ...longer].map((text) => ({ text, bytes: text ? bytesOf(text) : 0, open }));
  });
  const chosen = ladders.map(([least]) => least ?? { text: "", bytes: 0 });
  let room = chosen.reduce((left, step) => left - step.bytes, bytes);
  if (room < 0) return void 0;
  const steps = ladders.flatMap((ladder, index) => ladder.slice(1).map((step, rung) => ({ step, index, first: rung === 0 && step.open }))).sort((a, b) => Number(b.first) - Number(a.first) || a.step.bytes - b.step.bytes);
  for (const { step, index } of steps) {
    const more = step.bytes - (chosen[index]?.bytes ?? 0);
    if (more > room) continue;
    room -= more;
    chosen[index] = step;
  }
  const isCut = chosen.some((step, index) => step !== ladders[index]?.at(-1));
  return [...chosen.map(({ text }) => text), isCut ? CUT : ""];
}
function overviewOf(all, limitBytes) {
  const units = all.toSorted((a, b) => gravity(b) - gravity(a) || compare(a.name, b.name));
  const lengths = units.map((unit) => deletionsOf(unit).length);
  for (let share = 1; ; share *= 0.8) {
    const head = headOf(units, Math.floor(share * limitBytes / 200));
    const room = limitBytes - bytesOf(head) - bytesOf(CUT);
    const characters = fairShare(lengths, share * room);
    const parts = grown(units, room) ?? (characters < 50 ? [CUT] : units.map((unit) => deletionsOf(unit, characters)));
    const text = `${paragraphs([head, ...parts])}
`;
    if (Buffer.byteLength(text) <= limitBytes || share < 1e-3) return text;
  }
}

// src/drop-in/unit-store.ts
import { createHash, randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
var PAUSE_MS = 50;
var STALE_MS = 12e4;
var UnitStore = class {
  #folder;
  constructor(folder) {
    this.#folder = folder;
    fs.mkdirSync(folder, { recursive: true, mode: 448 });
  }
  /** It replaces the unit's last run for the same files. No reader sees half of it. */
  put(unit, files) {
    const entry = { id: randomUUID(), time: Date.now(), files, unit };
    const name = createHash("sha256").update(JSON.stringify([unit.name, files])).digest("hex");
    const draft = path.join(this.#folder, entry.id);
    fs.writeFileSync(draft, JSON.stringify(entry), { mode: 384 });
    fs.renameSync(draft, path.join(this.#folder, `${name}.json`));
    return entry;
  }
  /** The latest first. */
  entries() {
    return fs.readdirSync(this.#folder).filter((name) => name.endsWith(".json")).map((name) => JSON.parse(fs.readFileSync(path.join(this.#folder, name), "utf8"))).sort((a, b) => b.time - a.time);
  }
  /** Whether the comment shows this run already, as another unit has posted it along with its own. */
  isPosted({ id }) {
    const file = path.join(this.#folder, "posted");
    return fs.existsSync(file) && fs.readFileSync(file, "utf8").includes(id);
  }
  posted(entries) {
    fs.writeFileSync(path.join(this.#folder, "posted"), entries.map(({ id }) => id).join("\n"));
  }
  /** Neither platform can update a comment conditionally, so one unit at a time reads the entries and writes them out. */
  async exclusively(work) {
    const lock = path.join(this.#folder, "lock");
    for (; ; ) {
      try {
        fs.mkdirSync(lock);
        break;
      } catch (error) {
        if (textAt(error, "code") !== "EEXIST") throw error;
      }
      const takenAt = fs.statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
      if (Date.now() - takenAt > STALE_MS) fs.rmSync(lock, { recursive: true, force: true });
      await sleep(PAUSE_MS);
    }
    await work().finally(() => fs.rmSync(lock, { recursive: true, force: true }));
  }
};

// src/drop-in/unit.ts
var [START, END] = ["<!-- tf-crd-apply units -->\n", "<!-- /tf-crd-apply units -->\n"];
var PER_UNIT = ["report", "reviewed", "plan-json"];
var optionIn = (env, name) => env[variableName("input", name)]?.trim() || void 0;
var isTerragrunt = (directory) => unitOf(directory.replaceAll(path2.sep, "/")) !== directory.replaceAll(path2.sep, "/") || fs2.existsSync(path2.join(directory, "terragrunt.hcl"));
var nameOf = async (directory, env) => unitOf((await placeOf(directory, env)).directory);
async function forUnit(options, directory, env) {
  const own = new Map(options);
  for (const name of PER_UNIT) {
    const [folder] = options.get(name) ?? [];
    if (folder?.endsWith("/")) own.set(name, [path2.join(folder, await nameOf(directory, env), "unit.json")]);
  }
  return own;
}
function jobFolder(env) {
  if (env.GITHUB_STEP_SUMMARY || env.GITHUB_ACTIONS) {
    const job2 = [env.GITHUB_RUN_ID, env.GITHUB_RUN_ATTEMPT, env.GITHUB_JOB].join("-");
    return path2.join(env.RUNNER_TEMP || os.tmpdir(), `tf-crd-apply-units-${job2}`);
  }
  const job = env.CI_JOB_ID ?? "";
  return env.GITLAB_CI || env.CI_API_V4_URL ? path2.join(env.CI_PROJECT_DIR || os.tmpdir(), ".tf-crd-apply", `units-${job}`) : void 0;
}
function rewrite(file, render) {
  const old = fs2.existsSync(file) ? fs2.readFileSync(file, "utf8") : "";
  const before = old.includes(START) ? old.slice(0, old.indexOf(START)) : old;
  const after = old.includes(END) ? old.slice(old.lastIndexOf(END) + END.length) : "";
  const room = SUMMARY_LIMIT - Buffer.byteLength(before + START + END + after) - 1;
  fs2.mkdirSync(path2.dirname(file), { recursive: true });
  fs2.writeFileSync(file, `${before}${START}${render(room)}
${END}${after}`);
}
var latestOf = (entries) => {
  const units = uniqueBy(entries, ({ unit }) => unit.name).map(({ unit }) => unit);
  return (limitBytes) => overviewOf(units, limitBytes);
};
var UnitRun = class {
  /** Whether `summary` names the overview, and not a file of this unit alone. */
  sharesSummary;
  #folder;
  #files;
  #directory;
  #env;
  #comments;
  constructor(directory, env) {
    const summary = optionIn(env, "summary");
    const file = summary && path2.resolve(directory, summary);
    const isOutside = file && path2.relative(directory, file).startsWith("..");
    const shared = isOutside && isTerragrunt(directory) ? file : void 0;
    this.sharesSummary = shared !== void 0;
    this.#folder = jobFolder(env) ?? (shared && `${shared}.units`);
    this.#files = [.../* @__PURE__ */ new Set([env.GITHUB_STEP_SUMMARY, shared])].filter((each) => Boolean(each));
    this.#directory = directory;
    this.#env = env;
    this.#comments = new OptionValues(/* @__PURE__ */ new Map([["comment", [optionIn(env, "comment") ?? "true"]]])).flag("comment");
  }
  get isShown() {
    return this.#folder !== void 0;
  }
  /** So that a unit that is killed does not pass for one that had nothing to do. */
  async begin(log) {
    await this.#record(log, (name) => bareUnit(name, "\u23F3 Not finished"));
  }
  end(outcome, log) {
    return this.#publish(log, (name) => unitOutcome(name, outcome, SUMMARY_LIMIT));
  }
  /** The real engine applies a saved plan of its own by itself, so only its exit code is known. */
  async around(applySaved) {
    const log = plainLog(false, (text) => process.stderr.write(text));
    let code2 = 1;
    await this.begin(log);
    try {
      code2 = await applySaved();
      return code2;
    } finally {
      const result = code2 === 0 ? "\u2705 Applied its saved plan" : "\u274C Failed to apply its saved plan";
      await this.#publish(log, (name) => bareUnit(name, result, code2 !== 0));
    }
  }
  async #record(log, unitNamed) {
    const folder = this.#folder;
    let recorded;
    if (folder)
      await reporting(log, "The unit's summary", async () => {
        const workspace = currentWorkspace(this.#directory, this.#env);
        const name = await nameOf(this.#directory, this.#env) + (workspace === "default" ? "" : ` (${workspace})`);
        const store = new UnitStore(folder);
        recorded = [store, store.put(unitNamed(name), this.#files)];
      });
    return recorded;
  }
  async #publish(log, unitNamed) {
    const [store, own] = await this.#record(log, unitNamed) ?? [];
    if (!store || !own) return;
    await reporting(
      log,
      "The overview",
      () => store.exclusively(async () => {
        const entries = store.entries();
        for (const file of this.#files) rewrite(file, latestOf(entries.filter(({ files }) => files.includes(file))));
        if (!this.#comments || store.isPosted(own)) return;
        await this.#comment(latestOf(entries), log);
        store.posted(entries);
      })
    );
  }
  async #comment(render, log) {
    const env = this.#env;
    const token = optionIn(env, "github-token") ?? env.GITHUB_TOKEN;
    const job = ["units", env.GITHUB_WORKFLOW, env.GITHUB_JOB, env.CI_JOB_NAME, optionIn(env, "comment-key")].join(" ");
    if (token) await commentOnPullRequest(env, token, markerFor([job]), render, log);
    if (env.GITLAB_TOKEN) await noteOnMergeRequest(env, job, render);
  }
};

export {
  forUnit,
  UnitRun
};
