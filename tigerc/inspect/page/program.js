// program.js - one compilation: its files, functions and stages, and which record shows what.

import { readFiles } from "./files.js";

// Each is drawn from what the stage FROM leaves.
const GRAPHS = [
  { name: "flow", from: "traces", purpose: "basic blocks and their jumps" },
  { name: "colouring", from: "regalloc", purpose: "the allocator, step by step" },
];

// A listing has no traces, at any level.
function readStages(recorded, language) {
  const stages = recorded.sort((a, b) => a.position - b.position);
  const drawn = GRAPHS.filter(({ from }) => language !== "listing" || from !== "traces");
  const graphs = drawn.map(({ name, from, purpose }) => {
    const position = stages.find((stage) => stage.name === from)?.position ?? Infinity;
    return { name, purpose, position, group: "Graphs" };
  });
  return [...stages, ...graphs];
}

// A function's KEY is its name, and a number too if it is not the first of that name.
function readFunctions(recorded, files) {
  const counts = new Map();
  const functions = recorded.map((f, id) => {
    counts.set(f.name, (counts.get(f.name) ?? 0) + 1);
    const key = counts.get(f.name) === 1 ? f.name : `${f.name}~${counts.get(f.name)}`;
    return { ...f, id, key, last: files.lastLine(f.first, f.end), inlinedIn: new Set() };
  });
  for (const f of functions) f.inlined.forEach((id) => functions[id].inlinedIn.add(f));
  return functions;
}

// By line, the id of the innermost function around it.  A parent comes before its children.
function findOwners(functions, files) {
  const { before, lines } = files.all.at(-1);
  const owners = new Int32Array(before + lines.length + 2);
  for (const f of functions.filter(({ made }) => !made)) owners.fill(f.id, f.first, f.last + 1);
  return owners;
}

export function readProgram(records) {
  const { options, language, ...recorded } = records.get("program");
  const files = readFiles(recorded.files);
  const stages = readStages(recorded.stages, language);
  const functions = readFunctions(recorded.functions, files);
  const owners = findOwners(functions, files);
  const inlining = stages.find(({ name }) => name === "inline");

  const ownerOf = (line) => functions[owners[line] ?? 0];
  const reaches = (f, stage) => f.shown && f.reached >= stage.position;

  // A file that is imported twice gives two functions the same lines.
  function owns(f, line) {
    const owner = ownerOf(line);
    return line === f.first || (!f.made && owner.first === f.first && owner.end === f.end);
  }

  // Those that have a copy of F at STAGE, perhaps by way of others that are gone.
  function callersOf(f, stage) {
    if (stage.position < inlining?.position) return [];
    const callers = new Set(f.inlinedIn);
    for (const caller of callers) caller.inlinedIn.forEach((next) => callers.add(next));
    return [...callers].filter((caller) => caller !== f && reaches(caller, stage));
  }

  // A pass that leaves a function as it was has no record, so this is STAGE or one before it.
  function lastChange(stage, f) {
    return stages
      .slice(0, stages.indexOf(stage) + 1)
      .findLast(({ name }) => records.has(name, f.id));
  }

  return {
    records,
    options,
    language,
    files,
    stages,
    functions,
    ownerOf,
    owns,
    reaches,
    callersOf,
    lastChange,
  };
}
