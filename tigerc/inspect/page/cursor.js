// cursor.js - the keyboard in a pane of code.  Up and Down go from row to row, Left and Right from
// name to name within the row, and Enter marks the name.  The page hears of it through the events
// "chooseline" and "chooseword", whose detail is a data-line or a data-word.

import { bringIntoSight } from "./dom.js";

// ROWS has their count, the element at(index), and the index to start() from.  Gives a function
// that puts the cursor on a row.
export function addCursor(scroller, rows) {
  let [index, row, word] = [-1, null, null];
  const tell = (type, detail) =>
    row.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));

  function moveToWord(next) {
    word?.classList.remove("cursor");
    word = next;
    word?.classList.add("cursor");
  }

  function moveToRow(next) {
    moveToWord(null);
    row?.classList.remove("cursor");
    index = Math.max(0, Math.min(rows.count - 1, next));
    row = rows.at(index);
    row.classList.add("cursor");
  }

  function isInSight() {
    const [box, frame] = [row?.getBoundingClientRect(), scroller.getBoundingClientRect()];
    return box?.bottom > frame.top && box.top < frame.bottom;
  }

  function stepRow(step) {
    moveToRow(isInSight() ? index + step : rows.start());
    bringIntoSight(scroller, row, { across: row instanceof SVGElement });
    tell("chooseline", Number(row.dataset.line ?? 0));
    return true;
  }

  // Past the last name, the key scrolls as usual.
  function stepWord(step) {
    if (!isInSight()) stepRow(0);
    const words = [...row.querySelectorAll("[data-word]")];
    const next = words[words.indexOf(word) + step];
    if (next === undefined) return false;
    moveToWord(next);
    bringIntoSight(scroller, word);
    return true;
  }

  function mark() {
    if (word === null && !stepWord(1)) return false;
    return tell("chooseword", word.dataset.word);
  }

  const actions = {
    ArrowUp: () => stepRow(-1),
    ArrowDown: () => stepRow(1),
    ArrowLeft: () => stepWord(-1),
    ArrowRight: () => stepWord(1),
    Enter: mark,
  };
  scroller.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || rows.count === 0) return;
    if (actions[event.key]?.()) event.preventDefault();
  });
  return moveToRow;
}
