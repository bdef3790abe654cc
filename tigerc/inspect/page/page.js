// page.js - holds the user's choices, and keeps the heading, the source and the stages in step with
// them.  The pointer and the keyboard change the choices, and all else follows from that.

import { holding, readAddress, resolve, watchAddress } from "./address.js";
import { makeDeck } from "./deck.js";
import { fill } from "./dom.js";
import { makeHeading } from "./heading.js";
import { marks, showMarks } from "./marks.js";
import { readProgram } from "./program.js";
import { versionsOf } from "./versions.js";

const lineOf = (element) => Number(element.closest("[data-line]")?.dataset.line ?? 0);

// SOURCE is the pane of the program's text.  It has:
//
//   element            in which each line has a data-line
//   show(program, f)   called when either has changed, and at other times
//   reveal(line)       scrolls to a line
//
// USUAL_STAGES() gives those to show if the address names none.  The page has:
//
//   load(records, ...)   shows a compilation, or several of one text, and keeps the choices
//   refresh()            shows records that were lacking
//   rewind()             scrolls to the held line or the start of the function, as on opening
//   follow(line)         lights a line and goes to its function, but holds nothing
//   stages()             the names of those that are open
export function openPage(source, usualStages) {
  const deck = makeDeck();
  const heading = makeHeading({ chooseFunction, toggleStage });
  const save = watchAddress(followAddress);
  let choices = readAddress(usualStages());
  let programs = [];
  let program, view; // The first of those, and what the choices mean in it.
  let glance = null; // The function that the stages show while the pointer is on a line of it.

  function render() {
    const last = view;
    view = resolve(program, choices);
    if (view.f.key !== last?.f.key) marks.word = "";
    glance = null;
    heading.show(versionsOf(programs, view));
    source.show(program, view.f);
    deck.show(versionsOf(programs, view));
  }

  // Lights LINE everywhere, and brings it into sight in all panes but the one that holds ORIGIN.
  function light(line, origin = null) {
    marks.line = line;
    if (line > 0 && !source.element.contains(origin)) source.reveal(line);
    deck.reveal(line, origin);
    showMarks();
    heading.say(statusOf(line));
  }

  function statusOf(line) {
    if (line === 0) return "";
    const place = `Line ${program.files.placeOf(line)}`;
    const owner = program.owns(view.f, line) ? view.f : program.ownerOf(line);
    if (!owner.shown) return `${place} is in ${owner.name}, which --function left out.`;
    if (glance) return `${place} is in ${owner.name}; click it to stay there.`;
    return view.line > 0 ? `${place} is held; Esc lets go.` : `${place} is in ${owner.name}.`;
  }

  // Back returns from a change of function or of stages, and not from each line or step.
  function choose(changes, mayBeNewEntry = true) {
    const isNewEntry =
      mayBeNewEntry && ["function", "stages", "caller"].some((key) => key in changes);
    choices = { ...choices, function: view.f.key, ...changes };
    save(choices, isNewEntry);
    render();
  }

  function showFromTheStart() {
    render();
    light(view.line || view.f.first);
    light(view.line);
  }

  function followAddress() {
    choices = readAddress(usualStages());
    if (program) showFromTheStart();
  }

  function chooseFunction(f) {
    choose({ function: f.key, caller: "", step: 0, ...holding(program, 0) });
    showFromTheStart();
  }

  function toggleStage(name) {
    const others = choices.stages.filter((each) => each !== name);
    const opens = others.length === choices.stages.length;
    choose({ stages: opens ? [...others, name] : others });
    light(view.line);
    if (opens) deck.scrollTo(name);
    else heading.focusStage(name);
  }

  // The function to show for LINE of the source; null if the chosen one will do.
  function otherOwner(line) {
    const owner = program.ownerOf(line);
    return line > 0 && !program.owns(view.f, line) && owner.shown ? owner : null;
  }

  // A line chosen in the source also chooses its function.
  function hold(line, origin = null) {
    const owner = deck.element.contains(origin) ? null : otherOwner(line);
    choose({
      ...holding(program, line),
      ...(owner && { function: owner.key, caller: "", step: 0 }),
    });
    light(line, origin);
  }

  function follow(line) {
    const owner = otherOwner(line);
    const moves = owner && { function: owner.key, caller: "", step: 0 };
    if (moves || view.line > 0) choose({ ...holding(program, 0), ...moves }, false);
    else if (glance) render();
    light(line, source.element);
  }

  function markWord(word) {
    marks.word = word === marks.word ? "" : word;
    deck.mark();
    showMarks();
  }

  function point({ target, pointerType }) {
    const line = lineOf(target);
    if (view.line > 0 || pointerType === "touch") return;
    const owner = source.element.contains(target) ? otherOwner(line) : null;
    if (line === marks.line && owner === glance) return;
    if (owner !== glance) {
      glance = owner;
      const shown = owner ? { ...view, f: owner, line, step: 0, isGlance: true } : view;
      deck.show(versionsOf(programs, shown));
    }
    light(line, target);
  }

  function click({ target }) {
    const word = target.closest("[data-word]")?.dataset.word;
    const line = lineOf(target);
    if (word !== undefined) markWord(word);
    else if (line > 0 && getSelection().isCollapsed) hold(line === view.line ? 0 : line, target);
  }

  function stepFunction(step) {
    const shown = program.functions.filter((f) => f.shown);
    const next = shown[shown.indexOf(view.f) + step];
    if (next) chooseFunction(next);
  }

  function stepLine(step) {
    if (view.line === 0) return hold(view.f.first);
    const { before, lines } = program.files.at(view.line);
    return hold(Math.max(before + 1, Math.min(before + lines.length, view.line + step)));
  }

  // Whatever scrolls has its own use for the arrows, and text that is being typed for every key.
  function press(event) {
    const { key, target } = event;
    if (event.metaKey || target.closest("textarea, [contenteditable], [type=text]")) return;
    const arrow = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (arrow && !target.closest("select, pre, [popover], .deck")) {
      event.preventDefault();
      stepLine(arrow);
    } else if (key === "[" || key === "]") {
      event.preventDefault();
      stepFunction(key === "[" ? -1 : 1);
    } else if (key === "Escape") {
      hold(0);
      markWord("");
    }
  }

  function listen() {
    document.addEventListener("keydown", press);
    fill(document.getElementById("panes"), {
      pointermove: point,
      pointerleave: point,
      click,
      chooseline: ({ detail, target }) => hold(detail, target),
      chooseword: ({ detail }) => markWord(detail),
      choosestep: ({ detail }) => choose({ step: detail }),
      choosestage: ({ detail }) => toggleStage(detail),
      choosecaller({ detail }) {
        choose({ caller: detail, step: 0 });
        light(view.line);
      },
    });
  }

  function load(...compilations) {
    const isFirst = program === undefined;
    programs = compilations.map(readProgram);
    [program] = programs;
    if (isFirst) {
      listen();
      showFromTheStart();
    } else {
      refresh();
    }
  }

  function refresh() {
    render();
    light(view.line, source.element);
  }

  document.getElementById("panes").append(source.element, deck.element);
  return { load, refresh, rewind: showFromTheStart, follow, stages: () => choices.stages };
}
