// jobs.js - runs the compiler in a worker, so that the page goes on and can always stop it.
//
// A job has the WORDS of a command line, the program's TEXT and its INPUT.  If it IS_STREAMED, its
// output comes as it is written; if not, as the bytes OUT and ERR of its outcome.  An outcome has
// one of: an exit STATUS; the LIMIT that was passed; a FAULT of the browser's; IS_STOPPED.

import { byId } from "../inspect/page/dom.js";

const LIMITS = {
  size: "this program is too large for the playground: its stages come to more than 32 MiB",
  depth: "this program is too deeply nested for the browser's stack",
  time: "this program takes too long to compile in the browser",
};

// Of a file that `assemble' has put in the page.
export function embeddedBytes(element) {
  const text = atob(element.textContent);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

export const textOf = (bytes) => new TextDecoder().decode(bytes);

// Why a job did not end well, if the program is not to blame.
export function failureOf({ limit, fault, status }) {
  if (limit) return `${LIMITS[limit]}; tigerc itself goes further`;
  return `the compiler failed: ${fault ?? `status ${status}`}`;
}

const compiledModule = (async () => WebAssembly.compile(embeddedBytes(byId("compiler"))))();
const workerAddress = URL.createObjectURL(
  new Blob([embeddedBytes(byId("worker"))], { type: "text/javascript" }),
);

// Does one job at a time.
export function makeRunner() {
  let worker = null;
  let finish = null; // Of the job in hand.

  function end(outcome) {
    finish?.(outcome);
    finish = null;
  }

  // An idle worker goes too.
  function stop(outcome = { isStopped: true }) {
    if (worker === null) return;
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    worker = null;
    end(outcome);
  }

  // Promises the outcome.  HEAR({descriptor, bytes, isCut}) gets what is streamed.
  function run(job, hear) {
    if (finish) stop();
    const chosen = (worker ??= new Worker(workerAddress));
    chosen.onmessage = ({ data }) => (data.outcome ? end(data.outcome) : hear(data));
    chosen.onerror = ({ message }) => stop({ fault: message ?? "its worker did not start" });
    compiledModule
      .then((module) => chosen.postMessage({ module, job }))
      .catch((error) => stop({ fault: `${error}` }));
    return new Promise((resolve) => (finish = resolve));
  }

  return { run, stop };
}

export async function runAlone(job) {
  const runner = makeRunner();
  const outcome = await runner.run(job);
  runner.stop();
  return outcome;
}
