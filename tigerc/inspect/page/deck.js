// deck.js - the panes of the stages side by side, one for each version.  It keeps no choices of its
// own: it shows what it is given, and tells of the user's wishes through the events "choosestage"
// and "choosecaller", whose detail is a stage's name or a function's key.

import { colouringView } from "./colouring.js";
import { bringIntoSight, html } from "./dom.js";
import { dumpView } from "./dump.js";
import { flowView } from "./flow.js";
import { wordsOf } from "./marks.js";
import { makePane } from "./pane.js";
import { allStages, stageNamed } from "./versions.js";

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

const noticeView = (text) => ({ elements: [html("p", { class: "notice" }, [text])] });

// Names are marked only within their own VERSION, a number.
function makeView(program, f, subject, sides, version) {
  const { stage } = sides;
  if (subject === undefined) {
    const text = `Nothing is left of ${f.name} at this stage, for no code that remains calls it.`;
    return noticeView(text);
  }
  if (subject === null) return dumpView(program, null, sides, (name) => name);
  const isGraph = stage.group === "Graphs";
  const recorded = isGraph ? stage : program.lastChange(stage, subject);
  const scope = (subject === f ? "" : ` of ${subject.id}`) + "'".repeat(version);
  const wordOf = wordsOf(program, recorded, subject, scope);
  if (!isGraph) return dumpView(program, subject, sides, wordOf);
  const draw = stage.name === "flow" ? flowView : colouringView;
  return draw(program.records.get(stage.name, subject.id), wordOf);
}

// A slot is a version with one of its open stages.  Those of one stage are neighbours.
function slotsOf(versions) {
  const open = allStages(versions).filter(({ name }) => versions[0].view.stages.includes(name));
  return open.flatMap(({ name }) =>
    versions.flatMap((version, index) => {
      const stage = stageNamed(version.program, name);
      return stage ? [{ ...version, stage, index, id: `${name} ${index}` }] : [];
    }),
  );
}

export function makeDeck() {
  const element = html("div", { class: "deck" });
  const panes = new Map(); // By the id of the slot.
  const tell = (type, detail) =>
    element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  let placeOf;
  let versionCount = 1;

  function callerNote(f, { subject, callers, own }) {
    const options = callers.map(({ key }) => html("option", { value: key }, [`in ${key}`]));
    if (own) options.unshift(html("option", { value: own.key }, ["on its own"]));
    const change = () => tell("choosecaller", menu.value);
    const menu = html("select", { "aria-label": "Caller", change }, options);
    menu.value = subject.key;
    return html("label", { class: "note" }, [`${f.name} is inlined; this is its code`, menu]);
  }

  // Says whether the pane has another view now.
  function fillPane({ id, stage, index, program, view, label }) {
    const pane = panes.get(id);
    const open = program.stages.filter(({ name }) => view.stages.includes(name));
    const sides = sidesOf(program, stage, open);
    const { before, after } = sides;
    const found = subjectAt(program, stage, view);
    const { subject, callers } = found;
    const key =
      subject === null ? "" : [view.f.key, subject?.key, before?.name, after?.name].join();
    const make = () => {
      const made = makeView(program, view.f, subject, sides, index);
      if (callers.length > 0) made.elements.unshift(callerNote(view.f, found));
      return made;
    };
    Object.assign(pane, { purpose: stage.purpose, about: subject?.name });
    pane.setVersion(index, label);
    pane.say(pane.purpose, pane.about);
    const lack = program.records.lacks?.(stage.name);
    if (lack) return pane.show(program, lack, () => noticeView(lack), view.isGlance);
    return pane.show(program, key, make, view.isGlance);
  }

  // Leaves the panes that stay where they are, or they would lose their place and the focus.
  function arrangePanes(slots) {
    for (const [id, pane] of panes) {
      if (slots.some((slot) => slot.id === id)) continue;
      pane.element.remove();
      panes.delete(id);
    }
    slots.forEach(({ id, stage: { name } }, index) => {
      if (panes.has(id)) return;
      panes.set(
        id,
        makePane(name, () => tell("choosestage", name)),
      );
      element.insertBefore(panes.get(id).element, element.children[index] ?? null);
    });
  }

  // A view is what address.js's resolve gives.  It IS_GLANCE if the chosen one will soon be back.
  function show(versions) {
    const slots = slotsOf(versions);
    const [{ program, view }] = versions;
    const isPairing = versions.length > versionCount;
    [placeOf, versionCount] = [program.files.placeOf, versions.length];
    arrangePanes(slots);
    const changed = slots.filter(fillPane);
    for (const pane of panes.values()) pane.view().setStep?.(view.step);
    for (const slot of changed) panes.get(slot.id).settle(view.line, slot.view.f);
    if (isPairing && slots.length > 0) scrollTo(slots.at(-1).stage.name);
  }

  // If not all the panes of a stage fit, the first is in sight.
  function scrollTo(name) {
    const all = [...element.children].filter((pane) => pane.dataset.stage === name);
    for (const pane of all.reverse()) bringIntoSight(element, pane);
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
    scrollTo,
  };
}
