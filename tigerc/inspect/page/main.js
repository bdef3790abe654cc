// main.js - the choice of function and stages, and the pointer and keyboard that link the panes.
// The choices are kept in the address, so that a view can be bookmarked or handed on.

const USUAL_STAGES = "tree,asm,flow";

let program;
const choices = { id: 0, stages: new Set(), heldLine: 0 };
const panes = new Map(); // By stage: the element and the view of each that is open.

function currentFunction() {
  return program.functions[choices.id];
}

// The innermost function around LINE.  A parent comes before its children.
function ownerOf(line) {
  return Math.max(
    0,
    program.functions.findLastIndex((f) => !f.made && f.first <= line && line <= f.last),
  );
}

function dimIfElsewhere(row) {
  row.classList.toggle("elsewhere", !belongsHere(Number(row.dataset.line)));
}

function belongsHere(line) {
  return line === currentFunction().first || ownerOf(line) === choices.id;
}

// One file at a time: the one that has the line to be revealed.
function sourceView() {
  const { files, language } = program;
  const options = files.all.map((file) => html("option", {}, [file.name]));
  const change = () => show(files.all[menu.selectedIndex]);
  const menu = html("select", { "aria-label": "File", change }, options);
  let [shown, view] = [null, null];

  function show(file) {
    if (file === shown) return;
    const old = view?.elements[0];
    const placeOf = (line) => `${line - file.before}`;
    [shown, view] = [file, listingView(sourceLines(file, language), placeOf, dimIfElsewhere)];
    old?.replaceWith(view.elements[0]);
    menu.selectedIndex = files.all.indexOf(file);
  }

  function reveal(line) {
    show(files.at(line));
    view.reveal(line);
  }

  show(files.all[0]);
  const controls = options.length > 1 ? [html("div", { class: "controls" }, [menu])] : [];
  return { elements: [...controls, ...view.elements], reveal, columns: view.columns };
}

function makeView(stage) {
  if (stage.name === "source") return sourceView();
  const data = record(stage.name) ?? record(stage.name, choices.id);
  if (data === null) {
    const text = "This function does not reach this stage: it was inlined, or is never called.";
    return { elements: [html("p", { class: "notice" }, [text])] };
  }
  if (stage.name === "flow") return flowView(data);
  if (stage.name === "colouring") return colouringView(data);
  const pattern = stage.name === "forms" ? FORM_TOKENS : DUMP_TOKENS;
  return listingView(dumpLines(data, pattern), program.files.placeOf);
}

function makePane(stage) {
  const isDrawing = stage.group === "Graphs";
  const title = html("div", { class: "title" }, [
    html("h2", {}, [stage.name]),
    html("span", { title: stage.purpose }, [stage.purpose]),
    button("\u2194", `Widen or narrow ${stage.name}`, () => element.classList.toggle("wide")),
  ]);
  if (stage.name !== "source") {
    title.append(button("\u00d7", `Close ${stage.name}`, () => toggleStage(stage.name)));
  }
  const attributes = {
    class: isDrawing ? "pane drawing" : "pane",
    "data-stage": stage.name,
    "aria-label": stage.name,
  };
  const element = html("section", attributes, [title]);
  return { stage, element, title };
}

function fillPane(pane) {
  pane.view = makeView(pane.stage);
  pane.element.replaceChildren(pane.title, ...pane.view.elements);
  pane.element.style.flexGrow ||= Math.min(pane.view.columns ?? 70, 90);
}

// Panes share the width, so this comes once all are filled.
function startPane({ element, view }) {
  view.start?.();
  view.reveal?.(choices.heldLine || currentFunction().first);
  showMarks(element);
}

// Opens and closes panes to match the choices, and leaves the others as they are.
function showStages() {
  let previous = null;
  const opened = [];
  for (const stage of program.stages) {
    const wanted = stage.name === "source" || choices.stages.has(stage.name);
    stage.button?.setAttribute("aria-pressed", wanted);
    if (wanted && !panes.has(stage.name)) {
      const pane = makePane(stage);
      panes.set(stage.name, pane);
      opened.push(pane);
      if (previous) previous.after(pane.element);
      else document.getElementById("panes").append(pane.element);
    } else if (!wanted) {
      panes.get(stage.name)?.element.remove();
      panes.delete(stage.name);
    }
    previous = panes.get(stage.name)?.element ?? previous;
  }
  opened.forEach(fillPane);
  opened.forEach(startPane);
}

function saveChoices() {
  const stages = [...choices.stages].join(",");
  history.replaceState(
    null,
    "",
    `#function=${choices.id}&stages=${stages}&line=${choices.heldLine}`,
  );
}

function loadChoices() {
  const saved = new URLSearchParams(location.hash.slice(1));
  const id = Number(saved.get("function") ?? NaN);
  choices.id = program.functions[id]?.shown ? id : program.functions.findIndex((f) => f.shown);
  const names = (saved.get("stages") ?? USUAL_STAGES).split(",");
  // A pass that is gone leaves the function as the one before it did.
  choices.stages = new Set(names.map((name) => (name === "promote" ? "recursion" : name)));
  marks.line = choices.heldLine = parseInt(saved.get("line"), 10) || 0;
}

function toggleStage(name) {
  if (!choices.stages.delete(name)) choices.stages.add(name);
  showStages();
  saveChoices();
  if (panes.has(name)) panes.get(name).element.scrollIntoView({ inline: "nearest" });
  else program.stages.find((stage) => stage.name === name).button.focus();
}

// Fades the buttons of the optimisations that leave the current function as it was.
function markIdlePasses() {
  let before;
  for (const stage of program.stages.filter(({ group }) => group === "Optimiser")) {
    const text = record(stage.name, choices.id)?.text;
    stage.button.classList.toggle("idle", text === undefined || text === before);
    before = text ?? before;
  }
}

function chooseFunction(id) {
  document.getElementById("function").value = choices.id = id;
  marks.word = "";
  const stale = [...panes.values()].filter((pane) => pane.stage.position >= 0);
  stale.forEach(fillPane);
  stale.forEach(startPane);
  markIdlePasses();
  panes.get("source").element.querySelectorAll(".row").forEach(dimIfElsewhere);
}

function goToFunction(id) {
  choices.heldLine = 0;
  chooseFunction(id);
  light(currentFunction().first);
  light(0);
  saveChoices();
}

// Lights LINE everywhere, and brings it into sight in all panes but the one it was chosen in.
function light(line, origin) {
  marks.line = line;
  for (const { element, view } of panes.values()) {
    if (line > 0 && element !== origin) view.reveal?.(line);
  }
  showMarks();
}

// A line chosen in the source also chooses its function.
function hold(line, origin) {
  choices.heldLine = line;
  const inSource = origin === undefined || origin.dataset.stage === "source";
  const owner = ownerOf(line);
  if (line > 0 && inSource && !belongsHere(line) && program.functions[owner].shown)
    chooseFunction(owner);
  light(line, origin);
  saveChoices();
}

function markWord(word) {
  marks.word = word;
  for (const { view } of panes.values()) view.mark?.(word);
  showMarks();
}

function lineUnder(event) {
  return Number(event.target.closest("[data-line]")?.dataset.line ?? 0);
}

function onPointerMove(event) {
  const line = choices.heldLine || lineUnder(event);
  if (line !== marks.line) light(line, event.target.closest(".pane"));
}

function onClick(event) {
  const word = event.target.closest("[data-word]")?.dataset.word;
  const line = lineUnder(event);
  if (word !== undefined) markWord(word === marks.word ? "" : word);
  else if (line > 0 && getSelection().isCollapsed)
    hold(line === choices.heldLine ? 0 : line, event.target.closest(".pane"));
}

function stepFunction(step) {
  const options = document.getElementById("function").options;
  const next = options[options.selectedIndex + step];
  if (next) goToFunction(Number(next.value));
}

function stepLine(step) {
  const line = choices.heldLine === 0 ? currentFunction().first : choices.heldLine + step;
  const { before, lines } = program.files.at(choices.heldLine || line);
  hold(Math.max(before + 1, Math.min(before + lines.length, line)));
}

// In the other panes and in controls, the arrows keep their usual meaning.
function onKey(event) {
  const arrow = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (arrow && !event.target.closest("select, .pane:not([data-stage=source])")) {
    stepLine(arrow);
  } else if ((event.key === "[" || event.key === "]") && !event.metaKey) {
    stepFunction(event.key === "[" ? -1 : 1);
  } else if (event.key === "Escape") {
    hold(0);
    markWord("");
  } else {
    return;
  }
  event.preventDefault();
}

function makeHeading() {
  document.title = `${program.file} \u2013 tigerc`;
  document.getElementById("file").textContent = program.file;
  document.getElementById("level").textContent = program.level;

  const select = document.getElementById("function");
  program.functions.forEach(({ name, first, depth, shown }, id) => {
    const place = program.files.placeOf(first).replace(/^\d+$/, "line $&");
    const text = `${"\u00a0\u00a0".repeat(Math.min(depth, 10))}${name} (${place})`;
    if (shown) select.append(html("option", { value: id }, [text]));
  });
  select.value = choices.id;
  select.addEventListener("change", () => goToFunction(Number(select.value)));

  for (const group of new Set(program.stages.slice(1).map((stage) => stage.group))) {
    const buttons = program.stages
      .filter((stage) => stage.group === group)
      .map((stage) => {
        const click = () => toggleStage(stage.name);
        return (stage.button = html("button", { type: "button", title: stage.purpose, click }, [
          stage.name,
        ]));
      });
    document
      .getElementById("stages")
      .append(html("div", {}, [html("span", {}, [group]), ...buttons]));
  }
}

function followTheme() {
  const classes = document.documentElement.classList;
  const system = matchMedia("(prefers-color-scheme: dark)");
  classes.toggle("dark", system.matches);
  system.addEventListener("change", () => classes.toggle("dark", system.matches));
  addEventListener("DOMContentLoaded", () => {
    document.getElementById("theme").addEventListener("click", () => classes.toggle("dark"));
  });
}

function start() {
  program = record("program");
  program.files = readFiles(program.files);
  program.file = program.files.all[0].name;
  for (const f of program.functions) f.last = program.files.lastLine(f.first, f.end);
  program.stages.sort((a, b) => a.position - b.position);
  program.stages = [
    { name: "source", position: -Infinity, purpose: "the program as written" },
    ...program.stages,
    { name: "flow", position: Infinity, group: "Graphs", purpose: "basic blocks and their jumps" },
    {
      name: "colouring",
      position: Infinity,
      group: "Graphs",
      purpose: "the allocator, step by step",
    },
  ];
  loadChoices();
  makeHeading();
  markIdlePasses();
  showStages();
  fill(
    document.getElementById("panes"),
    { pointermove: onPointerMove, pointerleave: onPointerMove, click: onClick },
    [],
  );
  document.addEventListener("keydown", onKey);
}

followTheme();
addEventListener("DOMContentLoaded", start);
