// files.js - the files of a program.  The compiler numbers lines on from one file to the next, and
// so do the scripts; a reader sees only each file's own numbers.

import { readable } from "./records.js";

// The index of the last of ITEMS that passes TEST, which holds up to some point and then fails.
function lastPassing(items, test) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

function readFile({ name, before, lfCr, keywords, text }) {
  const lineEnd = lfCr ? /\r\n?|\n\r?/g : /\r\n?|\n/g;
  const lines = text.replace(/^\xef\xbb\xbf/, "").split(lineEnd);
  if (lines.length > 1 && lines.at(-1) === "") lines.pop();
  const breaks = Array.from(text.matchAll(lineEnd), (match) => match.index);
  return { name: readable(name), before, keywords, lines, breaks };
}

// A file goes by its name without the folder, unless another has that name too.
function shortenNames(files) {
  const base = (file) => file.name.replace(/^.*\//, "");
  const counts = new Map();
  for (const file of files) counts.set(base(file), (counts.get(base(file)) ?? 0) + 1);
  for (const file of files) file.short = counts.get(base(file)) === 1 ? base(file) : file.name;
}

export function readFiles(recorded) {
  const all = recorded.map(readFile);
  shortenNames(all);
  const at = (line) =>
    all[
      Math.max(
        0,
        lastPassing(all, (file) => file.before < line),
      )
    ];

  // As in the dumps, a line of the first file needs no name.
  function placeOf(line) {
    const file = at(line);
    return file === all[0] ? `${line}` : `${file.short}:${line - file.before}`;
  }

  // The line on which the text ends that starts on FIRST and stops before the byte END.
  function lastLine(first, end) {
    const { before, breaks } = at(first);
    return before + lastPassing(breaks, (offset) => offset < end) + 2;
  }

  return { all, at, placeOf, lastLine };
}
