import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  endGroup,
  error,
  info,
  setOutput,
  setSecret,
  startGroup,
  warning
} from "./lib/chunk-6FWPWQYK.js";
import {
  closestOption,
  unknownOption
} from "./lib/chunk-XE4TEYCN.js";
import {
  ApiError,
  figuresOf,
  markerFor,
  readInputs,
  upsertComment
} from "./lib/chunk-4NFX7JTZ.js";
import "./lib/chunk-D52ZFIPU.js";
import {
  OptionValues,
  SUMMARY_LIMIT,
  claimFiles,
  execute,
  folderCache,
  interruptSignal,
  isSameFile,
  logEvents,
  optionsOf,
  outcomeOf,
  readSettings,
  reporting,
  summaryOf,
  wantsColour,
  writeFiles
} from "./lib/chunk-QAAW7IPS.js";
import "./lib/chunk-RTC6SSLU.js";
import "./lib/chunk-V5T4CG4T.js";
import {
  invalidInput
} from "./lib/chunk-UZA53TXC.js";
import "./lib/chunk-LH2W5AZD.js";
import "./lib/chunk-IG6EQXIM.js";
import {
  valueAt
} from "./lib/chunk-RKWI5MD4.js";
import "./lib/chunk-67HZMWNX.js";
import "./lib/chunk-WLFCEGGU.js";

// src/github/main.ts
import { randomUUID as randomUUID2 } from "node:crypto";
import fs2 from "node:fs";
import os from "node:os";
import path3 from "node:path";

// src/github/comment.ts
import fs from "node:fs";
var COMMENT_LIMIT = 65536;
function pullRequestNumber({ GITHUB_EVENT_PATH: file }) {
  const event = file && fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")) : void 0;
  const number = valueAt(event, "pull_request", "number") ?? (valueAt(event, "issue", "pull_request") && valueAt(event, "issue", "number"));
  return typeof number === "number" ? number : void 0;
}
async function commentOnPullRequest(env, token, marker, outcome, log) {
  const number = pullRequestNumber(env);
  if (number === void 0) return;
  const api = env.GITHUB_API_URL || "https://api.github.com";
  const issues = `${api}/repos/${env.GITHUB_REPOSITORY}/issues`;
  const thread = {
    url: `${issues}/${number}/comments`,
    userUrl: `${api}/user`,
    update: { method: "PATCH", url: (id) => `${issues}/comments/${id}` },
    headers: { authorization: `Bearer ${token}`, accept: "application/vnd.github+json" },
    limitBytes: COMMENT_LIMIT
  };
  try {
    await upsertComment(thread, marker, outcome);
  } catch (error2) {
    if (!(error2 instanceof ApiError && [403, 404].includes(error2.status))) throw error2;
    log.line(
      "No comment was posted: the token lacks pull-requests: write, as it always does on a pull request from a fork. The job summary has the same text."
    );
  }
}

// src/github/inputs.ts
var actionInputs = (env) => readInputs("github", (name) => env[`INPUT_${name.toUpperCase()}`]);
function mistypedInput(env) {
  const known = optionsOf("github").map(({ name }) => name);
  return Object.keys(env).filter((variable) => variable.startsWith("INPUT_") && env[variable]).map((variable) => variable.slice("INPUT_".length).toLowerCase()).find((name) => !known.includes(name) && (name.includes("-") || closestOption(name, "github")));
}

// src/github/log.ts
import { randomUUID } from "node:crypto";
import path from "node:path";
var MOST_ANNOTATIONS = 10;
var LONGEST_ANNOTATION = 4e3;
var COMMAND = /^\s*::|##\[/m;
function inert(text) {
  const token = COMMAND.test(text) && randomUUID();
  info(token ? `::stop-commands::${token}
${text}
::${token}::` : text);
}
function githubLog(directory, colour) {
  const annotator = (label, annotate) => {
    let count = 0;
    return ({ message, location }) => {
      const shown = ++count <= MOST_ANNOTATIONS;
      const text = message.replaceAll("##[", "## [").slice(0, LONGEST_ANNOTATION);
      if (!shown || message.length > LONGEST_ANNOTATION) inert(`${label}: ${message}`);
      const place = location && { file: path.posix.join(directory, location.file), startLine: location.line };
      if (shown) annotate(text, { title: "tf-crd-apply", ...place });
    };
  };
  return {
    colour,
    line: inert,
    section(title, body) {
      startGroup(title);
      inert(body);
      endGroup();
    },
    warning: annotator("Warning", warning),
    error: annotator("Error", error),
    mask: setSecret
  };
}

// src/github/tool-cache.ts
import path2 from "node:path";
var runnerCache = {
  find: async (tool, version) => (await import("./lib/tool-cache-5AJ4WOKC.js")).find(tool, version) || void 0,
  store: async (tool, version, file) => (await import("./lib/tool-cache-5AJ4WOKC.js")).cacheFile(file, path2.basename(file), tool, version)
};

// src/github/main.ts
var OUTPUTS_LIMIT = 45e4;
function setOutputs({ report, outputs }, reportFile, log) {
  const json = JSON.stringify(outputs);
  const fits = json.length <= OUTPUTS_LIMIT;
  if (!fits)
    log.warning({
      message: "The root module's outputs are too large for a step output, so `outputs` is empty. Read them with `output -json`."
    });
  for (const [name, value] of Object.entries({ ...figuresOf(report), report: reportFile, outputs: fits ? json : "{}" }))
    setOutput(name, value);
}
async function runAction(env) {
  const inputs = actionInputs(env);
  const values = new OptionValues(inputs);
  const directory = path3.relative(env.GITHUB_WORKSPACE || ".", values.text("working-directory") ?? ".").replaceAll(path3.sep, "/");
  const reportFile = path3.resolve(
    values.text("report") ?? path3.join(env.RUNNER_TEMP || os.tmpdir(), `report-${randomUUID2()}.json`)
  );
  const { GITHUB_STEP_SUMMARY: jobSummary } = env;
  const summary = values.text("summary");
  const files = { report: reportFile, summary: isSameFile(summary, jobSummary) ? void 0 : summary };
  const log = githubLog(directory, wantsColour(env, true));
  let comments = false;
  const checked = () => {
    comments = values.flag("comment");
    const mistyped = mistypedInput(env);
    if (mistyped) throw invalidInput(unknownOption(mistyped, "github"));
    const settings = readSettings(inputs, process.cwd(), env);
    claimFiles(files, settings);
    return settings;
  };
  const inherited = Object.fromEntries(Object.entries(env).filter(([name]) => name !== "INPUT_GITHUB-TOKEN"));
  const toolCache = env.RUNNER_TOOL_CACHE ? runnerCache : folderCache(env);
  const host = { env: inherited, signal: interruptSignal(), toolCache, installsEngine: true, wantsOutputs: true };
  const outcome = await outcomeOf((emit) => execute(checked, { ...host, emit }), logEvents(log, inputs));
  const [token = env.GITHUB_TOKEN] = values.list("github-token");
  const marker = markerFor([
    directory,
    values.list("workspace")[0] ?? env.TF_WORKSPACE ?? "default",
    ...values.list("backend-config")
  ]);
  await writeFiles(files, outcome, log);
  await reporting(log, "The outputs", () => setOutputs(outcome, reportFile, log));
  if (jobSummary)
    await reporting(log, "The job summary", () => fs2.appendFileSync(jobSummary, summaryOf(outcome, SUMMARY_LIMIT)));
  if (comments && token)
    await reporting(log, "The pull request comment", () => commentOnPullRequest(env, token, marker, outcome, log));
  return outcome.report.failure ? 1 : 0;
}

// src/action.ts
process.exitCode = await runAction(process.env);
