#!/usr/bin/env node
import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  unknownOption
} from "./lib/chunk-Y4CC7HCT.js";
import {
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
  claimFiles,
  outcomeOf,
  writeFiles
} from "./lib/chunk-JPWQG3NL.js";
import {
  logEvents,
  plainLog,
  wantsColour
} from "./lib/chunk-VPR6OQMT.js";
import {
  OptionValues,
  optionsOf
} from "./lib/chunk-NII64M3T.js";
import "./lib/chunk-RTC6SSLU.js";
import "./lib/chunk-I52XCPIN.js";
import {
  VERSION
} from "./lib/chunk-WEVVF6OZ.js";
import "./lib/chunk-LL5KJZ7T.js";
import {
  invalidInput
} from "./lib/chunk-UZA53TXC.js";
import "./lib/chunk-WLFCEGGU.js";

// src/command/main.ts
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
  plan      show every change, and the phase that will make it
  destroy   remove custom objects while their operators run, then the rest

Options:`;
var EXIT_CODES = "The exit code is 0 on success and 1 on failure. With --detailed-exitcode, it is 2 when a plan has changes.";
function helpText() {
  const options = optionsOf("cli").map(({ name, type, placeholder, choices, description, default: fallback }) => {
    const value = type === "boolean" ? fallback === "true" ? "=false" : "" : ` ${choices?.join("|") ?? placeholder}`;
    const notes = [type === "list" && "May be repeated.", type !== "boolean" && fallback && `Default: ${fallback}`];
    return `  --${name}${value}
      ${[description.replaceAll("`", ""), ...notes].filter(Boolean).join(" ")}`;
  });
  return [INTRODUCTION, ...options, "  --help, --version", "", EXIT_CODES].join("\n");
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
  const files = { report: values.text("report"), summary: values.text("summary") };
  const log = plainLog(
    wantsColour(env, stdout.isTTY),
    (text) => stdout.write(text),
    (text) => stderr.write(text)
  );
  const signal = interruptSignal();
  let detailed = false;
  const checked = (host) => {
    if (problem) throw invalidInput(problem);
    const settings = readSettings(options, process.cwd(), env);
    detailed = values.flag("detailed-exitcode");
    if (detailed && settings.command !== "plan") throw invalidInput("detailed-exitcode: this option is for plan.");
    if (settings.command !== "plan" && !values.flag("auto-approve")) {
      if (!stdin.isTTY)
        throw invalidInput(
          `There is no terminal to ask before each phase. Pass --auto-approve to ${settings.command} without asking.`
        );
      host.confirm = (question) => ask(question, signal);
    }
    claimFiles(files, settings);
    return settings;
  };
  const outcome = await outcomeOf(
    (emit) => {
      const host = { env, signal, emit, toolCache: folderCache(env), installsEngine: false, wantsOutputs: false };
      return execute(() => checked(host), host);
    },
    logEvents(log, options)
  );
  await writeFiles(files, outcome, log);
  if (outcome.report.failure) return 1;
  return detailed && outcome.report.status === "planned" ? 2 : 0;
}

// src/cli.ts
process.exitCode = await withinAddressSpace(() => runCommand(process.argv.slice(2)));
