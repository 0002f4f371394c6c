import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  invalidInput,
  messageOf
} from "./chunk-UZA53TXC.js";

// src/setup/replace-process.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import os from "node:os";
import { createInterface } from "node:readline";
import { isatty } from "node:tty";
var SIGNALS = ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP", "SIGBREAK"];
var WINDOWS = process.platform === "win32";
var { execve } = process;
async function runAsChild(program, args, env, listeners = {}) {
  const sharesSignals = WINDOWS || isatty(0);
  const streams = ["stdout", "stderr"];
  const outputs = streams.map((name) => listeners[name] ? "pipe" : "inherit");
  const child = spawn(program, args, { env, stdio: ["inherit", ...outputs], detached: !sharesSignals });
  for (const name of streams) {
    const [input, onLine] = [child[name], listeners[name]];
    if (!input || !onLine) continue;
    process[name].on("error", () => {
    });
    input.on("data", (bytes) => process[name].write(bytes));
    createInterface({ input }).on("line", onLine);
  }
  const pass = (signal2) => {
    if (!sharesSignals || !WINDOWS && signal2 === "SIGTERM") child.kill(signal2);
  };
  for (const signal2 of SIGNALS) process.on(signal2, pass);
  const [code, signal] = await once(child, "close").catch((error) => {
    throw invalidInput(`${program} could not be started: ${messageOf(error)}`);
  });
  if (!signal) return code;
  process.removeAllListeners(signal).kill(process.pid, signal);
  return 128 + os.constants.signals[signal];
}
function replaceProcess(program, args, env) {
  if (execve && !WINDOWS) execve(program, [program, ...args], env);
  return runAsChild(program, args, env);
}

export {
  runAsChild,
  replaceProcess
};
