import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  HttpClient
} from "./chunk-D52ZFIPU.js";
import {
  describeChanges,
  headline,
  optionsOf,
  printable,
  soundsSecret
} from "./chunk-4SW6PE3D.js";
import {
  VERSION,
  array,
  nullish,
  number,
  object,
  optional,
  parse,
  string
} from "./chunk-MFHDE6ZY.js";
import {
  duration,
  plural
} from "./chunk-7YBP3LY7.js";

// node_modules/markdown-table/index.js
function defaultStringLength(value) {
  return value.length;
}
function markdownTable(table2, options) {
  const settings = options || {};
  const align = (settings.align || []).concat();
  const stringLength = settings.stringLength || defaultStringLength;
  const alignments = [];
  const cellMatrix = [];
  const sizeMatrix = [];
  const longestCellByColumn = [];
  let mostCellsPerRow = 0;
  let rowIndex = -1;
  while (++rowIndex < table2.length) {
    const row2 = [];
    const sizes2 = [];
    let columnIndex2 = -1;
    if (table2[rowIndex].length > mostCellsPerRow) {
      mostCellsPerRow = table2[rowIndex].length;
    }
    while (++columnIndex2 < table2[rowIndex].length) {
      const cell2 = serialize(table2[rowIndex][columnIndex2]);
      if (settings.alignDelimiters !== false) {
        const size = stringLength(cell2);
        sizes2[columnIndex2] = size;
        if (longestCellByColumn[columnIndex2] === void 0 || size > longestCellByColumn[columnIndex2]) {
          longestCellByColumn[columnIndex2] = size;
        }
      }
      row2.push(cell2);
    }
    cellMatrix[rowIndex] = row2;
    sizeMatrix[rowIndex] = sizes2;
  }
  let columnIndex = -1;
  if (typeof align === "object" && "length" in align) {
    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = toAlignment(align[columnIndex]);
    }
  } else {
    const code2 = toAlignment(align);
    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = code2;
    }
  }
  columnIndex = -1;
  const row = [];
  const sizes = [];
  while (++columnIndex < mostCellsPerRow) {
    const code2 = alignments[columnIndex];
    let before = "";
    let after = "";
    if (code2 === 99) {
      before = ":";
      after = ":";
    } else if (code2 === 108) {
      before = ":";
    } else if (code2 === 114) {
      after = ":";
    }
    let size = settings.alignDelimiters === false ? 1 : Math.max(
      1,
      longestCellByColumn[columnIndex] - before.length - after.length
    );
    const cell2 = before + "-".repeat(size) + after;
    if (settings.alignDelimiters !== false) {
      size = before.length + size + after.length;
      if (size > longestCellByColumn[columnIndex]) {
        longestCellByColumn[columnIndex] = size;
      }
      sizes[columnIndex] = size;
    }
    row[columnIndex] = cell2;
  }
  cellMatrix.splice(1, 0, row);
  sizeMatrix.splice(1, 0, sizes);
  rowIndex = -1;
  const lines = [];
  while (++rowIndex < cellMatrix.length) {
    const row2 = cellMatrix[rowIndex];
    const sizes2 = sizeMatrix[rowIndex];
    const cellsInRow = settings.fillRows === false ? Math.max(1, cellMatrix[rowIndex === 1 ? 0 : rowIndex].length) : mostCellsPerRow;
    columnIndex = -1;
    const line = [];
    while (++columnIndex < cellsInRow) {
      const cell2 = row2[columnIndex] || "";
      let before = "";
      let after = "";
      if (settings.alignDelimiters !== false) {
        const size = longestCellByColumn[columnIndex] - (sizes2[columnIndex] || 0);
        const code2 = alignments[columnIndex];
        if (code2 === 114) {
          before = " ".repeat(size);
        } else if (code2 === 99) {
          const half = size / 2;
          if (size % 2) {
            before = " ".repeat(half + 0.5);
            after = " ".repeat(half - 0.5);
          } else {
            before = " ".repeat(half);
            after = before;
          }
        } else {
          after = " ".repeat(size);
        }
      }
      if (settings.delimiterStart !== false && !columnIndex) {
        line.push("|");
      }
      if (settings.padding !== false && // Don’t add the opening space if we’re not aligning and the cell is
      // empty: there will be a closing space.
      !(settings.alignDelimiters === false && cell2 === "") && (settings.delimiterStart !== false || columnIndex)) {
        line.push(" ");
      }
      if (settings.alignDelimiters !== false) {
        line.push(before);
      }
      line.push(cell2);
      if (settings.alignDelimiters !== false) {
        line.push(after);
      }
      if (settings.padding !== false) {
        line.push(" ");
      }
      if (settings.delimiterEnd !== false || columnIndex !== cellsInRow - 1) {
        line.push("|");
      }
    }
    lines.push(
      settings.delimiterEnd === false ? line.join("").replace(/ +$/, "") : line.join("")
    );
  }
  return lines.join("\n");
}
function serialize(value) {
  return value === null || value === void 0 ? "" : String(value);
}
function toAlignment(value) {
  const code2 = typeof value === "string" ? value.codePointAt(0) : 0;
  return code2 === 67 || code2 === 99 ? 99 : code2 === 76 || code2 === 108 ? 108 : code2 === 82 || code2 === 114 ? 114 : 0;
}

// src/report/markup.ts
var longestRun = (text) => [...text.matchAll(/`+/g)].reduce((longest, [run]) => Math.max(longest, run.length), 0);
function code(text) {
  const line = printable(text).replaceAll("\n", " ").slice(0, 500);
  const ticks = "`".repeat(longestRun(line) + 1);
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `\`${line}\``;
}
var cell = (text) => code(text).replace(/(\\*)\|/g, "$1$1\\|");
function fenced(text, characters, language = "text") {
  const whole = printable(text).replace(/^\n+|\s+$/g, "");
  const body = whole.length > characters ? `${whole.slice(0, characters)}
... cut to fit; the log has it all` : whole;
  const fence = "`".repeat(Math.max(3, longestRun(body) + 1));
  return `${fence}${language}
${body}
${fence}`;
}
var folded = (title, body) => `<details><summary>${title}</summary>

${body}

</details>`;
function table(head, rows, most) {
  const more = rows.length > most ? `

\u2026and ${rows.length - most} more.` : "";
  return markdownTable([head, ...rows.slice(0, most)], { alignDelimiters: false }) + more;
}
var paragraphs = (parts) => parts.filter(Boolean).join("\n\n");

// src/report/markdown.ts
var ICONS = {
  applied: "\u2705",
  destroyed: "\u2705",
  planned: "\u{1F4CB}",
  "no-changes": "\u2705",
  failed: "\u274C"
};
var highlighted = (diff) => diff.replace(/^( +)([+~-]) /gm, (_, indent, mark) => `${mark === "~" ? "!" : mark}${indent} `);
var { compare } = new Intl.Collator("en", { numeric: true });
var WEIGHTS = { delete: 2, replace: 1 };
function changeTable(changes, { rows: most }, unfinished) {
  const failed = new Set(unfinished);
  const rows = changes.toSorted((a, b) => (WEIGHTS[b.action] ?? 0) - (WEIGHTS[a.action] ?? 0) || compare(a.address, b.address)).map(({ action, address }) => {
    const word = WEIGHTS[action] ? `**${action}**` : action.replace(/\W/g, " ");
    return [word + (failed.has(address) ? " \u274C" : ""), cell(address)];
  });
  return table(["Action", "Resource"], rows, most);
}
function leftForLater({ held, deferred }, budget) {
  const reasons = deferred.map(({ address, reason }) => [cell(address), cell(reason)]);
  return paragraphs([
    held.length > 0 && `**Held for a later phase:** ${describeChanges(held)}`,
    held.length > 0 && changeTable(held, budget),
    deferred.length > 0 && `**Deferred:** ${plural(deferred.length, "resource")} that cannot be planned yet`,
    deferred.length > 0 && table(["Resource", "Why"], reasons, budget.rows)
  ]);
}
function phaseSection(phase, index, diff, preview, budget) {
  const { changes, unfinished } = phase;
  const later = leftForLater(phase, budget);
  return paragraphs([
    `### Phase ${index + 1}: ${describeChanges(changes)}${unfinished ? " (not completed)" : ""}`,
    changes.length > 0 && changeTable(changes, budget, unfinished),
    later && (preview ? later : folded("Left for later", later)),
    diff.trim() && folded("Diff", fenced(highlighted(diff), budget.characters, "diff"))
  ]);
}
function picture({ phases, waits, command }, { phases: most }) {
  const label = (text) => text.replace(/[^\w .,()/-]/g, "").slice(0, 60);
  const nodes = phases.slice(0, most).flatMap(({ changes, held, deferred }, index) => [
    `["Phase ${index + 1}<br>${describeChanges(changes)}"]`,
    ...waits.filter(({ afterPhase }) => afterPhase === index + 1).map(({ subject, seconds }) => `(["Wait ${duration(seconds)}<br>${label(subject)}"])`),
    ...command === "plan" && held.length + deferred.length > 0 ? [`["Later<br>${held.length} held, ${deferred.length} deferred"]`] : []
  ]);
  return nodes.length > 1 ? `\`\`\`mermaid
flowchart LR
  ${nodes.map((node, index) => `n${index}${node}`).join(" --> ")}
\`\`\`` : "";
}
function documentsSection({ documents }, budget) {
  if (documents.length === 0) return "";
  const notable = documents.filter(({ declared, applied }) => declared !== 1 || applied !== 1);
  const rows = notable.toSorted((a, b) => b.declared - b.applied - (a.declared - a.applied)).map(({ address, declared, applied }) => [
    cell(address),
    String(declared),
    applied < declared ? `**${applied}** \u26A0\uFE0F` : String(applied)
  ]);
  const plain = documents.length - notable.length;
  return paragraphs([
    "### Documents",
    rows.length > 0 && table(["Source", "Declared", "Applied"], rows, budget.rows),
    plain > 0 && `${plural(plain, "`kubectl_manifest` instance")} with exactly one document.`
  ]);
}
function warningsSection({ warnings }, { characters }) {
  const text = warnings.map(({ message }) => message).join("\n\n");
  return text && folded(`\u26A0\uFE0F ${plural(warnings.length, "warning")}`, fenced(text, characters));
}
function byline({ command, destroy, subject, engine }) {
  const facts = [
    `tf-crd-apply ${command ?? ""}${destroy && command === "plan" ? " --destroy" : ""}`,
    subject && `${code(subject.directory)} \xB7 workspace ${code(subject.workspace)}`,
    engine && code(`${engine.name} ${engine.version}`)
  ];
  return facts.filter(Boolean).join(" \xB7 ");
}
function render({ report, diffs }, budget) {
  const { status, failure, phases, command } = report;
  const shown = phases.slice(0, budget.phases);
  const text = paragraphs([
    `## ${ICONS[status]} ${headline(report)}`,
    byline(report),
    failure && fenced(failure.message, Math.max(budget.characters, 8e3)),
    picture(report, budget),
    ...shown.map((phase, index) => phaseSection(phase, index, diffs[index] ?? "", command === "plan", budget)),
    phases.length > shown.length && `\u2026and ${plural(phases.length - shown.length, "more phase")}.`,
    documentsSection(report, budget),
    warningsSection(report, budget)
  ]);
  return `${text}
`;
}
function summaryOf(outcome, limitBytes) {
  for (let characters = limitBytes; characters >= 100; characters = Math.floor(characters * 0.7)) {
    const text = render(outcome, {
      characters,
      rows: Math.min(300, Math.ceil(characters / 200)),
      phases: Math.min(20, Math.ceil(characters / 500))
    });
    if (Buffer.byteLength(text) <= limitBytes) return text;
  }
  return `## ${headline(outcome.report)}

The summary does not fit here. The log has it all.
`;
}

// src/report/comment.ts
import { createHash } from "node:crypto";
var ApiError = class extends Error {
  status;
  constructor(status) {
    super(`the API answered ${status}`);
    this.status = status;
  }
};
var PAGE_SIZE = 100;
var MOST_PAGES = 50;
var Author = nullish(object({ id: optional(number()), type: optional(string()) }));
var Comments = array(object({ id: number(), body: nullish(string(), ""), user: Author, author: Author }));
function markerFor(parts) {
  const lasting = parts.filter((part) => !soundsSecret(/^(\w+)=/.exec(part)?.[1] ?? ""));
  return `<!-- tf-crd-apply ${createHash("sha256").update(JSON.stringify(lasting)).digest("hex").slice(0, 16)} -->`;
}
function caller(client, { headers }) {
  return async (method, url, body) => {
    const response = await client.request(method, url, body ? JSON.stringify(body) : null, {
      ...headers,
      "content-type": "application/json"
    });
    const [text, status = 0] = [await response.readBody(), response.message.statusCode];
    if (status >= 300) throw new ApiError(status);
    return { json: text ? JSON.parse(text) : void 0, link: String(response.message.headers.link ?? "") };
  };
}
async function findOwn(call, thread, marker) {
  for (let page = 1; page <= MOST_PAGES; page++) {
    const { json, link } = await call("GET", `${thread.url}?per_page=${PAGE_SIZE}&page=${page}`);
    const comments = parse(Comments, json);
    for (const { id, body, user, author = user } of comments) {
      if (!body.startsWith(marker)) continue;
      if (!author || author.type === "Bot") return id;
      const self = await call("GET", thread.userUrl).then(
        (answer) => parse(Author, answer.json),
        () => void 0
      );
      if (self && self.id === author.id) return id;
    }
    if (comments.length < PAGE_SIZE && !link.includes('rel="next"')) break;
  }
  return void 0;
}
async function upsertComment(thread, marker, outcome) {
  const client = new HttpClient(`tf-crd-apply/${VERSION}`, [], { socketTimeout: 15e3, allowRedirects: false });
  const call = caller(client, thread);
  try {
    const body = `${marker}
${summaryOf(outcome, thread.limitBytes - marker.length - 1)}`;
    const id = await findOwn(call, thread, marker);
    await (id === void 0 ? call("POST", thread.url, { body }) : call(thread.update.method, thread.update.url(id), { body }));
  } finally {
    client.dispose();
  }
}

// src/options/inputs.ts
function readInputs(surface, read) {
  const entries = optionsOf(surface).map(({ name, type }) => {
    const text = read(name) ?? "";
    const values = type === "list" ? text.split(/\r?\n/) : [text];
    return [name, values.map((value) => value.trim()).filter(Boolean)];
  });
  return new Map(entries.filter(([, values]) => values.length > 0));
}

export {
  summaryOf,
  ApiError,
  markerFor,
  upsertComment,
  readInputs
};
