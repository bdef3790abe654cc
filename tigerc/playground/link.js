// link.js - the work in hand, and its place in the address beside the view of address.js:
//
//   #text=SOURCE or example=NAME [&language=NAME][&options=FLAG,...][&versus=FLAG,...][&input=TEXT]
//
// Work has those, and the NAME of its file.  VERSUS is the second setting, or null.

import { EXAMPLES } from "./examples.js";
import { LANGUAGES, offered } from "./options.js";

const WORK_KEYS = ["example", "language", "options", "versus", "input", "text"];
const FIRST_EXAMPLE = "queens.tig";
const LONGEST_LINK = 500000; // Firefox refuses an address of more than 1 MiB.
const LINK_DELAY = 400; // Browsers refuse a page that changes its address too often.
const DRAFT = `tigerc draft ${location.pathname}`;

const addressParts = () => location.hash.slice(1).split("&").filter(Boolean);
const isOfWork = (part) => WORK_KEYS.includes(part.split("=")[0]);
const workInAddress = () => addressParts().filter(isOfWork).join("&");
const exampleOf = ({ text, language }) =>
  EXAMPLES.find((each) => each.text === text && each.language === language);

// WORK with only the options that the menu offers, and with its name.
export function tidied(work) {
  const { language, options, versus } = work;
  return {
    ...work,
    name: exampleOf(work)?.name ?? `program${LANGUAGES[language].suffix}`,
    options: offered(language, options),
    versus: versus && offered(language, versus, options),
  };
}

function encoded(work) {
  const { text, language, options, versus, input } = work;
  const example = exampleOf(work)?.name;
  const escaped = (value) => encodeURIComponent(value.toWellFormed());
  return [
    example && `example=${example}`,
    !example && language !== "tiger" && `language=${language}`,
    `options=${options}`,
    versus && `versus=${versus}`,
    input && `input=${escaped(input)}`,
    !example && `text=${escaped(text)}`,
  ]
    .filter(Boolean)
    .join("&");
}

// A plus stays a plus, as it would not in a form.
function decoded(parts) {
  const saved = new URLSearchParams(parts.replaceAll("+", "%2B"));
  const find = (name) => EXAMPLES.find((each) => each.name === name);
  const language = Object.keys(LANGUAGES).find((name) => name === saved.get("language")) ?? "tiger";
  const given = saved.has("text")
    ? { text: saved.get("text").replace(/^\ufeff/, ""), language, options: [] }
    : (find(saved.get("example")) ?? find(FIRST_EXAMPLE));
  return tidied({
    text: given.text.replace(/\r\n?/g, "\n"),
    language: given.language,
    options: saved.get("options")?.split(/[, ]/) ?? given.options,
    versus: saved.get("versus")?.split(/[, ]/) ?? null,
    input: saved.get("input") ?? "",
  });
}

// A draft is work that the address does not have yet, or has no room for.  The tab keeps it for a
// reload, unless storage is forbidden or full.
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

export function readLink() {
  const draft = withStorage((storage) => JSON.parse(storage.getItem(DRAFT)));
  return decoded(draft?.over === workInAddress() ? draft.parts : workInAddress());
}

// Calls FOLLOW when the user goes to another address.
export function watchLink(follow) {
  let [waiting, timer] = [null, undefined];

  function forget() {
    clearTimeout(timer);
    [waiting, timer] = [null, undefined];
  }

  // Says whether the address holds the work.
  function flush() {
    if (waiting?.length > LONGEST_LINK) return false;
    if (waiting === null) return true;
    const view = addressParts().filter((part) => !isOfWork(part));
    history.replaceState(null, "", `#${[...view, waiting].join("&")}`);
    withStorage((storage) => storage.removeItem(DRAFT));
    forget();
    return true;
  }

  function save(work) {
    waiting = encoded(work);
    const draft = JSON.stringify({ over: workInAddress(), parts: waiting });
    withStorage((storage) => storage.setItem(DRAFT, draft));
    clearTimeout(timer);
    timer = setTimeout(flush, LINK_DELAY);
  }

  // Opens WORK as a link would, so that Back returns.  The stages stay open if it KEEPS_STAGES.
  function go(work, keepsStages) {
    flush();
    const view = addressParts().filter((part) => keepsStages && part.startsWith("stages="));
    history.pushState(null, "", `#${view.join("")}`);
    save(work);
    flush();
    dispatchEvent(new HashChangeEvent("hashchange"));
  }

  addEventListener("hashchange", () => {
    forget();
    follow();
  });
  return { save, flush, go };
}
