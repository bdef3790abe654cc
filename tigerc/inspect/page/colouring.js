// colouring.js - the view that steps through register allocation.  The page hears of each step
// through the event "choosestep", whose detail counts from the start of the first round.

import { bringIntoSight, button, html } from "./dom.js";
import { marks, showMarks } from "./marks.js";
import { replay, stepAt } from "./replay.js";
import { drawRing } from "./ring.js";

const MOST_STACKED = 200; // That are named.

const STEP_REASONS = {
  start: "Solid edges join values that are live together. Dashed ones are moves.",
  early: "It lives in the frame, so it never enters the graph.",
  simplify: "It has fewer than K neighbours, so a colour will be left for it.",
  briggs: "The merged node has fewer than K neighbours of degree K or more.",
  george: "Each neighbour of the first has a low degree, or is a neighbour of the second.",
  constrained: "They cannot share a register, so the copy stays.",
  freeze: "No test lets its moves be coalesced. Giving them up lets it be simplified.",
  potential: "Every node has K neighbours or more. The cheapest goes, and may yet find a colour.",
  select: "It comes off the stack, and takes a colour that no neighbour has.",
  spill: "It goes to the frame.",
  again: "The code is rewritten to keep the spilled values in the frame, and the graph built anew.",
  done: "No edge joins two nodes of one colour. A move between two of one colour vanishes.",
};

function stackText(stack, names) {
  const top = stack.slice(-MOST_STACKED).map((node) => names[node]);
  const rest = stack.length > top.length ? ` and ${stack.length - top.length} more` : "";
  return `stack, top first: ${top.reverse().join(" ")}${rest}`;
}

export function colouringView(record, wordOf) {
  const { rounds, registers, names } = record;
  const story = { registers, names, wordOf };
  const nodes = new Map(Object.entries(names).map(([node, name]) => [wordOf(name), Number(node)]));
  const moments = rounds.flatMap((round) =>
    Array.from({ length: round.steps.length + 2 }, (_, done) => ({ round, done })),
  );
  const input = () => go(slider.valueAsNumber);
  const range = { type: "range", max: moments.length - 1, value: 0 };
  const slider = html("input", { ...range, "aria-label": "Step", input });
  const part = (name, label) =>
    html("div", { class: name, tabindex: 0, role: "group", "aria-label": label });
  const words = part("story", "Explanation");
  const scroller = part("scroller", "colouring");
  const stack = part("stack", "Stack");
  words.setAttribute("aria-live", "polite");
  const spare = (size) => (scroller[`scroll${size}`] - scroller[`client${size}`]) / 2;

  // A node that the user has CHOSEN takes the focus from the step's own.
  function show(chosen) {
    const { round, done } = moments[slider.valueAsNumber];
    const step = stepAt(round, done);
    const state = replay(round, done, registers);
    const { drawing, count } = drawRing(story, round, state, chosen ?? step.temp, step);
    scroller.replaceChildren(drawing);
    showMarks(scroller);
    const place =
      `Round ${rounds.indexOf(round) + 1} of ${rounds.length}, ` +
      `step ${done} of ${round.steps.length + 1}`;
    const some = count < round.nodes.length ? `; showing ${count} of ${round.nodes.length}` : "";
    words.replaceChildren(
      `${place}; K\u00a0=\u00a0${registers.length}${some}`,
      html("strong", {}, [step.text]),
      STEP_REASONS[step.kind],
    );
    stack.textContent = stackText(state.stack, names);
    slider.setAttribute("aria-valuetext", place);
    const focus = drawing.querySelector(".focus");
    if (focus) bringIntoSight(scroller, focus);
    else scroller.scrollTo(...["Width", "Height"].map(spare));
  }

  // The slider keeps MOMENT within its range.
  function go(moment) {
    slider.value = moment;
    show();
    const detail = slider.valueAsNumber;
    slider.dispatchEvent(new CustomEvent("choosestep", { detail, bubbles: true }));
  }

  function setStep(moment) {
    if (moment === slider.valueAsNumber && scroller.hasChildNodes()) return;
    slider.value = moment;
    show();
  }

  const controls = html("div", { class: "controls" }, [
    button("\u2039", "Previous step", () => go(slider.valueAsNumber - 1)),
    slider,
    button("\u203a", "Next step", () => go(slider.valueAsNumber + 1)),
    button("\u00bb", "Last step", () => go(moments.length - 1)),
  ]);
  const body = html("div", { class: "allocator" }, [controls, words, scroller, stack]);
  const frame = html("div", { class: "frame" }, [body]);
  return { elements: [frame], setStep, mark: () => show(nodes.get(marks.word)) };
}
