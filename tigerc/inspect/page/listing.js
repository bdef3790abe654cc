// listing.js - rows of text, each of which knows the source line that it came from.  A long listing
// stays quick, because its rows are made a chunk at a time, as they come near the window.

import { addCursor } from "./cursor.js";
import { CHARACTER_WIDTH, ROW_HEIGHT, html } from "./dom.js";
import { marks, showMarks } from "./marks.js";

const CHUNK_ROWS = 25;
const MARGIN = { character: 6, padding: 22 }; // In pixels.
// Up to this many characters, the other chunks hold plain text for the browser's Find.
const MOST_SEARCHABLE = 1e6;

function columnsOf(lines) {
  const widthOf = (line) => line.replace(/[\t\u2e80-\uffff]/g, " ".repeat(8)).length;
  return lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
}

// LINES is the text, and ORIGINS has the source line of each; ALSO maps the index of a line to any
// more.  PLACE_OF names one for the margin, and PAINT(row, index) fills a row.
export function makeListing({ label, lines, origins, also = new Map(), placeOf, paint }) {
  const attributes = { class: "scroller listing", tabindex: 0, role: "group", "aria-label": label };
  const scroller = html("div", attributes);
  const gutter = [...new Set(origins)].reduce((most, at) => Math.max(most, placeOf(at).length), 3);
  const searchable = lines.reduce((sum, line) => sum + line.length, 0) <= MOST_SEARCHABLE;
  const columns = columnsOf(lines) + gutter + 4;
  scroller.style.setProperty("--gutter", `${gutter * MARGIN.character + MARGIN.padding}px`);
  scroller.style.setProperty("--columns", `${columns}ch`);

  function makeRow(index) {
    const line = origins[index] || undefined;
    const row = html("div", {
      class: "row",
      "data-line": line,
      "data-also": also.get(index)?.join(" "),
      "data-place": line && placeOf(line),
    });
    paint(row, index);
    return row;
  }

  function paintChunk(chunk) {
    if (!chunk.classList.replace("plain", "painted")) return;
    const first = Number(chunk.dataset.first);
    const count = Math.min(CHUNK_ROWS, lines.length - first);
    chunk.replaceChildren(...Array.from({ length: count }, (_, offset) => makeRow(first + offset)));
    chunk.style.height = "";
    watcher.unobserve(chunk);
    showMarks(chunk);
  }

  const watcher = new IntersectionObserver(
    (entries) => entries.forEach((entry) => entry.isIntersecting && paintChunk(entry.target)),
    { root: scroller, rootMargin: "50% 0px" },
  );
  const chunks = [];
  for (let first = 0; first < lines.length; first += CHUNK_ROWS) {
    const part = lines.slice(first, first + CHUNK_ROWS);
    const text = searchable ? [part.join("\n")] : [];
    const chunk = html("div", { class: "chunk plain", "data-first": first }, text);
    chunk.style.height = `${part.length * ROW_HEIGHT}px`;
    chunks.push(scroller.appendChild(chunk));
    watcher.observe(chunk);
  }

  function rowAt(index) {
    const chunk = chunks[Math.floor(index / CHUNK_ROWS)];
    paintChunk(chunk);
    return chunk.children[index % CHUNK_ROWS];
  }

  // The first row that starts at Y or below it.  One that wraps is taller, so rows are measured.
  function indexAt(y) {
    const chunk = chunks.findLast(({ offsetTop }) => offsetTop <= y) ?? chunks[0];
    paintChunk(chunk);
    const above = [...chunk.children].filter(({ offsetTop }) => offsetTop < y);
    return Number(chunk.dataset.first) + above.length;
  }

  // The first row from START on that came from LINE, or -1.
  function find(line, start = 0) {
    for (let index = start; index < origins.length; index++) {
      if (origins[index] === line || also.get(index)?.includes(line)) return index;
    }
    return -1;
  }

  // The first row in sight that came from LINE, or -1.
  function inSight(line) {
    const next = find(line, indexAt(scroller.scrollTop));
    return next < indexAt(scroller.scrollTop + scroller.clientHeight - ROW_HEIGHT) ? next : -1;
  }

  // The rows above are made first, or their growth would push this one down.
  function scrollToRow(index) {
    const above = Math.ceil(scroller.clientHeight / ROW_HEIGHT);
    for (let near = Math.max(0, index - above); near < index; near += CHUNK_ROWS) rowAt(near);
    const indent = lines[index].search(/\S/) * CHARACTER_WIDTH;
    scroller.scrollTop = rowAt(index).offsetTop - scroller.clientHeight / 4;
    scroller.scrollLeft = indent > scroller.clientWidth / 2 ? indent : 0;
  }

  // Scrolls to what came from LINE, unless some of it is in sight.  Says whether there is any.
  function reveal(line) {
    const first = find(line);
    if (first >= 0 && inSight(line) < 0) scrollToRow(first);
    return first >= 0;
  }

  // A click puts the cursor where the keyboard can go on from.
  function takeKeys() {
    const start = () => {
      const lit = marks.line > 0 ? inSight(marks.line) : -1;
      return lit >= 0 ? lit : indexAt(scroller.scrollTop);
    };
    const moveTo = addCursor(scroller, { count: lines.length, at: rowAt, start });
    scroller.addEventListener("click", ({ target }) => {
      const row = target.closest(".row");
      const chunk = row?.parentNode;
      if (row) moveTo(Number(chunk.dataset.first) + [...chunk.children].indexOf(row));
    });
  }

  return { scroller, columns, reveal, scrollToRow, takeKeys };
}
