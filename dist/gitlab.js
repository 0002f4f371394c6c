import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  artifactBase,
  variableName
} from "./lib/chunk-U2RAA56G.js";
import {
  figuresOf,
  markerFor,
  upsertComment
} from "./lib/chunk-XFD62Y4S.js";
import {
  readInputs
} from "./lib/chunk-X5CDWAHQ.js";
import {
  claimFiles,
  outcomeOf,
  reporting,
  summaryOf,
  writeFiles
} from "./lib/chunk-MM5OAL2Z.js";
import {
  changesOf,
  execute,
  logEvents,
  plainLog,
  readOnce,
  tally,
  wantsColour
} from "./lib/chunk-XULRISJC.js";
import {
  OptionValues,
  blocksOf,
  folderCache,
  interruptSignal,
  parseConfiguration,
  readModuleFiles,
  readSettings
} from "./lib/chunk-RV5REYZZ.js";
import "./lib/chunk-FI3LU6II.js";
import "./lib/chunk-RTC6SSLU.js";
import "./lib/chunk-HUL6A4UU.js";
import "./lib/chunk-AQBK2CVE.js";
import "./lib/chunk-VVGIBA6T.js";
import "./lib/chunk-67HZMWNX.js";
import "./lib/chunk-UHHACBXE.js";
import "./lib/chunk-D52ZFIPU.js";
import "./lib/chunk-WEVVF6OZ.js";
import "./lib/chunk-7VYR5AMC.js";
import "./lib/chunk-UZA53TXC.js";
import "./lib/chunk-WLFCEGGU.js";

// src/gitlab/main.ts
import fs2 from "node:fs";
import path2 from "node:path";

// src/gitlab/artifacts.ts
import fs from "node:fs";
import path from "node:path";
var NOTE_LIMIT = 1e6;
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

// src/gitlab/note.ts
async function noteOnMergeRequest(env, name, outcome) {
  const { CI_API_V4_URL: api, CI_MERGE_REQUEST_IID: request, GITLAB_TOKEN: token } = env;
  if (!api || !request) return;
  if (!token)
    throw new Error(
      "GITLAB_TOKEN is not set. A protected variable is absent from most merge request pipelines. To do without the note, set comment to false."
    );
  const url = `${api}/projects/${env.CI_MERGE_REQUEST_PROJECT_ID ?? env.CI_PROJECT_ID}/merge_requests/${request}/notes`;
  const update = { method: "PUT", url: (id) => `${url}/${id}` };
  await upsertComment(
    { url, userUrl: `${api}/user`, update, headers: { "private-token": token }, limitBytes: NOTE_LIMIT },
    markerFor([name]),
    outcome
  );
}

// src/gitlab/state.ts
async function httpBackend(directory, backendConfig) {
  const files = readModuleFiles(directory, ".", "tofu").filter(({ text }) => text.includes("backend"));
  if (files.length === 0) return void 0;
  const { modules } = await parseConfiguration([{ prefix: "", directory: ".", files }]);
  const backend = modules.get("")?.allBlocks.filter(({ type }) => type === "terraform").flatMap((block) => blocksOf(block, "backend")).at(-1);
  if (backend?.labels[0] !== "http") return void 0;
  const given = await Promise.all(
    backendConfig.map(
      async (item) => item.includes("=") ? item : String(await readOnce("backend-config", item, directory))
    )
  );
  const override = given.map((text) => /^\s*address\s*=\s*"?([^"\s]+)/m.exec(text)?.[1]).findLast(Boolean);
  const written = backend.attributes.get("address");
  return { address: override ?? (written && String(written.constant() ?? written.text)) };
}
function managedState(backend, name, env) {
  const { CI_API_V4_URL: api, CI_PROJECT_ID: project, CI_JOB_TOKEN: token } = env;
  const address = backend.address || env.TF_HTTP_ADDRESS || `${api}/projects/${project}/terraform/state/${encodeURIComponent(name)}`;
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
    const backend = await httpBackend(settings.workingDirectory, settings.backendConfig);
    const state = backend ? managedState(backend, values.text("state-name") ?? name, env) : {};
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
  if (comments) await reporting(log, "The merge request note", () => noteOnMergeRequest(env, name, outcome));
  return outcome.report.failure ? 1 : 0;
}

// src/job.ts
process.exitCode = await runJob(process.argv[2] ?? "", process.env);
