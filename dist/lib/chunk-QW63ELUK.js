import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  OPTIONS
} from "./chunk-3UGGTWU6.js";
import {
  split
} from "./chunk-I52XCPIN.js";
import {
  invalidInput
} from "./chunk-UZA53TXC.js";

// src/model/collections.ts
var unique = (items) => [...new Set(items)];
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
var uniqueBy = (items, keyOf) => [...groupBy(items, keyOf).values()].flatMap((group) => group.slice(0, 1));
function closure(start, next) {
  const found = new Set(start);
  for (const item of found) for (const other of next(item)) found.add(other);
  return found;
}
function memoize(compute) {
  const known = /* @__PURE__ */ new Map();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key);
  };
}
var lazy = (compute) => memoize(compute);

// src/model/address.ts
var KEY = String.raw`\[(?:\d+|"(?:[^"\\]|\\.)*")\]`;
var NAME = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_-]*`;
var KEYS = new RegExp(KEY, "gsu");
var STEPS = new RegExp(`(${NAME})(${KEY})?`, "gsu");
var WHOLE = new RegExp(`^${NAME}(?:${KEY})?(?:\\.${NAME}(?:${KEY})?)+$`, "su");
var LAST_KEY = new RegExp(`^((?:${NAME}(?:${KEY})?\\.)*${NAME})${KEY}$`, "su");
function parseAddress(address) {
  const steps = [...address.matchAll(STEPS)].map(([, name = "", key = ""]) => ({ name, key }));
  const modules = [];
  while (steps[0]?.name === "module" && steps[1]) modules.push(...steps.splice(0, 2).slice(1));
  const prefix = steps.length === 3 ? steps.shift()?.name : void 0;
  const [type, last] = steps;
  if (!type || !last) return { modules };
  const mode = prefix === "data" || prefix === "ephemeral" ? prefix : "managed";
  return { modules, resource: { ...last, mode, type: type.name } };
}
function isAddress(text) {
  if (!WHOLE.test(text)) return false;
  return /^(module\.[^.]+(\.|$))*((data\.)?(?!module\.|data\.)[^.]+\.[^.]+)?$/.test(blockOf(text));
}
var blockOf = memoize((address) => address.replace(KEYS, ""));
var resourceOf = (address) => LAST_KEY.exec(address)?.[1] ?? address;
var typeOf = memoize((address) => blockOf(address).split(".").at(-2) ?? "");
var isData = memoize((address) => parseAddress(address).resource?.mode === "data");
var modulePrefix = (modules) => modules.map(({ name, key }) => `module.${name}${key}.`).join("");
function covers(scope, address) {
  if (scope === address) return true;
  const inner = [...address.matchAll(STEPS)];
  return [...scope.matchAll(STEPS)].every(
    ([, name, key], index) => inner[index]?.[1] === name && (key === void 0 || inner[index]?.[2] === key)
  );
}
var ESCAPES = { "\n": "\\n", "\r": "\\r", "	": "\\t", '"': '\\"', "\\": "\\\\" };
function escapeCharacter(character) {
  const code = character.codePointAt(0) ?? 0;
  const hex = code.toString(16);
  return ESCAPES[character] ?? (code > 65535 ? `\\U${hex.padStart(8, "0")}` : `\\u${hex.padStart(4, "0")}`);
}
var quoteHcl = (text) => `"${text.replace(/["\\]|(?! )[\p{C}\p{Z}]/gu, escapeCharacter).replace(/([$%])\{/g, "$1$1{")}"`;
function formatKey(key) {
  if (key === null || key === void 0) return "";
  return `[${typeof key === "number" ? key : quoteHcl(key)}]`;
}
var addressesOf = (items) => items.map(({ address }) => address);

// src/options/values.ts
var UNITS = { ms: 1, s: 1e3, m: 6e4, h: 36e5 };
var PART = /(\d+(?:\.\d+)?)(ms|s|m|h)/g;
function parseDuration(text) {
  if (/^\d+(\.\d+)?$/.test(text)) return Math.round(Number(text) * 1e3);
  if (text === "" || text.replace(PART, "") !== "") return void 0;
  return Math.round(
    [...text.matchAll(PART)].reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (UNITS[unit] ?? 0), 0)
  );
}
var OptionValues = class {
  #raw;
  constructor(raw) {
    this.#raw = raw;
  }
  list(name) {
    return [...this.#raw.get(name) ?? []];
  }
  text(name) {
    const option = OPTIONS.find((each) => each.name === name);
    const value = this.#raw.get(name)?.at(-1) ?? option?.default;
    if (value !== void 0 && option?.choices && !option.choices.includes(value))
      throw invalidInput(`${name}: "${value}" is not one of ${option.choices.join(", ")}.`);
    return value;
  }
  matching(name, pattern, expected) {
    const value = this.text(name);
    if (value !== void 0 && !pattern.test(value)) throw invalidInput(`${name}: "${value}" is not ${expected}.`);
    return value;
  }
  flag(name) {
    return this.matching(name, /^(true|false)$/i, "true or false")?.toLowerCase() === "true";
  }
  durationMs(name) {
    const value = this.text(name);
    if (value === void 0) return void 0;
    const ms = parseDuration(value);
    if (ms === void 0)
      throw invalidInput(`${name}: "${value}" is not a duration. Write 90s, 5m, or a number of seconds.`);
    return ms;
  }
  /** Split as a shell would, with nothing expanded. */
  words(name) {
    try {
      const words = split(this.text(name) ?? "");
      return words.length > 0 ? words : void 0;
    } catch {
      throw invalidInput(`${name}: a quote is never closed.`);
    }
  }
  addresses(name) {
    const wrong = this.list(name).find((value) => !isAddress(value));
    if (wrong !== void 0)
      throw invalidInput(
        `${name}: ${wrong} is not an address. Give one at a time, as in module.addons or helm_release.app["eu"].`
      );
    return this.list(name);
  }
};

// src/model/secret-forms.ts
var json = (text) => JSON.stringify(text).slice(1, -1);
var goJson = (text) => json(text).replace(/[<>&\u2028\u2029]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
var hcl = (text) => quoteHcl(text).slice(1, -1);
var query = (text) => new URLSearchParams({ "": text }).toString().slice(1).replaceAll("*", "%2A").replaceAll("%7E", "~");
function base64(text) {
  const bytes = Buffer.from(text);
  const inside = [0, 1, 2].map((skip) => bytes.subarray(skip, bytes.length - (bytes.length - skip) % 3));
  return [bytes, ...inside].map((part) => part.toString("base64"));
}
var COMMON_LINE = /^(-----.*|\S+:|\S+ ?[:=] ?(true|false|null|\{\}|\[\]|\{|\[),?)$/;
function formsOf(value) {
  const lines = value.includes("\n") ? value.split("\n").map((line) => line.trim()) : [];
  const escaped = [value, json(value), goJson(value), value.replaceAll("'", "''")];
  return [
    ...escaped.flatMap((form) => [form, json(form), hcl(form)]),
    query(value),
    query(value).replaceAll("+", "%20"),
    ...[...new Set(escaped)].flatMap(base64),
    ...lines.filter((line) => !COMMON_LINE.test(line)).flatMap((line) => [line, json(line)])
  ];
}

// src/model/secrets.ts
var SECRET_NAME = /(token|secret|password|passwd|passphrase|credentials|key_data|private_key|(access|api|secret)_?key|conn_str)$/i;
var SHORTEST = 6;
var soundsSecret = (name) => SECRET_NAME.test(name);
var secretsOfEnvironment = (env) => Object.entries(env).flatMap(
  ([name, value]) => value && (soundsSecret(name) || name.startsWith("TF_TOKEN_")) ? [value] : []
);
var secretsOfPairs = (pairs, isSecret) => pairs.flatMap((pair) => {
  const [name = "", ...value] = pair.split("=");
  return isSecret(name) ? [value.join("=")] : [];
});
var bucketAt = (text, start) => text.charCodeAt(start) * 961 + text.charCodeAt(start + 2) * 31 + text.charCodeAt(start + SHORTEST - 1) & 65535;
var Secrets = class {
  #values = /* @__PURE__ */ new Set();
  #buckets = new Uint8Array(65536);
  #byStart = /* @__PURE__ */ new Map();
  /** Returns whether the value is newly hidden. */
  add(value) {
    if (value.trim().length < SHORTEST || this.#values.has(value)) return false;
    this.#values.add(value);
    for (const form of formsOf(value).filter(({ length }) => length >= SHORTEST)) {
      const start = form.slice(0, SHORTEST);
      this.#buckets[bucketAt(form, 0)] = 1;
      this.#byStart.set(start, (this.#byStart.get(start) ?? /* @__PURE__ */ new Set()).add(form));
    }
    return true;
  }
  /** Secrets that overlap are masked as one, so that no end of either shows. */
  mask(text) {
    let masked = "";
    let hiddenTo = 0;
    for (let at = 0; at <= text.length - SHORTEST && this.#values.size > 0; at++) {
      if (!this.#buckets[bucketAt(text, at)]) continue;
      for (const form of this.#byStart.get(text.slice(at, at + SHORTEST)) ?? []) {
        if (!text.startsWith(form, at)) continue;
        if (at >= hiddenTo) masked += `${text.slice(hiddenTo, at)}***`;
        hiddenTo = Math.max(hiddenTo, at + form.length);
      }
    }
    return (masked + text.slice(hiddenTo)).replace(/(:\/\/[^\s/:@]{0,200}:)[^\s/@]{1,2000}@/g, "$1***@");
  }
};

export {
  unique,
  groupBy,
  uniqueBy,
  closure,
  memoize,
  lazy,
  parseAddress,
  blockOf,
  resourceOf,
  typeOf,
  isData,
  modulePrefix,
  covers,
  quoteHcl,
  formatKey,
  addressesOf,
  OptionValues,
  soundsSecret,
  secretsOfEnvironment,
  secretsOfPairs,
  Secrets
};
