import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  replaceProcess
} from "./chunk-QHVZFFWF.js";

// src/setup/address-space.ts
import fs from "node:fs";
var FLAG = "--disable-wasm-trap-handler";
var LIMITS = "/proc/self/limits";
var LAUNCHER = "TCA_LAUNCHER_PID";
var POLL_MS = 500;
var isLimited = () => fs.existsSync(LIMITS) && /^Max address space +\d/m.test(fs.readFileSync(LIMITS, "utf8"));
function stopWith(launcher) {
  const watch = setInterval(() => {
    if (process.ppid === launcher) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, POLL_MS).unref();
}
function withinAddressSpace(main) {
  const { execPath, execArgv, argv, env, pid } = process;
  if (!execArgv.includes(FLAG) && isLimited())
    return replaceProcess(execPath, [FLAG, ...execArgv, ...argv.slice(1)], { ...env, [LAUNCHER]: String(pid) });
  const launcher = Number(env[LAUNCHER] ?? pid);
  delete env[LAUNCHER];
  if (launcher !== pid) stopWith(launcher);
  return main();
}

export {
  withinAddressSpace
};
