// settings.js - the menu of options, with a column for each setting.

import { html } from "../inspect/page/dom.js";
import { LANGUAGES, chosenIn, rowsFor, suitsLevel } from "./options.js";
import { makePopover } from "./popover.js";

// CHOICES are pairs of a value and its label.
function menuOf(label, choices, value, choose) {
  const change = () => choose(menu.value);
  const items = choices.map(([each, text]) => html("option", { value: each }, [text]));
  const menu = html("select", { "aria-label": label, change }, items);
  menu.value = value;
  return menu;
}

function checkboxOf(label, words, isChecked, choose) {
  const change = () => choose(box.checked);
  const box = html("input", { type: "checkbox", "aria-label": label, change });
  box.checked = isChecked;
  return html("label", {}, [box, words]);
}

const lineWith = (label, cells) =>
  html("tr", {}, [html("th", { scope: "row" }, [label]), ...cells]);
const acrossBoth = (control) => [html("td", { colspan: 2 }, [control])];

// Calls CHANGE(changes) with some of the keys of link.js's work.
export function makeSettings(change) {
  const table = html("table");

  function control(work, key, row) {
    const flags = work[key];
    const label = key === "versus" ? `${row.label}, second setting` : row.label;
    const others = flags.filter((flag) => !row.choices.some(([each]) => each === flag));
    const choose = (flag) => change({ [key]: [...others, flag] });
    if (row.flag) {
      return checkboxOf(label, row.flag, flags.includes(row.flag), (on) => choose(on && row.flag));
    }
    const menu = menuOf(label, row.choices, chosenIn(row, flags), choose);
    menu.disabled = !suitsLevel(row, flags);
    if (menu.disabled) menu.title = `Only at ${row.levels.join(" or ")}`;
    return menu;
  }

  function optionLine(work, row) {
    if (row.isShared || !work.versus) {
      return lineWith(row.label, acrossBoth(control(work, "options", row)));
    }
    const cell = (key) => html("td", { class: key }, [control(work, key, row)]);
    return lineWith(row.label, ["options", "versus"].map(cell));
  }

  // The second setting starts at the other level, which is what most will want to compare.
  function comparison({ options, versus }) {
    const other = [...options, options.includes("-O2") ? "-O0" : "-O2"];
    const choose = (on) => change({ versus: on ? other : null });
    return checkboxOf("Compare", "two settings side by side", versus !== null, choose);
  }

  // The focus goes to the new twin of the control that had it.
  function show(work) {
    const focused = table.contains(document.activeElement) && document.activeElement.ariaLabel;
    const languages = Object.entries(LANGUAGES).map(([name, { label }]) => [name, label]);
    const menu = menuOf("Language", languages, work.language, (language) => change({ language }));
    table.replaceChildren(
      lineWith("Language", acrossBoth(menu)),
      lineWith("Compare", acrossBoth(comparison(work))),
      ...rowsFor(work.language).map((row) => optionLine(work, row)),
    );
    if (focused) table.querySelector(`[aria-label="${focused}"]`)?.focus();
  }

  return { elements: makePopover("Settings", [table]).elements, show };
}
