import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  UNCHECKED,
  UNCHECKED_MEANS,
  annotated,
  byPhase,
  caveatOf,
  describeChanges,
  describeDrift,
  describeUnseen,
  destroys,
  gravestFirst,
  headOf,
  headline,
  isPhased,
  joinSections,
  lacksSchema,
  marksOf,
  previewOf,
  printable,
  readLines,
  sectionsOf,
  textAt,
  unitOf
} from "./chunk-VPR6OQMT.js";
import {
  duration,
  plural
} from "./chunk-NII64M3T.js";
import {
  failureOf,
  invalidInput,
  messageOf
} from "./chunk-UZA53TXC.js";

// src/report/log.ts
async function reporting(log, what, step) {
  try {
    await step();
  } catch (error) {
    log.warning({ message: `${what} could not be written: ${messageOf(error)}` });
  }
}

// src/report/outcome.ts
var failedOutcome = (failure) => ({
  report: {
    schema: 1,
    status: "failed",
    destroy: false,
    seconds: 0,
    phases: [],
    objects: [],
    drift: [],
    waits: [],
    documents: [],
    warnings: [],
    failure
  },
  diffs: [],
  outputs: {}
});
var nameOf = (error) => textAt(error, "code") || (error instanceof Error ? error.name : "an error");
async function outcomeOf(run, listener) {
  let finished;
  const emit = (event) => {
    if (event.type === "finished") finished = event.report;
    try {
      listener(event);
    } catch (error) {
      listener({ type: "warning", notice: { message: `A part of the log could not be written (${nameOf(error)}).` } });
    }
  };
  try {
    return await run(emit);
  } catch (error) {
    if (finished) {
      emit({ type: "warning", notice: { message: `The run could not clean up after itself (${nameOf(error)}).` } });
      return { report: finished, diffs: [], outputs: {} };
    }
    const outcome = failedOutcome(failureOf(nameOf(error)));
    emit({ type: "finished", report: outcome.report });
    return outcome;
  }
}

// src/report/files.ts
import fs from "node:fs";
import path from "node:path";

// src/report/diff/fit.ts
var LEAST_SHARE = 1e3;
var LONGEST_LINE = 300;
var CONTEXT = 2;
var highlighted = (text) => readLines(text).map(({ text: text2, mark, column, content }) => mark ? (mark === "~" ? "!" : mark).padEnd(column) + content : text2).join("\n");
function cut(text, characters) {
  if (text.length <= characters) return text;
  const lines = text.split("\n");
  const changesNear = (index) => lines.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1).some((line) => /^\S/.test(line));
  const kept = [];
  let [room, shown] = [characters, 0];
  for (const [index, whole] of lines.entries()) {
    const wanted = index === 0 || changesNear(index);
    if (!wanted && kept.at(-1) === "...") continue;
    const line = !wanted ? "..." : whole.length > LONGEST_LINE ? `${whole.slice(0, LONGEST_LINE)}...` : whole;
    room -= line.length + 1;
    if (room < 0) break;
    kept.push(line);
    if (line === whole) shown++;
  }
  return `${kept.join("\n")}
... ${plural(lines.length - shown, "line")} cut to fit; the log has it all`;
}
function fairShare(lengths, total) {
  let left = total;
  for (const [index, length] of lengths.toSorted((a, b) => a - b).entries()) {
    const share = left / (lengths.length - index);
    if (length > share) return Math.floor(share);
    left -= length;
  }
  return total;
}
function fitDiff(sections, characters) {
  const all = sections.toSorted((a, b) => Number(b.destroys) - Number(a.destroys)).map((section) => ({ ...section, text: highlighted(section.text) }));
  const lengths = all.map(({ text }) => text.length);
  const share = Math.max(fairShare(lengths, characters), Math.min(LEAST_SHARE, characters));
  let room = characters;
  const chosen = new Set(
    all.toSorted((a, b) => Number(b.destroys) - Number(a.destroys) || a.text.length - b.text.length).filter(({ text }) => {
      room -= Math.min(text.length, share);
      return room >= 0;
    })
  );
  const kept = all.filter((section) => chosen.has(section)).map(({ text }) => ({ text: cut(text, share) }));
  const omitted = all.filter((section) => section.address && !chosen.has(section)).length;
  const more = omitted > 0 ? plural(omitted, "more resource") : "the rest";
  return joinSections(
    kept.length < all.length ? [...kept, { text: `... ${more} cut to fit; the log has it all` }] : kept
  );
}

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
var folded = (title, body, open = false) => `<details${open ? " open" : ""}><summary>${title}</summary>

${body}

</details>`;
function table(head, rows, most) {
  const more = rows.length > most ? `

\u2026and ${rows.length - most} more.` : "";
  return markdownTable([head, ...rows.slice(0, most)], { alignDelimiters: false }) + more;
}
var paragraphs = (parts) => parts.filter(Boolean).join("\n\n");

// src/report/objects/markdown.ts
var LEAST_SHARE2 = 200;
var highlighted2 = (line, indent = "") => `${line[0] === "~" ? "!" : line[0]}${indent}${line.slice(1)}`;
var textOf = (object) => [highlighted2(headOf(object)), ...object.lines.map((line) => highlighted2(line, "    "))].join("\n");
var bare = (object) => `${highlighted2(headOf(object))} ...`;
var lengthOf = (objects) => objects.reduce((sum, object) => sum + textOf(object).length + 1, 0);
function fitted(objects, characters, deletions) {
  let room = characters;
  const kept = objects.filter((object, index) => {
    room -= headOf(object).length + 1;
    return room >= 0 || object.action === "delete" && index < deletions;
  });
  const share = fairShare(
    kept.map((object) => textOf(object).length - headOf(object).length),
    Math.max(room, 0)
  );
  const texts = kept.map((object) => {
    const [text2, head] = [textOf(object), highlighted2(headOf(object))];
    if (text2.length <= head.length + share) return text2;
    return share < LEAST_SHARE2 ? bare(object) : cut(text2, head.length + share);
  });
  const more = objects.length - kept.length;
  const isCut = more > 0 || kept.some((object, index) => texts[index] === bare(object));
  const text = [
    ...texts,
    ...isCut ? [`... ${more > 0 ? `${more} more ` : ""}cut to fit; the log has it all`] : []
  ].join("\n");
  return fenced(text, text.length, "diff");
}
var isFolded = ({ action, open, lines }) => action === "create" && !open && lines.length > 0;
function releaseSections(releases, { characters, deletions }) {
  const parts = releases.map(({ address, count, objects }) => ({
    heading: `**Objects of ${code(address)}:** ${count}`,
    open: objects.map((object) => isFolded(object) ? { ...object, lines: [] } : object),
    bodies: objects.filter(isFolded)
  }));
  const lengths = parts.map(({ open }) => lengthOf(open));
  const share = fairShare(lengths, characters);
  const left = lengths.reduce((room, length) => room - Math.min(length, share), characters);
  const bodyShare = fairShare(
    parts.map(({ bodies }) => lengthOf(bodies)),
    left
  );
  const deletes = ({ open }) => Number(open[0]?.action === "delete");
  return paragraphs(
    parts.sort((a, b) => deletes(b) - deletes(a)).flatMap(({ heading, open, bodies }) => [
      heading,
      fitted(open, share, deletions),
      bodies.length > 0 && bodyShare >= Math.min(LEAST_SHARE2, lengthOf(bodies)) && folded(`Bodies of ${plural(bodies.length, "new object")}`, fitted(bodies, bodyShare, 0))
    ])
  );
}

// src/report/markdown.ts
var NOTHING = { sections: [], releases: [] };
var ICONS = {
  applied: "\u2705",
  destroyed: "\u2705",
  planned: "\u{1F4CB}",
  "no-changes": "\u2705",
  failed: "\u274C"
};
var OPEN_LINES = 150;
var rowsFor = (changes, { rows, deletions }) => Math.max(rows, Math.min(deletions, changes.filter(destroys).length));
var actionCell = (change) => destroys(change) ? `**${change.action}**` : change.action.replace(/\W/g, " ");
function changeTable(changes, budget, unfinished) {
  const failed = new Set(unfinished);
  const rows = gravestFirst(changes).map((change) => [
    actionCell(change) + (failed.has(change.address) ? " \u274C" : ""),
    cell(change.address)
  ]);
  return table(["Action", "Resource"], rows, rowsFor(changes, budget));
}
var reasonTable = (deferred, { rows }) => table(
  ["Resource", "Why"],
  deferred.map(({ address, reason }) => [cell(address), cell(reason)]),
  rows
);
function diffSection(sections, { characters }, mayOpen = false) {
  if (sections.length === 0) return "";
  const text = fitDiff(sections, characters);
  return folded("Diff", fenced(text, text.length, "diff"), mayOpen && text.split("\n").length <= OPEN_LINES);
}
function phaseSection(phase, index, diff, budget) {
  const { changes, unfinished, held, deferred } = phase;
  const later = paragraphs([
    held.length > 0 && `**Held for a later phase:** ${describeChanges(held)}`,
    held.length > 0 && changeTable(held, budget),
    deferred.length > 0 && `**Deferred:** ${plural(deferred.length, "resource")} that cannot be planned yet`,
    deferred.length > 0 && reasonTable(deferred, budget)
  ]);
  return paragraphs([
    `### Phase ${index + 1}: ${describeChanges(changes)}${unfinished ? " (not completed)" : ""}`,
    changes.length > 0 && changeTable(changes, budget, unfinished),
    later && folded("Left for later", later),
    releaseSections(diff.releases, budget),
    diffSection(diff.sections, budget)
  ]);
}
var boxOf = (title, changes) => `["${[title, ...describeChanges(changes).split(", ")].join("<br>")}"]`;
function flowchart(nodes) {
  const chain = nodes.map((node, index) => `n${index}${node}`).join(" --> ");
  return nodes.length > 1 ? `\`\`\`mermaid
flowchart LR
  ${chain}
\`\`\`` : "";
}
function appliedSections({ phases, waits }, diffs, budget) {
  const label = (text) => text.replace(/[^\w .,()/-]/g, "").slice(0, 60);
  const shown = phases.slice(0, budget.phases);
  const nodes = shown.flatMap(({ changes }, index) => [
    boxOf(`Phase ${index + 1}`, changes),
    ...waits.filter(({ afterPhase }) => afterPhase === index + 1).map(({ subject, seconds }) => `(["Wait ${duration(seconds)}<br>${label(subject)}"])`)
  ]);
  return paragraphs([
    flowchart(nodes),
    ...shown.map((phase, index) => phaseSection(phase, index, diffs[index] ?? NOTHING, budget)),
    phases.length > shown.length && `\u2026and ${plural(phases.length - shown.length, "more phase")}.`
  ]);
}
function previewTable(preview, budget) {
  const phased = isPhased(preview);
  const groups = byPhase(preview);
  const titles = new Map(groups.flatMap(({ title, changes }) => changes.map((change) => [change, title])));
  const rowOf = (change) => [
    actionCell(change),
    cell(change.address) + (change.checked ? "" : ` \u26A0\uFE0F ${caveatOf(change)}`),
    ...phased ? [titles.get(change) ?? ""] : []
  ];
  const rows = groups.flatMap(({ changes }) => gravestFirst(changes)).sort((a, b) => Number(destroys(b)) - Number(destroys(a))).map(rowOf);
  return table(["Action", "Resource", ...phased ? ["When"] : []], rows, rowsFor(preview.changes, budget));
}
function plannedSections(preview, diff, budget) {
  const { changes, unseen } = preview;
  const nodes = byPhase(preview).map(({ title, changes: changes2 }) => boxOf(title, changes2));
  if (unseen.length > 0) nodes.push(`(["Not seen<br>${plural(unseen.length, "resource")}"])`);
  return paragraphs([
    unseen.length > 0 && `> [!WARNING]
> **${describeUnseen(preview)}.** The counts and the diff leave out:`,
    unseen.length > 0 && reasonTable(unseen, budget),
    flowchart(nodes),
    changes.length > 0 && previewTable(preview, budget),
    changes.some(lacksSchema) && `\u26A0\uFE0F ${UNCHECKED}: ${UNCHECKED_MEANS}`,
    releaseSections(diff.releases, budget),
    diffSection(annotated(diff.sections, marksOf(preview)), budget, true)
  ]);
}
function driftSection({ drift }, { rows }) {
  if (drift.length === 0) return "";
  const cells = gravestFirst(drift).map((change) => [cell(change.address), describeDrift(change)]);
  return paragraphs(["### Changed outside Terraform", table(["Resource", "Was"], cells, rows)]);
}
function verdictLine({ objects = [] }) {
  const written = objects.filter(({ action }) => action !== "delete");
  const validated = written.filter((object) => object.validated).length;
  const rejected = written.filter((object) => object.rejected).length;
  if (validated === 0) return "";
  return `The API server checked ${validated} of ${plural(written.length, "object")} in a dry run, and rejected ${rejected || "none"}.`;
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
    subject && `${code(unitOf(subject.directory))} \xB7 workspace ${code(subject.workspace)}`,
    engine && code(`${engine.name} ${engine.version}`)
  ];
  return facts.filter(Boolean).join(" \xB7 ");
}
function render(report, diffs, budget) {
  const { status, failure, phases, command, preview, drift } = report;
  const stopped = command !== "plan" && failure && phases.length === 0 && (preview?.changes.length || diffs[0]?.releases.length);
  const text = paragraphs([
    `## ${ICONS[status]} ${headline(report)}`,
    byline(report),
    failure && fenced(failure.message, Math.max(budget.characters, 8e3)),
    warningsSection(report, budget),
    // A plan's diff may be open and long, and drift explains its changes.
    command === "plan" && driftSection(report, budget),
    Boolean(stopped) && "### Planned, and not applied",
    command === "plan" && drift.length > 0 && phases.length > 0 && "### Planned",
    command === "plan" || stopped ? plannedSections(previewOf(report), diffs[0] ?? NOTHING, budget) : appliedSections(report, diffs, budget),
    command !== "plan" && driftSection(report, budget),
    verdictLine(report),
    documentsSection(report, budget)
  ]);
  return `${text}
`;
}
function* shorteningsOf(outcome, from, keepsDeletions) {
  const { report, diffs, releases = [] } = outcome;
  const shown = Array.from({ length: Math.max(diffs.length, releases.length) }, (_, index) => ({
    sections: sectionsOf(printable(diffs[index] ?? "")),
    releases: releases[index] ?? []
  }));
  for (let characters = from; characters >= 100; ) {
    const text = render(report, shown, {
      characters,
      rows: Math.min(300, Math.ceil(characters / 200)),
      phases: keepsDeletions ? 20 : Math.min(20, Math.ceil(characters / 500)),
      deletions: keepsDeletions ? Number.POSITIVE_INFINITY : Math.ceil(characters / 50)
    });
    yield text;
    characters = Math.floor(Math.min(characters, text.length) * 0.7);
  }
}
function summaryOf(outcome, limitBytes) {
  for (const keepsDeletions of [true, false])
    for (const text of shorteningsOf(outcome, limitBytes, keepsDeletions))
      if (Buffer.byteLength(text) <= limitBytes) return text;
  return `## ${headline(outcome.report)}

The summary does not fit here. The log has it all.
`;
}

// src/report/files.ts
var SUMMARY_LIMIT = 1024 * 1024 - 1024;
var FORMATS = {
  report: ({ report }) => `${JSON.stringify(report, null, 2)}
`,
  summary: (outcome) => summaryOf(outcome, SUMMARY_LIMIT)
};
var NAMES = ["report", "summary"];
var realPath = (file) => fs.existsSync(file) ? fs.realpathSync(file) : path.resolve(file);
var isSameFile = (a, b) => Boolean(a && b && realPath(a) === realPath(b));
function claimFiles(files, { command, destroy, reviewed, planJson }) {
  const others = { report: files.report, reviewed, "plan-json": planJson };
  const clash = Object.entries(others).find(([, file]) => isSameFile(file, files.summary));
  if (clash) {
    files.summary = void 0;
    throw invalidInput(`summary: ${clash[0]} names the same file.`);
  }
  const killed = failedOutcome({
    reason: "interrupted",
    message: "The run did not reach its end. Its log says what was changed."
  });
  Object.assign(killed.report, { command, destroy });
  for (const name of NAMES) {
    const file = files[name];
    if (!file) continue;
    try {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.appendFileSync(file, "");
      if (fs.lstatSync(file).isFile() && !isSameFile(file, reviewed)) fs.writeFileSync(file, FORMATS[name](killed));
    } catch (error) {
      throw invalidInput(`${name}: ${file} cannot be written (${textAt(error, "code")}).`);
    }
  }
}
async function writeFiles(files, outcome, log) {
  for (const name of NAMES) {
    const file = files[name];
    if (!file) continue;
    await reporting(log, `The ${name}`, () => {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, FORMATS[name](outcome));
    });
  }
}

export {
  reporting,
  fairShare,
  code,
  cell,
  fenced,
  folded,
  table,
  paragraphs,
  ICONS,
  shorteningsOf,
  summaryOf,
  outcomeOf,
  SUMMARY_LIMIT,
  isSameFile,
  claimFiles,
  writeFiles
};
