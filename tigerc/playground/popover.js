// popover.js - a button, and the panel that it opens.

import { html } from "../inspect/page/dom.js";

const GAP_BELOW = 6; // Pixels.

// The panel follows its button in the order of tabs, so ELEMENTS must stay together.
export function makePopover(name, children) {
  const id = name.toLowerCase();
  const toggler = (text) => html("button", { type: "button", popovertarget: id }, [text]);
  const opener = toggler(name);
  const attributes = { id, class: "panel", popover: "", role: "dialog", "aria-label": name };
  const panel = html("div", attributes, [...children, toggler("Close")]);
  panel.addEventListener("beforetoggle", () => {
    panel.style.setProperty("--top", `${opener.getBoundingClientRect().bottom + GAP_BELOW}px`);
  });
  return { panel, elements: [opener, panel] };
}
