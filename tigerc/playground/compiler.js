// compiler.js - keeps compiling the latest text, under each of its settings.

import { failureOf, makeRunner, runAlone, textOf } from "./jobs.js";
import { commandLine } from "./options.js";
import { recordsIn, trimmed } from "./records.js";

// In milliseconds.  It is quicker to let a short job end than to start another worker.
const PATIENCE = { superseded: 300, wanted: 20000 };

// As -fdiagnostics-format=json has them.  Whatever stopped the compiler comes first, with no place.
function diagnosticsOf(outcome) {
  const [list, stop] = textOf(outcome.err).split(/^tigerc: (?:error: )?/m);
  const message = outcome.status === undefined ? failureOf(outcome) : stop?.trim();
  const last = message ? [{ kind: "error", message, locations: [], children: [] }] : [];
  return [...last, ...(list.endsWith("]\n") ? JSON.parse(list) : [])];
}

// Promises the names of the optimisations that can be switched off.
export async function listPasses() {
  const { out } = await runAlone({ words: ["--list-passes"] });
  return textOf(out).match(/^\S+/gm) ?? [];
}

function jobFor(work, flags) {
  const making = work.language === "listing" ? [] : ["--html=-"];
  const words = ["-Wall", "-fdiagnostics-format=json", ...making, ...commandLine(work, flags)];
  return { words, text: work.text };
}

// Gives compile(work), for what link.js reads.  Unless other work comes first, that leads to
// DELIVER(diagnostics, compilations), in which there are no compilations after an error.
export function makeCompiler(page, deliver) {
  const runners = [makeRunner(), makeRunner()];
  let [wanted, isBusy, timer] = [null, false, undefined];

  function stopAfter(milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(() => runners.forEach(({ stop }) => stop({ limit: "time" })), milliseconds);
  }

  async function next() {
    const work = wanted;
    [wanted, isBusy] = [null, true];
    stopAfter(PATIENCE.wanted);
    const open = page.stages();
    const jobs = [work.options, work.versus].filter(Boolean).map((flags) => jobFor(work, flags));
    const outcomes = await Promise.all(jobs.map((job, i) => runners[i].run(trimmed(job, open))));
    clearTimeout(timer);
    isBusy = false;
    if (wanted) return next();
    const failed = outcomes.find(({ status }) => status !== 0);
    const recordsOf = ({ out }, i) => recordsIn(out, jobs[i], open, page.refresh);
    return deliver(diagnosticsOf(failed ?? outcomes[0]), failed ? [] : outcomes.map(recordsOf));
  }

  return (work) => {
    if (isBusy && !wanted) stopAfter(PATIENCE.superseded);
    wanted = work;
    if (!isBusy) next();
  };
}
