// settings.js - the menu of options, with a column for each setting.

import { html } from "../inspect/page/dom.js";
import { LANGUAGES, chosenIn, rowsFor, suitsLevel } from "./options.js";

// CHOICES are pairs of a value and its label.
function menuOf(label, choices, value, choose) {
  const change = () => choose(menu.value);
  const items = choices.map(([each, text]) => html("option", { value: each }, [text]));
  const menu = html("select", { "aria-label": label, change }, items);
  menu.value = value;
  return menu;
}

const lineWith = (label, cells) =>
  html("tr", {}, [html("th", { scope: "row" }, [label]), ...cells]);
const acrossBoth = (control) => [html("td", { colspan: 2 }, [control])];

// Calls CHANGE(changes) with some of the keys of link.js's work.
export function makeSettings(change) {
  const table = html("table");
  const attributes = { id: "settings", popover: "", role: "dialog", "aria-label": "Settings" };
  const element = html("div", attributes, [table]);

  function flagMenu(work, key, row) {
    const flags = work[key];
    const label = key === "versus" ? `${row.label}, second setting` : row.label;
    const others = flags.filter((flag) => !row.choices.some(([each]) => each === flag));
    const choose = (flag) => change({ [key]: [...others, flag] });
    const menu = menuOf(label, row.choices, chosenIn(row, flags), choose);
    menu.disabled = !suitsLevel(row, flags);
    if (menu.disabled) menu.title = `Only at ${row.levels.join(" or ")}`;
    return menu;
  }

  function optionLine(work, row) {
    if (row.isShared || !work.versus) {
      return lineWith(row.label, acrossBoth(flagMenu(work, "options", row)));
    }
    const cell = (key) => html("td", { class: key }, [flagMenu(work, key, row)]);
    return lineWith(row.label, ["options", "versus"].map(cell));
  }

  // The second setting starts at the other level, which is what most will want to compare.
  function comparison({ options, versus }) {
    const other = [...options, options.includes("-O2") ? "-O0" : "-O2"];
    const box = html("input", {
      type: "checkbox",
      "aria-label": "Two settings side by side",
      change: () => change({ versus: box.checked ? other : null }),
    });
    box.checked = versus !== null;
    return html("label", {}, [box, " two settings side by side"]);
  }

  // The focus goes to the new twin of the control that had it.
  function show(work) {
    const focused = element.contains(document.activeElement) && document.activeElement.ariaLabel;
    const languages = Object.entries(LANGUAGES).map(([name, { label }]) => [name, label]);
    const menu = menuOf("Language", languages, work.language, (language) => change({ language }));
    table.replaceChildren(
      lineWith("Language", acrossBoth(menu)),
      lineWith("Compare", acrossBoth(comparison(work))),
      ...rowsFor(work.language).map((row) => optionLine(work, row)),
    );
    if (focused) table.querySelector(`[aria-label="${focused}"]`)?.focus();
  }

  const opener = html("button", { type: "button", popovertarget: "settings" }, ["Settings"]);
  return { elements: [opener, element], show };
}
