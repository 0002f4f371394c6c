import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  actionHost,
  actionInputs,
  checkInputs,
  githubLog
} from "./lib/chunk-O6LOXS47.js";
import {
  setOutput
} from "./lib/chunk-FEKEQP6E.js";
import "./lib/chunk-Y4CC7HCT.js";
import {
  figuresOf
} from "./lib/chunk-VBBWZKGC.js";
import "./lib/chunk-KQPL6J2G.js";
import {
  execute
} from "./lib/chunk-2LBYS4IK.js";
import {
  readSettings
} from "./lib/chunk-V43FMQFG.js";
import {
  withinAddressSpace
} from "./lib/chunk-R2WA5UHS.js";
import "./lib/chunk-GYX6VZYT.js";
import "./lib/chunk-KJ6U6B7V.js";
import "./lib/chunk-VKVY3OBL.js";
import "./lib/chunk-JZCYRBHY.js";
import "./lib/chunk-QHVZFFWF.js";
import "./lib/chunk-AKD7DX2Z.js";
import {
  commentOnPullRequest
} from "./lib/chunk-VOJ2GVJI.js";
import {
  markerFor
} from "./lib/chunk-NRII77W7.js";
import {
  SUMMARY_LIMIT,
  claimFiles,
  isSameFile,
  outcomeOf,
  reporting,
  summaryOf,
  writeFiles
} from "./lib/chunk-JPWQG3NL.js";
import {
  logEvents,
  wantsColour
} from "./lib/chunk-VPR6OQMT.js";
import {
  OptionValues
} from "./lib/chunk-NII64M3T.js";
import "./lib/chunk-RTC6SSLU.js";
import "./lib/chunk-I52XCPIN.js";
import "./lib/chunk-D52ZFIPU.js";
import "./lib/chunk-WEVVF6OZ.js";
import "./lib/chunk-LL5KJZ7T.js";
import "./lib/chunk-UZA53TXC.js";
import "./lib/chunk-WLFCEGGU.js";

// src/github/main.ts
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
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
  if (inputs.get("command")?.at(-1) === "setup") return (await import("./lib/setup-G2EQ6ZKP.js")).runSetup(inputs, env);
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
    await reporting(log, "The job summary", () => fs.appendFileSync(jobSummary, summaryOf(outcome, SUMMARY_LIMIT)));
  if (comments && token)
    await reporting(
      log,
      "The pull request comment",
      () => commentOnPullRequest(env, token, marker, (limit) => summaryOf(outcome, limit), log)
    );
  return outcome.report.failure ? 1 : 0;
}

// src/action.ts
process.exitCode = await withinAddressSpace(() => runAction(process.env));
