// records.js - the records of one compilation, as inspect/page/records.js defines them.
//
// Printing takes most of the compiler's time, so a bulky stage that is not open is left out, and
// the text is compiled again if that is opened.

import { failureOf, runAlone, textOf } from "./jobs.js";

const BULKY = "tokens parse ast types forms rewrites munch liveness regalloc flow colouring";
const [NEWLINE, LESS_THAN] = [0x0a, 0x3c];
const LONGEST_TAG = 100;

const omissions = (open) => BULKY.split(" ").filter((name) => !open.includes(name));

// JOB, for the OPEN stages.
export function trimmed(job, open) {
  return { ...job, words: [...job.words, "--without", ...omissions(open)] };
}

// BYTES have an element on each line.  Gives the id and the bytes of each.
function* elementsIn(bytes) {
  for (let start = 0, end; (end = bytes.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
    const opening = textOf(bytes.subarray(start, start + LONGEST_TAG));
    const [tag, id] = /^<[^>]* id="data-([^"]*)">/.exec(opening);
    yield [id, bytes.subarray(start + tag.length, bytes.lastIndexOf(LESS_THAN, end))];
  }
}

// BYTES came of trimmed(JOB, OPEN).  Calls ARRIVED() when a stage that was lacking is settled.
export function recordsIn(bytes, job, open, arrived) {
  const places = new Map(elementsIn(bytes));
  const unasked = new Set(omissions(open));
  const excuses = new Map(); // By the name of the stage.
  const find = (name, id = "all") => places.get(`${name}-${id}`);

  async function ask(name) {
    excuses.set(name, "Compiling\u2026");
    const outcome = await runAlone(trimmed(job, [name]));
    if (outcome.status === 0) {
      for (const [id, place] of elementsIn(outcome.out)) places.set(id, place);
      excuses.delete(name);
    } else {
      excuses.set(name, `Not shown: ${failureOf(outcome)}.`);
    }
    arrived();
  }

  return {
    has: (name, id) => find(name, id) !== undefined,
    get: (name, id) => (find(name, id) ? JSON.parse(textOf(find(name, id))) : null),
    lacks(name) {
      if (unasked.delete(name)) ask(name);
      return excuses.get(name);
    },
  };
}
