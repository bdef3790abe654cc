// main.js - starts the playground.

import { byId, html } from "../inspect/page/dom.js";
import { listPasses } from "./compiler.js";
import { offerPasses } from "./options.js";
import { openWorkbench } from "./workbench.js";

function addHelp(aim, pointer, keys) {
  const keyboard = keys.flatMap((key) => [html("kbd", {}, [key]), " "]);
  const cells = [[aim], [pointer], keyboard].map((children) => html("td", {}, children));
  byId("help").tBodies[0].append(html("tr", {}, cells));
}

addHelp("hold a line of the editor", "click its number", []);
addHelp("leave the editor", "", ["Esc", "Tab"]);
addHelp("run the program", "Run", ["Ctrl+Enter"]);
addHelp("get back what an example replaced", "Back", ["Ctrl+Z"]);

// A link's options cannot be checked until the passes are known.
listPasses().then((names) => {
  offerPasses(names);
  openWorkbench();
});
