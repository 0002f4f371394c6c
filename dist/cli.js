#!/usr/bin/env node
import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  unknownOption
} from "./lib/chunk-NFNVN5D2.js";
import {
  OptionValues,
  checkWritable,
  execute,
  folderCache,
  interruptSignal,
  logEvents,
  optionsOf,
  plainLog,
  readSettings,
  reporting,
  wantsColour,
  writeReport
} from "./lib/chunk-4SW6PE3D.js";
import "./lib/chunk-RAYDDOKK.js";
import {
  VERSION
} from "./lib/chunk-MFHDE6ZY.js";
import "./lib/chunk-7YBP3LY7.js";
import {
  invalidInput
} from "./lib/chunk-UZA53TXC.js";
import "./lib/chunk-RKWI5MD4.js";
import "./lib/chunk-67HZMWNX.js";
import "./lib/chunk-WLFCEGGU.js";

// src/command/main.ts
import path from "node:path";
import { createInterface } from "node:readline/promises";

// src/options/flags.ts
function flagValue(option, inline, rest) {
  if (inline !== void 0) return inline;
  if (option.type !== "boolean") return rest[0]?.startsWith("--") ? void 0 : rest.shift();
  return rest[0] === "true" || rest[0] === "false" ? rest.shift() : "true";
}
function readFlags(argv) {
  const known = optionsOf("cli");
  const options = /* @__PURE__ */ new Map();
  const problems = [];
  const rest = [...argv];
  for (let word = rest.shift(); word !== void 0; word = rest.shift()) {
    const [, name, inline] = /^--?([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    const option = known.find((each) => each.name === name);
    if (name === void 0) {
      if (options.has("command"))
        problems.push(
          `Argument ${argv.length - rest.length} belongs to no option. Quote a value that has spaces in it.`
        );
      else options.set("command", [word]);
    } else if (option) {
      const value = flagValue(option, inline, rest);
      if (value === void 0) problems.push(`--${name} needs a value.`);
      else if (value !== "") options.set(name, [...option.type === "list" ? options.get(name) ?? [] : [], value]);
    } else problems.push(unknownOption(name, "cli"));
  }
  if (!options.has("command")) problems.push("A command is needed: apply, plan or destroy. See --help.");
  return { options, problem: problems[0] };
}

// src/options/help.ts
var INTRODUCTION = `Usage: tf-crd-apply apply|plan|destroy [options]

Applies a Terraform or OpenTofu configuration in phases, so that it can install CRDs and use them.

  apply     apply everything, in as many phases as it takes
  plan      show the first phase, and what waits for a later one
  destroy   remove custom objects while their operators run, then the rest

Options:`;
function helpText() {
  const options = optionsOf("cli").map(({ name, type, placeholder, choices, description, default: fallback }) => {
    const value = type === "boolean" ? fallback === "true" ? "=false" : "" : ` ${choices?.join("|") ?? placeholder}`;
    const notes = [type === "list" && "May be repeated.", type !== "boolean" && fallback && `Default: ${fallback}`];
    return `  --${name}${value}
      ${[description.replaceAll("`", ""), ...notes].filter(Boolean).join(" ")}`;
  });
  return [INTRODUCTION, ...options, "  --help, --version", "", "The exit code is 0 on success and 1 on failure."].join(
    "\n"
  );
}

// src/command/main.ts
async function ask(question, signal) {
  const terminal = createInterface({ input: process.stdin, output: process.stdout, terminal: false });
  const closed = new Promise((resolve) => terminal.once("close", () => resolve("")));
  const answer = await Promise.race([
    terminal.question(`${question} Only "yes" goes on: `, { signal }).catch(() => ""),
    closed
  ]);
  terminal.close();
  return answer.trim() === "yes";
}
async function runCommand(argv) {
  const { env, stdin, stdout, stderr } = process;
  const asked = (pattern) => argv.some((word) => pattern.test(word));
  if (asked(/^(--?help|-h)$/) || asked(/^--?version$/)) {
    stdout.write(`${asked(/^--?version$/) ? VERSION : helpText()}
`);
    return 0;
  }
  const { options, problem } = readFlags(argv);
  const values = new OptionValues(options);
  const reportFile = values.text("report");
  const log = plainLog(
    wantsColour(env, stdout.isTTY),
    (text) => stdout.write(text),
    (text) => stderr.write(text)
  );
  const signal = interruptSignal();
  const host = {
    env,
    signal,
    emit: logEvents(log),
    toolCache: folderCache(env),
    installsEngine: false,
    wantsOutputs: false
  };
  const checked = () => {
    if (problem) throw invalidInput(problem);
    const settings = readSettings(options, process.cwd(), env);
    if (settings.command !== "plan" && !values.flag("auto-approve")) {
      if (!stdin.isTTY)
        throw invalidInput(
          `There is no terminal to ask before each phase. Pass --auto-approve to ${settings.command} without asking.`
        );
      host.confirm = (question) => ask(question, signal);
    }
    if (reportFile) checkWritable(path.resolve(reportFile));
    return settings;
  };
  const { report } = await execute(checked, host);
  if (reportFile) await reporting(log, "The report", () => writeReport(reportFile, report));
  return report.failure ? 1 : 0;
}

// src/cli.ts
process.exitCode = await runCommand(process.argv.slice(2));
