// marks.js - the source line that is lit and the name that is marked, which all panes share.
// An element says where it came from in data-line, the lines of code that was inlined into it in
// data-also, and what it names in data-word.

export const marks = { line: 0, word: "" };

export function showMarks(root = document) {
  for (const node of root.querySelectorAll(".lit, .marked")) node.classList.remove("lit", "marked");
  const lit = `[data-line="${marks.line}"], [data-also~="${marks.line}"]`;
  for (const node of root.querySelectorAll(lit)) node.classList.add("lit");
  for (const node of root.querySelectorAll(`[data-word="${CSS.escape(marks.word)}"]`)) {
    node.classList.add("marked");
  }
}

// Gives the data-word for a name in the dump of F at STAGE.  Two names get one word if they stand
// for one thing: L3 is .L1_3 in the assembly, but temporaries are numbered anew on the way into SSA
// form and out of it, and labels on the way out.  SCOPE keeps the names of another function apart.
export function wordsOf(program, stage, f, scope) {
  const leaving = program.stages.find(({ name }) => name === "leave-ssa");
  const oldLabels = stage.position >= leaving?.position && program.records.get("labels", f.id);
  const era = oldLabels ? " late" : stage.ssa ? " ssa" : "";
  const oldLabel = (label) => (oldLabels ? (oldLabels[label] ?? label + era) : label);
  return (name) => {
    const label = /^(?:L|\.L\d+_)(\d+)$/.exec(name)?.[1];
    if (label !== undefined) return `L${oldLabel(label)}${scope}`;
    if (/^[%.]/.test(name)) return name;
    // A value of SSA form may gain the name of a variable, and keeps its number.
    return (stage.ssa ? name.replace(/^.*\./, "v") : name) + era + scope;
  };
}
