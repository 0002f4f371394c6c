import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  chartsIn,
  checkFiles,
  checkFresh,
  ephemeralVariables,
  resumed,
  savedReads,
  sealsBeyondFiles,
  sourcesIn,
  variablesFile,
  variablesIn
} from "./chunk-4YRN5F2A.js";
import {
  decrypterFor,
  encrypter,
  formatSavedPlan,
  isEncrypted,
  openSession,
  parseSavedPlan,
  planText,
  presenterFor,
  privateFolder,
  readRequest,
  withAnnex
} from "./chunk-FR3MFGNF.js";
import "./chunk-V7S73ZD2.js";
import "./chunk-Y4CC7HCT.js";
import "./chunk-KQPL6J2G.js";
import {
  NO_VALUES,
  execute,
  isRelease,
  objectChangesJson,
  parseReview,
  withObjectChanges
} from "./chunk-2LBYS4IK.js";
import "./chunk-V43FMQFG.js";
import "./chunk-GYX6VZYT.js";
import "./chunk-KJ6U6B7V.js";
import "./chunk-VKVY3OBL.js";
import "./chunk-JZCYRBHY.js";
import "./chunk-AKD7DX2Z.js";
import {
  UnitRun,
  forUnit
} from "./chunk-57ZCAIHL.js";
import "./chunk-VOJ2GVJI.js";
import "./chunk-63WRT2F6.js";
import "./chunk-OUBOPRRD.js";
import "./chunk-NRII77W7.js";
import {
  claimFiles,
  outcomeOf,
  reporting,
  writeFiles
} from "./chunk-JPWQG3NL.js";
import {
  describeChange,
  textAt
} from "./chunk-VPR6OQMT.js";
import {
  OptionValues
} from "./chunk-NII64M3T.js";
import "./chunk-RTC6SSLU.js";
import "./chunk-I52XCPIN.js";
import "./chunk-D52ZFIPU.js";
import "./chunk-WEVVF6OZ.js";
import "./chunk-LL5KJZ7T.js";
import {
  failureOf,
  invalidInput
} from "./chunk-UZA53TXC.js";
import "./chunk-WLFCEGGU.js";

// src/drop-in/phases.ts
import fs2 from "node:fs";
import path from "node:path";

// src/drop-in/approval.ts
import { createInterface } from "node:readline";
function shownBy(event) {
  if (event.type === "preview") return event.preview.changes;
  return event.type === "phase" ? [...event.phase.changes, ...event.phase.held] : [];
}
var Approval = class {
  #ask;
  #shown = /* @__PURE__ */ new Set();
  #approved;
  #pending = [];
  constructor(ask) {
    this.#ask = ask;
  }
  hear(event) {
    for (const change of shownBy(event)) this.#shown.add(describeChange(change));
    if (event.type === "phase") this.#pending = event.phase.changes;
  }
  async confirm() {
    const approved = this.#approved;
    if (approved && this.#pending.every((change) => approved.has(describeChange(change)))) return true;
    const question = approved ? "This phase has changes that were not shown before. Do you want to perform them?" : "Do you want to perform these actions, in all their phases?";
    if (!await this.#ask(question)) return false;
    this.#approved = new Set(this.#shown);
    return true;
  }
};
var cannotAsk = () => Promise.reject(invalidInput("Input is turned off, so there is no way to ask for approval. Add -auto-approve."));
function stdinQuestions(signal) {
  let reader;
  let answers;
  return {
    async ask(question) {
      process.stdout.write(`
${question}
  Only 'yes' will be accepted to approve.

  Enter a value: `);
      reader ??= createInterface({ input: process.stdin, terminal: false, signal });
      answers ??= reader[Symbol.asyncIterator]();
      const { value } = await answers.next();
      process.stdout.write("\n");
      return value?.trim() === "yes";
    },
    close() {
      reader?.close();
      if (reader) process.stdin.destroy();
    }
  };
}

// src/drop-in/plan-out.ts
import fs from "node:fs";
var isFile = (file) => fs.lstatSync(file, { throwIfNoEntry: false })?.isFile() === true;
var PlanOut = class {
  #file;
  #state = null;
  #sources;
  #content;
  constructor(file) {
    this.#file = file;
  }
  /** State and files are read before the plan, so that a change made meanwhile leaves the file stale. */
  async begin({ reader, settings, host }) {
    this.#write("");
    this.#sources = sourcesIn(settings.workingDirectory, host.env, (await reader()).identity.name);
    this.#state = await (await reader()).state();
  }
  async take({ plan, phased, objects, seals }, session) {
    const { workingDirectory, targets, replace, refresh, upgradeCrds } = session.settings;
    if (!fs.existsSync(plan.file))
      throw invalidInput("-out: the engine stopped too early to save a plan. Run apply with no saved plan.");
    const bytes = fs.readFileSync(plan.file);
    const values = plan.changes.length > 0 ? await plan.values() : NO_VALUES;
    const charts = chartsIn(workingDirectory, values);
    const bound = seals();
    const isOwn = phased || objects.some(({ address, writer }) => isRelease(address) && writer !== "helm");
    const hasContent = isOwn || objects.length > 0 || Object.keys(bound?.releases ?? {}).length > 0;
    const encrypt = isEncrypted(bytes) && hasContent ? await encrypter(session) : void 0;
    if (!isOwn) {
      const annex = { charts, objects: objectChangesJson(objects), seals: sealsBeyondFiles(bound, values) };
      this.#content = () => withAnnex(bytes, annex, encrypt);
      return;
    }
    const engineJson = fs.readFileSync(await plan.jsonFile(), "utf8");
    const ephemeral = await ephemeralVariables(workingDirectory, (await session.reader()).identity.name);
    const saved = {
      state: this.#state,
      sources: this.#sources,
      charts,
      targets,
      replace,
      refresh,
      upgradeCrds,
      variables: variablesIn(engineJson, ephemeral),
      json: withObjectChanges(engineJson, objects)
    };
    this.#content = (report, text) => formatSavedPlan({ report: { ...report, seals: bound }, ...saved, text }, encrypt);
  }
  save(report, text) {
    if (!this.#content) throw new Error("the run gave no plan to save");
    this.#write(this.#content(report, text));
  }
  /** A plan that failed leaves no file, or a later step would apply an earlier plan. */
  discard() {
    if (isFile(this.#file)) fs.rmSync(this.#file, { force: true });
  }
  #write(content) {
    try {
      this.discard();
      fs.writeFileSync(this.#file, content, { mode: 384 });
    } catch (error) {
      throw invalidInput(`-out: ${this.#file} cannot be written (${textAt(error, "code")}).`);
    }
  }
};

// src/drop-in/phases.ts
async function requestOf(call, scratch) {
  const { line, directory, env } = call;
  const request = readRequest(line, env);
  const [file] = line.operands;
  if (file === void 0) return { request };
  const saved = await parseSavedPlan(
    fs2.readFileSync(path.resolve(directory, file), "utf8"),
    file,
    decrypterFor(() => call)
  );
  return { request: resumed(line, request, saved, variablesFile(saved.variables, scratch)), saved };
}
function resultFiles({ options }, directory) {
  const [report, summary] = ["report", "summary"].map((name) => new OptionValues(options).text(name));
  return { report: report && path.resolve(directory, report), summary: summary && path.resolve(directory, summary) };
}
async function bindTo(saved, { settings, host, reader }) {
  const { workingDirectory } = settings;
  const engine = await reader();
  checkFresh(saved.state, await engine.state());
  checkFiles(workingDirectory, saved, sourcesIn(workingDirectory, host.env, engine.identity.name));
  host.review = parseReview(JSON.stringify(saved.report), "the saved plan");
  host.savedReads = savedReads(saved, host.review);
}
async function runInPhases(call) {
  const scratch = privateFolder();
  const { request: given, saved } = await requestOf(call, scratch);
  const request = { ...given, options: await forUnit(given.options, call.directory, call.env) };
  const presenter = presenterFor(call, request);
  const unit = new UnitRun(call.directory, call.env);
  const files = resultFiles(request, call.directory);
  if (unit.sharesSummary) files.summary = void 0;
  await unit.begin(presenter.log);
  const out = request.out === void 0 ? void 0 : new PlanOut(path.resolve(call.directory, request.out));
  const session = openSession(call, request, scratch);
  const { settings, host, reader } = session;
  const questions = stdinQuestions(host.signal);
  const approval = new Approval(request.approval === "ask" ? questions.ask : cannotAsk);
  if (request.approval !== "given") host.confirm = () => approval.confirm();
  if (out) host.onPlanned = (planned) => out.take(planned, session);
  const events = [];
  const listener = (event) => {
    if (out) events.push(event);
    approval.hear(event);
    if (event.type !== "finished") presenter.hear(event);
  };
  const checked = async () => {
    await presenter.begin(reader);
    claimFiles(files, settings);
    await out?.begin(session);
    if (saved) await bindTo(saved, session);
    return settings;
  };
  const ran = await outcomeOf((emit) => execute(checked, Object.assign(host, { emit })), listener);
  questions.close();
  const outcome = out ? withSavedPlan(ran, out, planText(events, ran.report, request.options)) : ran;
  const { report } = outcome;
  presenter.end(report);
  await writeFiles(files, outcome, presenter.log);
  await unit.end(outcome, presenter.log);
  if (report.failure) return 1;
  if (settings.command === "apply")
    await reporting(presenter.log, "The outputs", async () => presenter.outputs(await reader(), ran.mask ?? String));
  return request.detailedExitCode && report.status === "planned" ? 2 : 0;
}
function withSavedPlan(outcome, out, text) {
  const { report } = outcome;
  try {
    if (report.failure) out.discard();
    else out.save(report, text);
    return outcome;
  } catch (error) {
    return { ...outcome, report: { ...report, status: "failed", failure: report.failure ?? failureOf(error) } };
  }
}
export {
  runInPhases
};
