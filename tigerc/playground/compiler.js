// compiler.js - keeps compiling the latest text, under each of its settings.

import { failureOf, makeRunner, textOf } from "./jobs.js";
import { commandLine } from "./options.js";

// In milliseconds.  It is quicker to let a short job end than to start another worker.
const PATIENCE = { superseded: 300, wanted: 20000 };
const [NEWLINE, LESS_THAN] = [0x0a, 0x3c];

// The records (inspect/page/records.js) in BYTES, which have an element on each line.
function recordsIn(bytes) {
  const places = new Map();
  for (let start = 0, end; (end = bytes.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
    const [tag, id] = /^<[^>]* id="data-([^"]*)">/.exec(textOf(bytes.subarray(start, start + 99)));
    places.set(id, bytes.subarray(start + tag.length, bytes.lastIndexOf(LESS_THAN, end)));
  }
  const find = (name, id = "all") => places.get(`${name}-${id}`);
  return {
    has: (name, id) => find(name, id) !== undefined,
    get: (name, id) => (find(name, id) ? JSON.parse(textOf(find(name, id))) : null),
  };
}

// As -fdiagnostics-format=json has them.  Whatever stopped the compiler comes first, with no place.
function diagnosticsOf(outcome) {
  const [list, stop] = textOf(outcome.err).split(/^tigerc: (?:error: )?/m);
  const message = outcome.status === undefined ? failureOf(outcome) : stop?.trim();
  const last = message ? [{ kind: "error", message, locations: [], children: [] }] : [];
  return [...last, ...(list.endsWith("]\n") ? JSON.parse(list) : [])];
}

// Promises the names of the optimisations that can be switched off.
export async function listPasses() {
  const { out } = await makeRunner().run({ words: ["--list-passes"] });
  return textOf(out).match(/^\S+/gm) ?? [];
}

// Gives compile(work), for what link.js reads.  Unless other work comes first, that leads to
// DELIVER(diagnostics, compilations), in which there are no compilations after an error.
export function makeCompiler(deliver) {
  const runners = [makeRunner(), makeRunner()];
  let [wanted, isBusy, timer] = [null, false, undefined];

  function stopAfter(milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(() => runners.forEach(({ stop }) => stop({ limit: "time" })), milliseconds);
  }

  function start(work, flags, index) {
    const making = work.language === "listing" ? [] : ["--html=-"];
    const words = ["-Wall", "-fdiagnostics-format=json", ...making, ...commandLine(work, flags)];
    return runners[index].run({ words, text: work.text });
  }

  async function next() {
    const work = wanted;
    [wanted, isBusy] = [null, true];
    stopAfter(PATIENCE.wanted);
    const settings = work.versus ? [work.options, work.versus] : [work.options];
    const outcomes = await Promise.all(settings.map((flags, index) => start(work, flags, index)));
    clearTimeout(timer);
    isBusy = false;
    if (wanted) return next();
    const failed = outcomes.find(({ status }) => status !== 0);
    const compilations = failed ? [] : outcomes.map(({ out }) => recordsIn(out));
    return deliver(diagnosticsOf(failed ?? outcomes[0]), compilations);
  }

  return (work) => {
    if (isBusy && !wanted) stopAfter(PATIENCE.superseded);
    wanted = work;
    if (!isBusy) next();
  };
}
