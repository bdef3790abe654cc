// workbench.js - holds the work in hand, and keeps the editor, the menus, the address and the
// stages in step with it.

import { byId, html } from "../inspect/page/dom.js";
import { openPage } from "../inspect/page/page.js";
import { makeTitle } from "../inspect/page/pane.js";
import { makeCompiler } from "./compiler.js";
import { makeConsole } from "./console.js";
import { makeEditor } from "./editor.js";
import { EXAMPLES } from "./examples.js";
import { readLink, tidied, watchLink } from "./link.js";
import { LANGUAGES, rowsFor } from "./options.js";
import { makeSettings } from "./settings.js";
import { makeShare } from "./share.js";

// Where there is room for only one stage, that is the last.
function stagesAtFirst() {
  const { language, versus } = readLink();
  const { stages } = LANGUAGES[language];
  return innerWidth >= 1100 && !versus ? stages : stages.split(",").at(-1);
}

function exampleMenu(choose) {
  const groups = Object.entries(LANGUAGES).map(([language, { label }]) => {
    const members = EXAMPLES.filter((example) => example.language === language);
    const items = members.map(({ name }) => html("option", {}, [name]));
    return html("optgroup", { label }, items);
  });
  const change = () => choose(EXAMPLES.find(({ name }) => name === menu.value));
  const menu = html("select", { id: "examples", "aria-label": "Examples", change }, [
    html("option", { value: "", disabled: "" }, ["Examples"]),
    ...groups,
  ]);
  return menu;
}

export function openWorkbench() {
  const editor = makeEditor({ edited: (text) => change({ text }), moved: followCaret });
  const settings = makeSettings(chooseSettings);
  const terminal = makeConsole((input) => change({ input }));
  const examples = exampleMenu(chooseExample);
  const page = openPage(editor, stagesAtFirst);
  const link = watchLink(followLink); // After the page, which must know the open stages first.
  const compile = makeCompiler(page, deliver);
  const panes = byId("panes");
  let work = {};
  let isAnother = false; // The next stages are of a program that was opened, not typed.

  // The stages are "current", "waiting" for the compiler, or "stale" after an error.
  const setState = (state) => (panes.dataset.state = state);

  function adopt(next) {
    const differs = (...keys) => keys.some((key) => `${next[key]}` !== `${work[key]}`);
    const hasNewSettings = differs("language", "options", "versus");
    const hasNewText = differs("text");
    work = next;
    terminal.show(work);
    examples.value = EXAMPLES.some(({ name }) => name === work.name) ? work.name : "";
    if (hasNewSettings) {
      settings.show(work);
      editor.setDialect(work);
    }
    if (hasNewSettings || hasNewText) {
      setState("waiting");
      compile(work);
    }
  }

  function change(changes) {
    adopt(tidied({ ...work, ...changes }));
    link.save(work);
  }

  function followLink() {
    const next = readLink();
    if (next.text !== work.text) {
      isAnother = true;
      terminal.reset();
      editor.setText(next.text);
    }
    adopt(next);
  }

  // Another language has other stages and other options.
  function chooseSettings(changes) {
    if ("language" in changes) link.go(tidied({ ...work, ...changes, options: [] }), false);
    else change(changes);
  }

  // An example brings its own dialect, and the other settings stay if they can.
  function chooseExample({ text, language, options }) {
    const isAlike = language === work.language;
    const shared = rowsFor(language).flatMap((row) => (row.isShared ? row.choices.flat() : []));
    const kept = isAlike ? work.options.filter((flag) => !shared.includes(flag)) : [];
    const versus = isAlike ? work.versus : null;
    link.go(tidied({ text, language, options: [...kept, ...options], versus, input: "" }), isAlike);
  }

  function followCaret(line) {
    if (line > 0 && panes.dataset.state === "current") page.follow(line);
  }

  function deliver(diagnostics, compilations) {
    editor.showProblems(diagnostics);
    panes.classList.toggle("stale", compilations.length === 0);
    setState(compilations.length > 0 ? "current" : "stale");
    if (compilations.length === 0) return;
    page.load(...compilations);
    if (isAnother) page.rewind();
    else followCaret(editor.caretLine());
    isAnother = false;
  }

  const title = makeTitle(editor.element, "source").element;
  title.lastChild.before(examples, ...settings.elements, ...makeShare(link.flush));
  editor.element.prepend(title);
  editor.element.append(terminal.element);
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    terminal.run();
  });
  followLink();
}
