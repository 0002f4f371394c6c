import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/terraform/identity.ts
var TITLES = { terraform: "Terraform", tofu: "OpenTofu" };
function parseIdentity(output) {
  const [, title, version] = /^(Terraform|OpenTofu) v(\d+\.\d+\.\S+)/m.exec(output) ?? [];
  return version ? { name: title === "OpenTofu" ? "tofu" : "terraform", version } : void 0;
}
function since({ name, version }, minors) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  const needed = minors[name];
  return needed !== void 0 && (major > 1 || major === 1 && minor >= needed);
}

// src/terraform/locate.ts
import fs from "node:fs";
import path from "node:path";

// src/terraform/process.ts
import { spawn } from "node:child_process";
import { addAbortListener, once } from "node:events";
import { createInterface } from "node:readline";
var OUTPUT_LIMIT_MB = 480;
var STDERR_LIMIT = 64 * 1024;
var DRAIN_MS = 2e3;
var ABANDON_MS = 3e3;
var WINDOWS = process.platform === "win32";
var OutputTooLarge = class extends Error {
};
function gather(stream, limit) {
  const gathered = { text: "", cut: false };
  let length = 0;
  stream?.setEncoding("utf8").on("data", (chunk) => {
    if (!gathered.cut) gathered.text += chunk;
    length += chunk.length;
    gathered.cut = length > limit;
  });
  return gathered;
}
async function ended(child, { signal, abandon }) {
  const interrupt = () => void (WINDOWS || child.kill("SIGINT"));
  const listeners = [
    addAbortListener(abandon ? AbortSignal.any([signal, abandon]) : signal, interrupt),
    abandon && addAbortListener(abandon, () => setTimeout(interrupt, ABANDON_MS).unref())
  ];
  child.on("exit", () => {
    setTimeout(() => setImmediate(() => [child.stdout?.destroy(), child.stderr?.destroy()]), DRAIN_MS).unref();
  });
  const [code, killer] = await once(child, "close").finally(() => {
    for (const listener of listeners) listener?.[Symbol.dispose]();
  });
  return { ok: code === 0, ending: killer ? `was ended by ${killer}` : `exited with ${code}` };
}
var RELAY = `for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']) process.on(name, () => {})
process.stdout.on('error', () => {})
process.stdin.on('data', (chunk) => process.stdout.write(chunk))`;
var startRelay = () => spawn(process.execPath, ["-e", RELAY], {
  stdio: ["pipe", "pipe", "ignore"],
  detached: true,
  windowsHide: true,
  env: {}
});
async function runProcess(file, args, options) {
  const { cwd, env, input, onLine } = options;
  const relay = options.relay ? startRelay() : void 0;
  const relayEnded = relay && once(relay, "close");
  try {
    const child = spawn(file, args, { cwd, env, stdio: ["pipe", relay?.stdin ?? "pipe", "pipe"], detached: !WINDOWS });
    if (child.pid) options.onSpawn?.(child.pid);
    const output = relay?.stdout ?? child.stdout;
    if (onLine && output) createInterface({ input: output }).on("line", onLine);
    const stdout = gather(onLine ? null : output, OUTPUT_LIMIT_MB * 1e6);
    const stderr = gather(child.stderr, STDERR_LIMIT);
    child.stdin?.on("error", () => {
    }).end(input);
    const ending = await ended(child, options);
    if (stdout.cut) throw new OutputTooLarge();
    const errors = stderr.cut ? stderr.text.slice(0, stderr.text.lastIndexOf("\n") + 1) : stderr.text;
    return { ...ending, stdout: stdout.text, stderr: errors };
  } finally {
    relay?.stdin.end();
    await relayEnded;
  }
}

// src/terraform/locate.ts
var NESTED = "TF_CRD_APPLY_NESTED";
var SUFFIX = process.platform === "win32" ? ".exe" : "";
function runnable(file) {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}
function programAt(file) {
  const base = file.replace(/\.exe$/i, "");
  return [`${base}-bin${SUFFIX}`, `${base}${SUFFIX}`, file].find(runnable);
}
function isScript(file) {
  const start = Buffer.alloc(2);
  const descriptor = fs.openSync(file, "r");
  fs.readSync(descriptor, start);
  fs.closeSync(descriptor);
  return start.toString() === "#!";
}
function locate(binary, env) {
  if (path.isAbsolute(binary)) return programAt(binary);
  const folders = (env.PATH ?? env.Path ?? "").split(path.delimiter).filter(Boolean);
  const found = folders.map((folder) => programAt(path.resolve(folder, binary))).find(Boolean);
  const wrapperHome = { terraform: env.TERRAFORM_CLI_PATH, tofu: env.TOFU_CLI_PATH }[binary];
  const wrapped = wrapperHome && (!found || isScript(found)) ? programAt(path.resolve(wrapperHome, binary)) : void 0;
  return wrapped ?? found;
}
async function identify(program, options) {
  const result = await runProcess(program, ["version"], options).catch(() => void 0);
  return parseIdentity(result?.stdout ?? "");
}

export {
  OUTPUT_LIMIT_MB,
  OutputTooLarge,
  runProcess,
  TITLES,
  since,
  NESTED,
  locate,
  identify
};
