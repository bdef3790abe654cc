// editor.js - CodeMirror as the page's source pane (inspect/page/page.js).
/* global CodeMirror */

import { html } from "../inspect/page/dom.js";
import { showMarks } from "../inspect/page/marks.js";
import { modeOf } from "./modes.js";
import { makeProblems } from "./problems.js";

const LONGEST_TEXT = 1000000; // Characters.  A browser limits a link to about as many.
const TOO_LONG = {
  kind: "error",
  message: "that text was left out: the playground takes at most 1,000,000 characters",
  locations: [],
  children: [],
};

// Tab indents, but after Esc it leaves the editor, which would otherwise trap the keyboard.
function takeTab(editor) {
  let mayLeave = false;
  editor.on("keydown", (_, event) => {
    if (event.key === "Tab" && mayLeave) event.codemirrorIgnore = true;
    if (event.key !== "Shift") mayLeave = event.key === "Escape";
  });
  editor.on("blur", () => (mayLeave = false));
  const indent = () => editor.execCommand("indentMore");
  editor.addKeyMap({
    Tab: () => (editor.somethingSelected() ? indent() : editor.replaceSelection("  ")),
    "Shift-Tab": "indentLess",
  });
}

// CodeMirror makes only the rows near the window, and keeps them when their numbers change.
function numberRows(editor) {
  const wrapper = editor.getWrapperElement();
  const { from } = editor.getViewport();
  wrapper.querySelectorAll(".CodeMirror-code > div").forEach((row, index) => {
    row.dataset.line = from + index + 1;
  });
  showMarks(wrapper);
}

// Calls EDITED(text) when the user changes the text, and MOVED(line) when the caret moves.
export function makeEditor({ edited, moved }) {
  const frame = html("div", { class: "editor" });
  const attributes = { class: "pane", "data-stage": "source", "aria-label": "source" };
  const editor = CodeMirror(frame, {
    mode: null,
    lineNumbers: true,
    matchBrackets: true,
    tabSize: 8,
    screenReaderLabel: "The program. Esc and then Tab leaves it.",
  });
  const problems = makeProblems(editor);
  const element = html("section", attributes, [frame, problems.element]);
  let [isSetting, isBlank] = [false, true];

  const caretLine = () => (editor.hasFocus() ? editor.getCursor().line + 1 : 0);

  // Undo brings back the text before.
  function setText(text) {
    isSetting = true;
    editor.setValue(text);
    if (isBlank) editor.clearHistory();
    isSetting = isBlank = false;
  }

  function refuseTooMuch(_, change) {
    const growth = change.text.join("\n").length - editor.getRange(change.from, change.to).length;
    if (isSetting || growth <= 0 || editor.getValue().length + growth <= LONGEST_TEXT) return;
    change.cancel();
    problems.show([TOO_LONG]);
  }

  function setDialect(work) {
    element.dataset.language = work.language;
    editor.setOption("mode", modeOf(work));
  }

  function reveal(line) {
    if (line <= editor.lineCount()) editor.scrollIntoView({ line: line - 1, ch: 0 }, 40);
  }

  takeTab(editor);
  editor.on("beforeChange", refuseTooMuch);
  editor.on("changes", () => isSetting || edited(editor.getValue()));
  editor.on("cursorActivity", () => isSetting || queueMicrotask(() => moved(caretLine())));
  editor.on("keydown", (_, { key }) => key === "Escape" && moved(caretLine())); // Lets a line go.
  editor.on("update", numberRows);
  // A click in the text is for the caret; only one on its number holds a line.
  frame.addEventListener("click", (event) => {
    if (!event.target.closest(".CodeMirror-gutter-wrapper")) event.stopPropagation();
  });
  new ResizeObserver(() => editor.refresh()).observe(frame);

  const showProblems = problems.show;
  return { element, show() {}, reveal, caretLine, setText, setDialect, showProblems };
}
