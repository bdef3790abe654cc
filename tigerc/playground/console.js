// console.js - Run and Stop, with the program's input and output.

import { html } from "../inspect/page/dom.js";
import { failureOf, makeRunner } from "./jobs.js";
import { commandLine } from "./options.js";

const STANDARD_ERROR = 2;

function endingOf(outcome) {
  if (outcome.isStopped) return "stopped";
  return outcome.status === undefined ? "failed" : `exit status ${outcome.status}`;
}

function makeOutput() {
  const element = html("pre", { id: "output", tabindex: 0, role: "group", "aria-label": "Output" });
  let [decoders, frame] = [{}, undefined];

  function add(text, kind) {
    element.append(kind ? html("span", { class: kind }, [text]) : text);
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => (element.scrollTop = element.scrollHeight));
  }

  // A character may be split between two writes.
  function hear({ descriptor, bytes, isCut }) {
    decoders[descriptor] ??= new TextDecoder();
    const text = decoders[descriptor].decode(bytes, { stream: true });
    add(text, descriptor === STANDARD_ERROR ? "error" : "");
    if (isCut) add("\nThe rest of the output is not shown.\n", "cut");
  }

  function clear() {
    element.replaceChildren();
    decoders = {};
  }

  return { element, add, hear, clear };
}

// Calls TYPED(input) when the user changes that.
export function makeConsole(typed) {
  const runner = makeRunner();
  const output = makeOutput();
  const control = (id, text, click) => html("button", { type: "button", id, click }, [text]);
  const start = control("run", "Run", run);
  const stop = control("stop", "Stop", () => runner.stop());
  const fold = control("fold", "Input and output", () => unfold(body.hidden));
  const state = html("span", { id: "ending", role: "status" });
  const input = html("textarea", {
    id: "input",
    "aria-label": "Input",
    placeholder: "Input, read when you press Run",
    spellcheck: "false",
    input: () => typed(input.value),
  });
  const body = html("div", { id: "streams" }, [output.element, input]);
  const element = html("div", { class: "console" }, [
    html("div", { class: "controls" }, [start, stop, state, fold]),
    body,
  ]);
  let work, job;

  function unfold(isOpen) {
    body.hidden = !isOpen;
    fold.setAttribute("aria-expanded", isOpen);
  }

  function say(text, isRunning) {
    if (!isRunning && document.activeElement === stop) start.focus();
    state.textContent = text;
    stop.disabled = !isRunning;
  }

  // A tree file is run as it stands, where the interpreter can catch its bugs.
  async function run() {
    if (start.disabled) return;
    const stage = work.language === "tree" ? "tree" : "traces";
    const flags = work.options.filter((flag) => flag !== "--iterations");
    const words = ["-w", `--interpret=${stage}`, ...commandLine(work, flags)];
    const mine = (job = { words, text: work.text, input: work.input, isStreamed: true });
    output.clear();
    unfold(true);
    say("running\u2026", true);
    const outcome = await runner.run(job, output.hear);
    if (job !== mine) return;
    runner.stop(); // Gives back the program's memory.
    if (outcome.limit || outcome.fault) output.add(`${failureOf(outcome)}\n`, "error");
    say(endingOf(outcome), false);
  }

  function show(next) {
    work = next;
    if (input.value !== work.input) input.value = work.input;
    start.disabled = element.hidden = work.language === "listing";
  }

  function reset() {
    job = null;
    runner.stop();
    output.clear();
    say("", false);
  }

  start.title = "Run in the interpreter (Ctrl+Enter)";
  fold.setAttribute("aria-controls", "streams");
  unfold(matchMedia("(min-width: 641px) and (min-height: 601px)").matches);
  say("", false);
  return { element, run, show, reset };
}
