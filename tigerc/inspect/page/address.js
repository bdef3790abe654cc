// address.js - the user's choices, and their place in the address:
//
//   #function=NAME&stages=NAME,...&line=N[&file=NAME][&caller=NAME][&step=N]
//
// Choices are names, and a file's own line numbers, so they outlast a change to the program.

const KEYS = ["function", "stages", "line", "file", "caller", "step"];

// Browsers refuse a page that changes its address too often, as a dragged slider would.
const BURST = { writes: 40, milliseconds: 10000, delay: 400 };

// USUAL has the stages to show if the address names none.
export function readAddress(usual) {
  const saved = new URLSearchParams(location.hash.slice(1));
  const count = (key) => Math.max(0, parseInt(saved.get(key), 10) || 0);
  const stages = (saved.get("stages") ?? usual).split(",").filter((name) => name !== "");
  return {
    function: saved.get("function") ?? "",
    // A pass that is gone leaves the function as the one before it did.
    stages: stages.map((name) => (name === "promote" ? "recursion" : name)),
    line: count("line"),
    file: saved.get("file") ?? "",
    caller: saved.get("caller") ?? "",
    step: count("step"),
  };
}

// What is not a choice stays in the address as it is.
function fragmentOf(choices) {
  const own = KEYS.filter((key) => choices[key]).map(
    (key) => `${key}=${[choices[key]].flat().map(encodeURIComponent).join(",")}`,
  );
  const others = location.hash
    .slice(1)
    .split("&")
    .filter((part) => part !== "" && !KEYS.includes(part.split("=")[0]));
  return `#${[...own, ...others].join("&")}`;
}

// Calls FOLLOW when the user goes to another address.  Gives save(choices, isNewEntry), where a new
// entry is one that Back returns from.
export function watchAddress(follow) {
  let recent = []; // The times of writes.
  let late = null; // The write that waits.

  function write(choices, isNewEntry) {
    clearTimeout(late?.timer);
    late = null;
    if (fragmentOf(choices) === location.hash) return;
    recent.push(performance.now());
    history[isNewEntry ? "pushState" : "replaceState"](null, "", fragmentOf(choices));
  }

  addEventListener("hashchange", () => {
    clearTimeout(late?.timer);
    late = null;
    follow();
  });

  return (choices, isNewEntry) => {
    recent = recent.filter((time) => time > performance.now() - BURST.milliseconds);
    if (isNewEntry && late) write(late.choices, false);
    if (isNewEntry || recent.length < BURST.writes) write(choices, isNewEntry);
    else if (late) late.choices = choices;
    else late = { choices, timer: setTimeout(() => write(late.choices, false), BURST.delay) };
  };
}

// What CHOICES mean in PROGRAM: the function F, and the held LINE as the compiler numbers it.
// A function may be given by its number too.
export function resolve({ functions, files, ownerOf }, choices) {
  const file = choices.file ? files.all.find(({ short }) => short === choices.file) : files.all[0];
  const line =
    choices.line > 0 && choices.line <= file?.lines.length ? file.before + choices.line : 0;
  const named = functions.find(({ id, key }) => [key, `${id}`].includes(choices.function));
  const f = [named, line > 0 && ownerOf(line), ...functions].find((each) => each?.shown);
  return { ...choices, f, line };
}

// The choices that hold LINE of PROGRAM, or no line if it is 0.
export function holding({ files }, line) {
  const file = files.at(line);
  return { line: line - file.before, file: file === files.all[0] ? "" : file.short };
}
