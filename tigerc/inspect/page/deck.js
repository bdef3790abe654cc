// deck.js - the panes of the stages of one compilation, side by side.  It keeps no choices of its
// own: it shows what it is given, and tells of the user's wishes through the events "choosestage"
// and "choosecaller", whose detail is a stage's name or a function's key.

import { colouringView } from "./colouring.js";
import { bringIntoSight, html } from "./dom.js";
import { dumpView } from "./dump.js";
import { flowView } from "./flow.js";
import { wordsOf } from "./marks.js";
import { makePane } from "./pane.js";

// The function whose code STAGE shows for F: F itself, or one of the CALLERS it was inlined in.
// SUBJECT is null for the whole program, and undefined if nothing is left of F.  OWN is F, if that
// still has code of its own.
export function subjectAt(program, stage, { f, caller }) {
  if (stage.position < 0) return { subject: null, callers: [] };
  const callers = program.callersOf(f, stage);
  const own = program.reaches(f, stage) ? f : undefined;
  return { subject: callers.find(({ key }) => key === caller) ?? own ?? callers[0], callers, own };
}

// A pass is compared with the open passes beside it, and if there are none with the one before.
function sidesOf(program, stage, open) {
  const passes = open.filter(({ group, name }) => group === "Optimiser" && name !== "leave-ssa");
  const index = passes.indexOf(stage);
  if (index < 0) return { stage };
  const previous = program.stages[program.stages.indexOf(stage) - 1];
  return {
    stage,
    before: passes.length > 1 ? passes[index - 1] : previous,
    after: passes[index + 1],
  };
}

function makeView(program, f, subject, sides) {
  const { stage } = sides;
  if (subject === undefined) {
    const text = `Nothing is left of ${f.name} at this stage, for no code that remains calls it.`;
    return { elements: [html("p", { class: "notice" }, [text])] };
  }
  if (subject === null) return dumpView(program, null, sides, (name) => name);
  const isGraph = stage.group === "Graphs";
  const recorded = isGraph ? stage : program.lastChange(stage, subject);
  const wordOf = wordsOf(program, recorded, subject, subject === f ? "" : ` of ${subject.id}`);
  if (!isGraph) return dumpView(program, subject, sides, wordOf);
  const draw = stage.name === "flow" ? flowView : colouringView;
  return draw(program.records.get(stage.name, subject.id), wordOf);
}

export function makeDeck() {
  const element = html("div", { class: "deck" });
  const panes = new Map(); // By the name of the stage.
  const tell = (type, detail) =>
    element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  let placeOf;

  function callerNote(f, { subject, callers, own }) {
    const options = callers.map(({ key }) => html("option", { value: key }, [`in ${key}`]));
    if (own) options.unshift(html("option", { value: own.key }, ["on its own"]));
    const change = () => tell("choosecaller", menu.value);
    const menu = html("select", { "aria-label": "Caller", change }, options);
    menu.value = subject.key;
    return html("label", { class: "note" }, [`${f.name} is inlined; this is its code`, menu]);
  }

  // Says whether the pane has another view now.
  function fillPane(pane, program, sides, view) {
    const { stage, before, after } = sides;
    const found = subjectAt(program, stage, view);
    const { subject, callers } = found;
    const key =
      subject === null ? "" : [view.f.key, subject?.key, before?.name, after?.name].join();
    const make = () => {
      const made = makeView(program, view.f, subject, sides);
      if (callers.length > 0) made.elements.unshift(callerNote(view.f, found));
      return made;
    };
    Object.assign(pane, { purpose: stage.purpose, about: subject?.name });
    pane.say(pane.purpose, pane.about);
    return pane.show(program, key, make, view.isGlance);
  }

  // Leaves the panes that stay where they are, or they would lose their place and the focus.
  function arrangePanes(open) {
    for (const [name, pane] of panes) {
      if (open.some((stage) => stage.name === name)) continue;
      pane.element.remove();
      panes.delete(name);
    }
    open.forEach(({ name }, index) => {
      if (panes.has(name)) return;
      panes.set(
        name,
        makePane(name, () => tell("choosestage", name)),
      );
      element.insertBefore(panes.get(name).element, element.children[index] ?? null);
    });
  }

  // VIEW is what address.js's resolve gives.  It IS_GLANCE if the chosen one will soon be back.
  function show(program, view) {
    const open = program.stages.filter(({ name }) => view.stages.includes(name));
    placeOf = program.files.placeOf;
    arrangePanes(open);
    const changed = open.filter((stage) =>
      fillPane(panes.get(stage.name), program, sidesOf(program, stage, open), view),
    );
    for (const pane of panes.values()) pane.view().setStep?.(view.step);
    for (const { name } of changed) panes.get(name).settle(view.line, view.f);
  }

  // Scrolls to what came from LINE in each pane but the one that holds ORIGIN.  A pane with nothing
  // to light says so.
  function reveal(line, origin) {
    for (const pane of panes.values()) {
      const lacks =
        line > 0 && !pane.element.contains(origin) && pane.view().reveal?.(line) === false;
      pane.say(lacks ? `nothing from line ${placeOf(line)}` : pane.purpose, pane.about);
      pane.element.classList.toggle("lacks", lacks);
    }
  }

  return {
    element,
    show,
    reveal,
    mark: () => panes.forEach((pane) => pane.view().mark?.()),
    scrollTo: (name) => bringIntoSight(element, panes.get(name).element),
  };
}
