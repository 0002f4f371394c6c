import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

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

export {
  unique,
  groupBy,
  uniqueBy,
  closure,
  memoize,
  lazy,
  parseAddress,
  isAddress,
  blockOf,
  resourceOf,
  typeOf,
  isData,
  modulePrefix,
  covers,
  quoteHcl,
  formatKey,
  addressesOf
};
