// problems.js - errors and warnings: underlined in the editor, and listed beneath it.

import { html } from "../inspect/page/dom.js";

const MOST_PROBLEMS = 100;
const TAB_WIDTH = 8;

// The compiler counts characters from 1, with stops for tabs.  CodeMirror counts UTF-16 from 0.
function positionOf(editor, line, column) {
  let [at, ch] = [1, 0];
  for (const character of editor.getLine(line - 1) ?? "") {
    if (at >= column) break;
    at += character === "\t" ? TAB_WIDTH - ((at - 1) % TAB_WIDTH) : 1;
    ch += character.length;
  }
  return { line: line - 1, ch };
}

// EDITOR is CodeMirror.
export function makeProblems(editor) {
  const element = html("ul", { id: "problems", "aria-label": "Problems", "aria-live": "polite" });
  let underlines = [];

  // What is missing at the end of a line has no text to underline.
  function underline({ kind, message, locations: [place] }) {
    if (!place) return [];
    const from = positionOf(editor, place.caret.line, place.caret.column);
    const to = positionOf(editor, place.finish.line, place.finish.column + 1);
    const className = `underlined ${kind}`;
    if (from.ch < to.ch) return editor.markText(from, to, { className, title: message });
    const widget = html("span", { class: className, title: message }, ["\u00a0"]);
    return editor.setBookmark(from, { widget });
  }

  function item({ kind, message, locations: [place] }) {
    const words = [html("b", {}, [`${kind}:`]), ` ${message}`];
    if (!place) return html("li", { class: kind }, [html("p", {}, words)]);
    const { line, column } = place.caret;
    function click() {
      editor.focus();
      editor.setCursor(positionOf(editor, line, column));
    }
    const label = [html("code", {}, [`${line}:${column}`]), " ", ...words];
    return html("li", { class: kind }, [html("button", { type: "button", click }, label)]);
  }

  // Errors come first, since there is room for few.
  function show(diagnostics) {
    const isError = ({ kind }) => kind === "error";
    const shown = diagnostics.toSorted((a, b) => isError(b) - isError(a)).slice(0, MOST_PROBLEMS);
    editor.operation(() => {
      underlines.forEach((mark) => mark.clear());
      underlines = shown.flatMap(underline);
    });
    element.replaceChildren(...shown.flatMap((each) => [each, ...each.children]).map(item));
    const rest = diagnostics.length - shown.length;
    if (rest > 0) element.append(html("li", {}, [html("p", {}, [`and ${rest} more`])]));
  }

  return { element, show };
}
