// options.js - the options that the menu offers.  Whatever a link says, no others are used.

export const LANGUAGES = {
  tiger: { label: "Tiger", suffix: ".tig", words: [], stages: "tree,asm" },
  tree: { label: "Tree IR", suffix: ".tree", words: [], stages: "canon,asm" },
  listing: {
    label: "Three-address code",
    suffix: ".tac",
    words: ["--listing"],
    stages: "liveness,colouring",
  },
};

// A choice is a flag and its label.  A row's first is the default, and most of those have no flag.
const valued = (prefix, usual, others) => [
  ["", `${usual}`],
  ...others.map((value) => [prefix + value, `${value}`]),
];
const switched = (flag) => ({ flag, choices: [[""], [flag]] });

function registerCounts(fewest, most, usual) {
  const all = Array.from({ length: most - fewest + 1 }, (_, index) => most - index);
  const others = all.filter((count) => count !== usual);
  return valued("--registers=", usual, others);
}

const LEVELS = [
  ["-O0", "-O0, the book's"],
  ["-Og", "-Og, for gdb"],
  ["-O2", "-O2, optimised"],
];
const [TIGER, MACHINE] = [["tiger"], ["tiger", "tree"]];

// The dialect IS_SHARED by two settings, for they have one text.  A row may need some LEVELS.
export const OPTION_ROWS = [
  { label: "Level", languages: TIGER, choices: LEVELS },
  { label: "Registers", languages: MACHINE, choices: registerCounts(4, 14, 14) },
  { label: "Registers", languages: ["listing"], choices: registerCounts(2, 32, 4) },
  {
    label: "Outer variables",
    languages: TIGER,
    levels: ["-O0", "-Og"],
    choices: valued("-fnesting=", "static links", ["display", "lift"]),
  },
  { label: "Traces", languages: MACHINE, choices: valued("-ftraces=", "heuristic", ["book"]) },
  {
    label: "Tiling",
    languages: MACHINE,
    choices: valued("-ftiling=", "by the level", ["munch", "optimum"]),
  },
  { label: "Leave out a pass", languages: TIGER, levels: ["-O2"], choices: [["", "none"]] },
  ...[
    { label: "Standard", choices: valued("--std=", "tigerc", ["appel", "epita"]) },
    { label: "Classes", ...switched("-fobjects") },
    { label: "Functions as values", ...switched("-fclosures") },
    { label: "Declarations alone", ...switched("-fimports") },
    { label: "Value as exit status", ...switched("-fexit-value"), languages: MACHINE },
    { label: "Steps of liveness", ...switched("--iterations"), languages: Object.keys(LANGUAGES) },
  ].map((row) => ({ languages: TIGER, isShared: true, ...row })),
];

export function offerPasses(names) {
  const row = OPTION_ROWS.find(({ label }) => label === "Leave out a pass");
  row.choices = valued("-fno-", "none", names);
}

export const rowsFor = (language) => OPTION_ROWS.filter((row) => row.languages.includes(language));

// The last of FLAGS that is one of ROW's choices, or else its default.
export function chosenIn({ choices }, flags) {
  return flags.findLast((flag) => choices.some(([each]) => each === flag)) ?? choices[0][0];
}

export const suitsLevel = (row, flags) =>
  row.levels?.includes(chosenIn(OPTION_ROWS[0], flags)) ?? true;

// Those of FLAGS that the menu offers for LANGUAGE, with the shared ones taken from SHARED.
export function offered(language, flags, shared = flags) {
  return rowsFor(language)
    .filter((row) => suitsLevel(row, flags))
    .map((row) => chosenIn(row, row.isShared ? shared : flags))
    .filter((flag) => flag !== "");
}

export function commandLine({ language, name }, flags) {
  return [...LANGUAGES[language].words, ...flags, name];
}
