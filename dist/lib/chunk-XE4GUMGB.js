import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  OPTIONS
} from "./chunk-XU75JHGA.js";
import {
  split
} from "./chunk-I52XCPIN.js";
import {
  isAddress,
  quoteHcl
} from "./chunk-67HZMWNX.js";
import {
  invalidInput
} from "./chunk-UZA53TXC.js";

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
  OptionValues,
  soundsSecret,
  secretsOfEnvironment,
  secretsOfPairs,
  Secrets
};
