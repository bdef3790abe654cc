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

// Why a job has no status.
export function failureOf({ limit, fault }) {
  return limit ? `${LIMITS[limit]}; tigerc itself goes further` : `the compiler failed: ${fault}`;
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

  function stop(outcome = { isStopped: true }) {
    if (finish === null) return;
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    worker = null;
    end(outcome);
  }

  // Promises the outcome.  HEAR({descriptor, bytes, isCut}) gets what is streamed.
  function run(job, hear) {
    stop();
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
