import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  figuresOf
} from "./lib/chunk-VBBWZKGC.js";
import {
  readInputs
} from "./lib/chunk-KQPL6J2G.js";
import {
  declaredBackend,
  execute
} from "./lib/chunk-2LBYS4IK.js";
import {
  folderCache,
  interruptSignal,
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
  NOTE_LIMIT,
  noteOnMergeRequest
} from "./lib/chunk-63WRT2F6.js";
import {
  variableName
} from "./lib/chunk-OUBOPRRD.js";
import "./lib/chunk-NRII77W7.js";
import {
  claimFiles,
  outcomeOf,
  reporting,
  summaryOf,
  writeFiles
} from "./lib/chunk-JPWQG3NL.js";
import {
  changesOf,
  logEvents,
  plainLog,
  tally,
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

// src/gitlab/main.ts
import fs2 from "node:fs";
import path2 from "node:path";

// src/gitlab/artifacts.ts
import fs from "node:fs";
import path from "node:path";
function widget(report) {
  const { add, change, destroy } = tally(changesOf(report));
  return JSON.stringify({ create: add, update: change, delete: destroy });
}
var dotenv = (name, report) => Object.entries(figuresOf(report)).filter(([, value]) => value !== "").map(([key, value]) => `${variableName(name, key)}=${value}
`).join("");
function writeArtifacts(base, name, outcome) {
  fs.mkdirSync(path.dirname(base), { recursive: true });
  fs.writeFileSync(`${base}.env`, dotenv(name, outcome.report));
  fs.writeFileSync(`${base}.md`, summaryOf(outcome, NOTE_LIMIT));
  if (outcome.report.status !== "failed") fs.writeFileSync(`${base}.widget.json`, widget(outcome.report));
}

// src/gitlab/log.ts
function gitlabLog(colour, write) {
  let sections = 0;
  const marker = (edge, suffix) => `\x1B[0Ksection_${edge}:${Math.floor(Date.now() / 1e3)}:tf_crd_apply_${sections}${suffix}\r\x1B[0K`;
  return {
    ...plainLog(colour, write),
    section(title, body) {
      sections++;
      write(`${marker("start", "[collapsed=true]")}${title}
${body}
${marker("end", "")}
`);
    }
  };
}

// src/gitlab/names.ts
var artifactBase = (name, command) => `.tf-crd-apply/${name}/${command}`;

// src/gitlab/state.ts
function managedState(declared, name, env) {
  const { CI_API_V4_URL: api, CI_PROJECT_ID: project, CI_JOB_TOKEN: token } = env;
  const address = declared || env.TF_HTTP_ADDRESS || `${api}/projects/${project}/terraform/state/${encodeURIComponent(name)}`;
  if (!api || !address.startsWith(`${api}/`)) return {};
  const wanted = {
    TF_HTTP_ADDRESS: address,
    TF_HTTP_LOCK_ADDRESS: `${address}/lock`,
    TF_HTTP_LOCK_METHOD: "POST",
    TF_HTTP_UNLOCK_ADDRESS: `${address}/lock`,
    TF_HTTP_UNLOCK_METHOD: "DELETE",
    TF_HTTP_USERNAME: "gitlab-ci-token",
    TF_HTTP_PASSWORD: token
  };
  return Object.fromEntries(Object.entries(wanted).filter(([variable]) => !env[variable]));
}

// src/gitlab/main.ts
async function runJob(command, env) {
  const inputs = new Map(readInputs("gitlab", (option) => env[variableName("input", option)])).set("command", [command]);
  const values = new OptionValues(inputs);
  const name = values.text("name") ?? "";
  const checkout = env.CI_PROJECT_DIR && fs2.existsSync(env.CI_PROJECT_DIR) ? env.CI_PROJECT_DIR : process.cwd();
  const base = (job) => path2.resolve(checkout, artifactBase(name, job));
  if (command === "apply") inputs.set("reviewed", [`${base("plan")}.json`]);
  const log = gitlabLog(wantsColour(env, true), (text) => process.stdout.write(text));
  const summary = values.text("summary");
  const files = { report: `${base(command)}.json`, summary: summary && path2.resolve(checkout, summary) };
  let comments = false;
  const checked = async (host) => {
    comments = values.flag("comment");
    const settings = readSettings(inputs, checkout, env);
    claimFiles(files, settings);
    const backend = await declaredBackend(settings);
    const state = backend?.type === "http" ? managedState(backend.setting("address"), values.text("state-name") ?? name, env) : {};
    if (state.TF_HTTP_ADDRESS) log.line(`GitLab-managed state: ${state.TF_HTTP_ADDRESS.split("/").at(-1)}`);
    host.env = { ...env, ...state };
    return settings;
  };
  const outcome = await outcomeOf(
    (emit) => {
      const signal = interruptSignal();
      const host = { env, signal, emit, toolCache: folderCache(env), installsEngine: true, wantsOutputs: false };
      return execute(() => checked(host), host);
    },
    logEvents(log, inputs)
  );
  await writeFiles(files, outcome, log);
  await reporting(log, "The artifacts", () => writeArtifacts(base(command), name, outcome));
  if (comments)
    await reporting(
      log,
      "The merge request note",
      () => noteOnMergeRequest(env, name, (limit) => summaryOf(outcome, limit))
    );
  return outcome.report.failure ? 1 : 0;
}

// src/job.ts
process.exitCode = await withinAddressSpace(() => runJob(process.argv[2] ?? "", process.env));
