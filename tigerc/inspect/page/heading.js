// heading.js - the top of the page: the menu of functions, and a button for each stage.

import { subjectAt } from "./deck.js";
import { bringIntoSight, byId, html } from "./dom.js";
import { allStages, stageNamed } from "./versions.js";

function functionOption({ id, name, first, depth }, files) {
  const place = files.placeOf(first).replace(/^\d+$/, "line $&");
  const indent = "\u00a0\u00a0".repeat(Math.min(depth, 10));
  return html("option", { value: id }, [`${indent}${name} (${place})`]);
}

// The button turns to the other of light and dark; a change in the system's setting undoes that.
function followTheme() {
  const { style } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  system.addEventListener("change", () => (style.colorScheme = ""));
  byId("theme").addEventListener("click", () => {
    style.colorScheme = style.colorScheme ? "" : system.matches ? "light" : "dark";
  });
}

function isIdle(name, { program, view }) {
  const stage = stageNamed(program, name);
  const subject = stage && subjectAt(program, stage, view).subject;
  return subject === undefined || !program.records.has(name, subject.id);
}

export function makeHeading({ chooseFunction, toggleStage }) {
  const [menu, strip, more] = ["function", "stages", "more"].map(byId);
  const buttons = new Map(); // By the name of the stage.
  let program;

  function stageButton({ name, purpose }) {
    const click = () => toggleStage(name);
    buttons.set(name, html("button", { type: "button", title: purpose, name, click }, [name]));
    return buttons.get(name);
  }

  function rebuild(versions) {
    const { files, functions } = program;
    const stages = allStages(versions);
    const options = [program.options, ...versions.slice(1).map(({ label }) => label)];
    document.title = `${files.all[0].short} \u2013 tigerc`;
    byId("file").textContent = files.all[0].short;
    byId("file").title = files.all[0].name;
    byId("level").textContent = byId("level").title = options.join(" against ");
    menu.replaceChildren();
    for (const f of functions) if (f.shown) menu.append(functionOption(f, files));
    buttons.clear();
    strip.replaceChildren();
    for (const group of new Set(stages.map((stage) => stage.group))) {
      const members = stages.filter((stage) => stage.group === group).map(stageButton);
      strip.append(html("div", { "data-group": group }, [html("span", {}, [group]), ...members]));
    }
    more.classList.toggle(
      "needed",
      stages.some(({ group }) => group === "Optimiser"),
    );
  }

  function show(versions) {
    const [first] = versions;
    if (first.program !== program) {
      program = first.program;
      rebuild(versions);
    }
    menu.value = first.view.f.id;
    for (const { name, group } of allStages(versions)) {
      const idle = group === "Optimiser" && versions.every((version) => isIdle(name, version));
      buttons.get(name).setAttribute("aria-pressed", first.view.stages.includes(name));
      buttons.get(name).classList.toggle("idle", idle);
    }
  }

  // The button of an idle pass may be folded away.
  function focusStage(name) {
    const element = buttons.get(name);
    (element.offsetParent === null ? more : element).focus({ preventScroll: true });
    if (element.offsetParent !== null) bringIntoSight(strip, element);
  }

  menu.addEventListener("change", () => chooseFunction(program.functions[menu.value]));
  more.addEventListener("click", () => {
    more.setAttribute("aria-expanded", strip.classList.toggle("unfolded"));
  });
  followTheme();
  return { show, focusStage, say: (text) => (byId("status").textContent = text) };
}
