// examples.js - the programs of examples/, which `assemble' has put in the page.

import { embeddedBytes, textOf } from "./jobs.js";
import { LANGUAGES } from "./options.js";

// An example's first comment has the command that it needs, if it needs options.
function readExample(element) {
  const name = element.dataset.example;
  const text = textOf(embeddedBytes(element));
  const language = Object.keys(LANGUAGES).find((key) => name.endsWith(LANGUAGES[key].suffix));
  return { name, text, language, options: /tigerc((?: -\S+)+)/.exec(text)?.[1].split(" ") ?? [] };
}

export const EXAMPLES = [...document.querySelectorAll("[data-example]")].map(readExample);
