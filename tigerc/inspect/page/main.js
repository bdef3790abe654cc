// main.js - starts the page of --html, whose records are in the document itself.

import { openPage } from "./page.js";
import { embeddedRecords } from "./records.js";
import { sourcePane } from "./source.js";

const page = openPage(sourcePane(), () => "tree,asm,flow");
page.load(embeddedRecords(document));
