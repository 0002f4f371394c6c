import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/text.ts
var plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
function duration(seconds) {
  if (seconds < 9.95) return `${seconds.toFixed(1)}s`;
  const whole = Math.round(seconds);
  if (whole < 60) return `${whole}s`;
  return `${Math.floor(whole / 60)}m${whole % 60 ? ` ${whole % 60}s` : ""}`;
}
var capped = (items, limit) => items.length > limit ? [...items.slice(0, limit), `and ${items.length - limit} more`] : [...items];
var inline = (items, limit = 5) => capped(items, limit).join(", ");
var indented = (items, limit = 50) => capped(items, limit).join("\n").replace(/^(?=.)/gm, "  ");
var shellWord = (text) => /^[\w./=:@-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
var pairsOf = (text) => new Set([...text].map((_, index) => text.slice(index, index + 2).toLowerCase()));
function mostAlike(text, candidates, least) {
  const pairs = pairsOf(text);
  const scored = candidates.map((candidate) => {
    const others = pairsOf(candidate);
    return { candidate, score: 2 * [...pairs].filter((pair) => others.has(pair)).length / (pairs.size + others.size) };
  });
  return scored.filter(({ score }) => score >= least).sort((a, b) => b.score - a.score)[0]?.candidate;
}

export {
  plural,
  duration,
  capped,
  inline,
  indented,
  shellWord,
  mostAlike
};
