// dump.js - the view of a stage that is text, with what a pass of the optimiser changed in it.

import { changesBetween } from "./changes.js";
import { button, html } from "./dom.js";
import { makeListing } from "./listing.js";
import { readable } from "./records.js";
import { DUMP_TOKENS, FORM_TOKENS, painted, tokens } from "./tokens.js";

// In these a comment gives the reason for a statement, so the two wrap to stay in sight.
const REASONED = ["canon", "blocks", "chars", "leave-ssa", "traces"];

// Characters of a line.  A node of a large graph has thousands of neighbours, all on one line.
const MOST_PAINTED = 1200;

// One character of UTF-8, as the decimal escapes of a dump.
const ESCAPED = /\\\\|\\(?:19[4-9]|2[0-4]\d)(?:\\(?:12[89]|1[3-8]\d|19[01]))+/g;

// What cannot be seen keeps its escapes.
function unescaped(escapes) {
  if (escapes === "\\\\") return escapes;
  const text = readable(String.fromCharCode(...escapes.split("\\").slice(1, 6)));
  return /^[^\p{C}\p{Z}]$/u.test(text) ? text : escapes;
}

// Dumps are in printable ASCII.
export function dumpLines({ text }) {
  return text.replace(ESCAPED, unescaped).split("\n").slice(0, -1);
}

// By the index of a line of DUMP, the source lines of what was inlined into it.
export function inlinedLines({ mentions }) {
  const also = new Map();
  for (const [index, line] of mentions) also.set(index, [...(also.get(index) ?? []), line]);
  return also;
}

// The lines of F at STAGE that are not in its dump at BEFORE, and those that are not at AFTER.
function compare(program, f, lines, { stage, before, after }) {
  const linesAt = (at) => dumpLines(program.records.get(program.lastChange(at, f).name, f.id));
  const comparable = (other) =>
    other !== undefined &&
    program.reaches(f, other) &&
    program.lastChange(other, f).ssa === program.lastChange(stage, f).ssa;
  return {
    added: comparable(before) ? changesBetween(linesAt(before), lines).added : undefined,
    removed: comparable(after) ? changesBetween(lines, linesAt(after)).removed : undefined,
  };
}

// Counts the lines in CHANGED, and goes to each run of them in turn.
function changesButton(listing, changed, kind, words) {
  const starts = [...changed].filter((index) => !changed.has(index - 1)).sort((a, b) => a - b);
  const text = `${changed.size} ${kind} ${words}`;
  if (starts.length === 0) return html("span", {}, [text]);
  let presses = 0;
  const next = () => listing.scrollToRow(starts[presses++ % starts.length]);
  const element = button(text, `${text}: go to the next`, next);
  element.classList.add(kind);
  return element;
}

// F is null for a stage of the whole program.  SIDES has the STAGE, and those to compare it with.
export function dumpView(program, f, sides, wordOf) {
  const { stage, before, after } = sides;
  const recorded = f === null ? stage : program.lastChange(stage, f);
  const dump = program.records.get(recorded.name, f?.id);
  const pattern = stage.name === "forms" ? FORM_TOKENS : DUMP_TOKENS;
  const lines = dumpLines(dump);
  const { added, removed } = compare(program, f, lines, sides);

  function paint(row, index) {
    const space = lines[index].indexOf(" ", MOST_PAINTED);
    const cut = space < 0 ? Infinity : space;
    const pieces = tokens(lines[index].slice(0, cut), pattern);
    const wraps = REASONED.includes(stage.name) && pieces.at(-2)?.[0] === "comment";
    row.classList.toggle("reasoned", wraps);
    row.classList.toggle("added", added?.has(index) === true);
    row.classList.toggle("removed", removed?.has(index) === true);
    if (wraps) row.style.setProperty("--indent", `${lines[index].search(/\S/) + 2}ch`);
    row.append(
      html("span", {}, [...painted(pieces, html, "span", wordOf), lines[index].slice(cut)]),
    );
  }

  const also = inlinedLines(dump);
  const { placeOf } = program.files;
  const listing = makeListing({
    label: stage.name,
    lines,
    origins: dump.origins,
    also,
    placeOf,
    paint,
  });
  listing.takeKeys();
  const notes = [];
  if (added?.size > 0 || (added && recorded === stage)) {
    const isNext = program.stages.indexOf(before) + 1 === program.stages.indexOf(stage);
    const words = isNext ? `by ${stage.name}` : `since ${before.name}`;
    notes.push(changesButton(listing, added, "added", words));
  } else if (recorded !== stage) {
    notes.push(html("span", {}, [`This pass leaves ${f.name} as it was.`]));
  }
  if (removed) notes.push(changesButton(listing, removed, "removed", `by ${after.name}`));
  const bar = notes.length > 0 ? [html("div", { class: "note changes" }, notes)] : [];
  const { scroller, columns, reveal } = listing;
  return { elements: [...bar, scroller], columns, reveal };
}
