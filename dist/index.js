import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  actionHost,
  actionInputs,
  checkInputs,
  githubLog
} from "./lib/chunk-BJWLEFXB.js";
import {
  setOutput
} from "./lib/chunk-FEKEQP6E.js";
import "./lib/chunk-LJWGCG36.js";
import {
  ApiError,
  figuresOf,
  markerFor,
  upsertComment
} from "./lib/chunk-XFD62Y4S.js";
import "./lib/chunk-X5CDWAHQ.js";
import {
  SUMMARY_LIMIT,
  claimFiles,
  isSameFile,
  outcomeOf,
  reporting,
  summaryOf,
  writeFiles
} from "./lib/chunk-MM5OAL2Z.js";
import {
  execute,
  logEvents,
  wantsColour
} from "./lib/chunk-XULRISJC.js";
import {
  OptionValues,
  readSettings
} from "./lib/chunk-RV5REYZZ.js";
import "./lib/chunk-FI3LU6II.js";
import "./lib/chunk-RTC6SSLU.js";
import "./lib/chunk-HUL6A4UU.js";
import "./lib/chunk-AQBK2CVE.js";
import {
  valueAt
} from "./lib/chunk-VVGIBA6T.js";
import "./lib/chunk-67HZMWNX.js";
import "./lib/chunk-UHHACBXE.js";
import "./lib/chunk-D52ZFIPU.js";
import "./lib/chunk-WEVVF6OZ.js";
import "./lib/chunk-7VYR5AMC.js";
import "./lib/chunk-UZA53TXC.js";
import "./lib/chunk-WLFCEGGU.js";

// src/github/main.ts
import { randomUUID } from "node:crypto";
import fs2 from "node:fs";
import os from "node:os";
import path from "node:path";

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
  } catch (error) {
    if (!(error instanceof ApiError && [403, 404].includes(error.status))) throw error;
    log.line(
      "No comment was posted: the token lacks pull-requests: write, as it always does on a pull request from a fork. The job summary has the same text."
    );
  }
}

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
  if (inputs.get("command")?.at(-1) === "setup") return (await import("./lib/setup-VAZ7C4MN.js")).runSetup(inputs, env);
  const values = new OptionValues(inputs);
  const directory = path.relative(env.GITHUB_WORKSPACE || ".", values.text("working-directory") ?? ".").replaceAll(path.sep, "/");
  const reportFile = path.resolve(
    values.text("report") ?? path.join(env.RUNNER_TEMP || os.tmpdir(), `report-${randomUUID()}.json`)
  );
  const { GITHUB_STEP_SUMMARY: jobSummary } = env;
  const summary = values.text("summary");
  const files = { report: reportFile, summary: isSameFile(summary, jobSummary) ? void 0 : summary };
  const log = githubLog(directory, wantsColour(env, true));
  let comments = false;
  const checked = () => {
    comments = values.flag("comment");
    checkInputs(inputs, env);
    const settings = readSettings(inputs, process.cwd(), env);
    claimFiles(files, settings);
    return settings;
  };
  const host = actionHost(env);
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
