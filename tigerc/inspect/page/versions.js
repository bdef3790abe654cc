// versions.js - compilations of one text under different options, to be shown side by side.  A
// version is a PROGRAM with its VIEW, and a LABEL that tells it from the others, if there are any.

// The options of PROGRAM that not all have; failing those, the first.
function labelOf(program, programs) {
  const [own, ...all] = [program, ...programs].map(({ options }) => options.split(" "));
  const rare = own.filter((word) => !all.every((words) => words.includes(word)));
  return rare.join(" ") || own[0];
}

// VIEW is of the first of PROGRAMS.  The others show their function of the same name.
export function versionsOf(programs, view) {
  return programs.map((program) => {
    const f = program.functions.find(({ key }) => key === view.f.key) ?? program.functions[0];
    const label = programs.length > 1 ? labelOf(program, programs) : "";
    return { program, view: { ...view, f }, label };
  });
}

export const stageNamed = (program, name) => program.stages.find((stage) => stage.name === name);

// Each stage that any version has, in order.
export function allStages(versions) {
  const stages = versions.flatMap(({ program }) => program.stages);
  const isGraph = ({ group }) => group === "Graphs";
  return [...new Map(stages.map((stage) => [stage.name, stage])).values()].sort(
    (a, b) => isGraph(a) - isGraph(b) || a.position - b.position,
  );
}
