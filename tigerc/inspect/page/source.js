// source.js - the pane of the program as written.  It shows one file at a time.

import { html } from "./dom.js";
import { makeListing } from "./listing.js";
import { makeTitle } from "./pane.js";
import { readable } from "./records.js";
import { DUMP_TOKENS, painted, tigerTokens, tokens } from "./tokens.js";

// A comment or a string may go on over lines, so the file is split into tokens as a whole.
function piecesByLine({ lines, keywords }, language) {
  const pieces = [[]];
  const pattern = language === "tiger" ? tigerTokens(keywords) : DUMP_TOKENS;
  for (const [kind, text] of tokens(lines.join("\n"), pattern)) {
    text.split("\n").forEach((part, index) => {
      if (index > 0) pieces.push([]);
      pieces.at(-1).push([kind, readable(part)]);
    });
  }
  return pieces;
}

// Has what page.js asks of a source pane.
export function sourcePane() {
  const element = html("section", {
    class: "pane",
    "data-stage": "source",
    "aria-label": "source",
  });
  const title = makeTitle(element, "source");
  const change = () => showFile(program.files.all[menu.selectedIndex]);
  const menu = html("select", { "aria-label": "File", change });
  const bar = html("div", { class: "controls" }, [menu]);
  let program, current, file, listing;
  element.append(title.element, bar);
  title.say("the program as written");

  function shade(row) {
    row.classList.toggle("elsewhere", !program.owns(current, Number(row.dataset.line)));
  }

  function showFile(next) {
    if (next === file) return;
    file = next;
    const pieces = piecesByLine(next, program.language);
    const old = listing?.scroller;
    listing = makeListing({
      label: next.name,
      lines: next.lines.map(readable),
      origins: next.lines.map((_, index) => next.before + index + 1),
      placeOf: (line) => `${line - next.before}`,
      paint(row, index) {
        row.append(html("span", {}, painted(pieces[index], html, "span")));
        shade(row);
      },
    });
    element.append(listing.scroller);
    if (old === document.activeElement) listing.scroller.focus();
    old?.remove();
    menu.selectedIndex = program.files.all.indexOf(next);
  }

  function show(next, f) {
    const isNew = next !== program;
    [program, current] = [next, f];
    if (isNew) {
      menu.replaceChildren(...program.files.all.map(({ short }) => html("option", {}, [short])));
      bar.hidden = program.files.all.length === 1;
      showFile(program.files.all[0]);
      element.style.setProperty("--wanted", listing.columns);
    }
    element.querySelectorAll(".row").forEach(shade);
  }

  function reveal(line) {
    showFile(program.files.at(line));
    listing.reveal(line);
  }

  return { element, show, reveal };
}
