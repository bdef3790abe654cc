// share.js - the button that copies the address.

import { html } from "../inspect/page/dom.js";
import { makePopover } from "./popover.js";

// COMPLETE() brings the address up to date, and says whether it has room for the work.
export function makeShare(complete) {
  const field = html("input", { type: "text", readonly: "", "aria-label": "Link" });
  const words = html("p", { role: "status" });
  const { panel, elements } = makePopover("Share", [words, field]);

  // The clipboard may be refused, so the link is there to be copied by hand too.
  async function offer() {
    field.hidden = !complete();
    if (field.hidden) {
      words.textContent = "This program is too long for a link.";
      return;
    }
    const caution = location.protocol === "file:" ? " It works only on this computer." : "";
    words.textContent = `This link holds the program, the settings and the view.${caution}`;
    field.value = location.href;
    field.focus();
    field.select();
    await navigator.clipboard?.writeText(field.value).then(
      () => words.prepend(html("strong", {}, ["Copied. "])),
      () => {},
    );
  }

  panel.addEventListener("toggle", ({ newState }) => newState === "open" && offer());
  return elements;
}
