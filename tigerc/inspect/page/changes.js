// changes.js - which lines differ between two dumps of a function in the optimiser.  Blocks and
// values keep their names from pass to pass, so lines can be matched in any order, in linear time.

// Each line with the label of its block.  Comments tell of loops and counts, which are not code.
function placedLines(lines) {
  let block = "";
  return lines.map((line, index) => {
    const label = /^ *(?:LABEL )?(L\d+)(?::|$| {2};)/.exec(line)?.[1];
    block = label ?? block;
    return { index, block, text: label ?? line };
  });
}

// Pairs off the lines that have the same KEY_OF and are ALLOWED to, and gives the rest of each.
function unpaired([older, newer], keyOf, allowed = () => true) {
  const waiting = new Map();
  for (const line of older) {
    if (!waiting.has(keyOf(line))) waiting.set(keyOf(line), []);
    waiting.get(keyOf(line)).push(line);
  }
  const added = newer.filter((line) => {
    const partners = waiting.get(keyOf(line)) ?? [];
    return !(partners.length > 0 && allowed(partners.at(-1), line) && partners.pop());
  });
  return [[...waiting.values()].flat(), added];
}

// The indices of the lines REMOVED from OLDER and of those ADDED in NEWER.  A line that moves is in
// both, unless that is only because its block was merged or split.
export function changesBetween(older, newer) {
  const sides = [older, newer].map(placedLines);
  const [before, after] = sides.map((lines) => new Set(lines.map(({ block }) => block)));
  const [removed, added] = unpaired(
    unpaired(sides, ({ block, text }) => `${block} ${text}`),
    ({ text }) => text,
    (from, to) => !after.has(from.block) || !before.has(to.block),
  ).map((lines) => new Set(lines.map(({ index }) => index)));
  return { removed, added };
}
