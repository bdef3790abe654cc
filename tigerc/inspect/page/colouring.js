// colouring.js - replays the allocator's recorded steps on its interference graph.
// It decides nothing: every merge, colour and spill is the allocator's.

const LARGEST_RING = 100; // Temporaries.

const STEP_REASONS = {
  start: "Solid edges join values that are live together. Dashed ones are moves.",
  early: "It lives in the frame, so it never enters the graph.",
  simplify: "It has fewer than K neighbours, so a colour will be left for it.",
  briggs: "The merged node has fewer than K neighbours of degree K or more.",
  george: "Each neighbour of the first has a low degree, or is a neighbour of the second.",
  constrained: "They cannot share a register, so the copy stays.",
  freeze: "No test lets its moves be coalesced. Giving them up lets it be simplified.",
  potential: "Every node has K neighbours or more. The cheapest goes, and may yet find a colour.",
  select: "It comes off the stack, and takes a colour that no neighbour has.",
  spill: "It goes to the frame.",
  again: "The code is rewritten to keep the spilled values in the frame, and the graph built anew.",
  done: "No edge joins two nodes of one colour. A move between two of one colour vanishes.",
};

// What the first COUNT steps of ROUND have done.  COLOURS maps a node to its register.
function replay(round, count, registers) {
  const [stack, aliases, spilled] = [[], new Map(), new Set()];
  const colours = new Map(registers.map((register) => [register, register]));
  for (const { kind, temp, other } of round.steps.slice(0, count)) {
    if (kind === "simplify" || kind === "potential") stack.push(temp);
    if (kind === "briggs" || kind === "george") aliases.set(temp, other);
    if (kind === "select" || kind === "spill") stack.pop();
    if (kind === "select") colours.set(temp, other);
    if (kind === "spill") spilled.add(temp);
  }
  function root(node) {
    while (aliases.has(node)) node = aliases.get(node);
    return node;
  }
  return {
    stack,
    stacked: new Set(stack),
    root,
    spilled,
    colours,
    over: count > round.steps.length,
  };
}

// The allocator's steps, between a first view of the graph and a last.
function stepAt(round, done) {
  if (done === 0) return { kind: "start", text: `build: ${round.nodes.length} temporaries` };
  if (done <= round.steps.length) return round.steps[done - 1];
  if (round.steps.some((step) => step.kind === "spill")) return { kind: "again", text: "rewrite" };
  return { kind: "done", text: "every temporary has a register" };
}

// PAIRS is a flat list of ends.  Gives each edge once, between the nodes that STAND_IN for its
// ends.  The lower number comes first, and so any register.
function edgesOf(pairs, standIn) {
  const edges = new Map();
  for (let i = 0; i < pairs.length; i += 2) {
    const [a, b] = [standIn(pairs[i]), standIn(pairs[i + 1])].sort((p, q) => p - q);
    if (a !== b) edges.set(`${a} ${b}`, [a, b]);
  }
  return [...edges.values()];
}

// All the temporaries of ROUND if they fit the ring, and otherwise those around FOCUS.
function temporariesToDraw(round, focus, neighbours) {
  if (round.nodes.length <= LARGEST_RING) return round.nodes;
  if (!round.nodes.includes(focus)) return round.nodes.slice(0, LARGEST_RING);
  const near = round.nodes.filter((node) => node === focus || neighbours.has(node));
  const first = Math.max(0, near.indexOf(focus) - LARGEST_RING / 2);
  return near.slice(first, first + LARGEST_RING);
}

// The angle of each node, as a part of a turn.  The registers take the top, between two gaps.
function ringAngles(registers, temporaries) {
  const all = [...registers, undefined, ...temporaries];
  const turn = (index) => (index - (registers.length - 1) / 2) / (all.length + 1) - 0.25;
  return new Map(
    all.map((node, index) => [node, turn(index)]).filter(([node]) => node !== undefined),
  );
}

// Seven hues, and then the same seven paler.
function paintOf(index) {
  return `hsl(${[4, 212, 135, 45, 280, 182, 322][index % 7]} 75% ${index < 7 ? 48 : 78}%)`;
}

// The label points outward, and says what has become of the node.
function drawNode(node, { x, y, turn }, { registers, names }, state, focus) {
  const owner = state.root(node);
  const register = state.colours.get(owner);
  const classes = {
    node: true,
    stacked: state.stacked.has(owner),
    merged: owner !== node && !state.over,
    spilled: state.spilled.has(owner),
    coloured: register !== undefined,
    focus: node === focus,
  };
  const fate = classes.spilled ? "spilled" : names[register ?? owner];
  const side = x >= 0 ? { x: 11 } : { x: -11, "text-anchor": "end" };
  const attributes = {
    class: Object.keys(classes)
      .filter((name) => classes[name])
      .join(" "),
    style: classes.coloured ? `--colour: ${paintOf(registers.indexOf(register))}` : undefined,
    transform: `translate(${x} ${y}) rotate(${360 * turn + (x >= 0 ? 0 : 180)})`,
    "data-word": names[node],
  };
  return svg("g", attributes, [
    registers.includes(node)
      ? svg("rect", { class: "dot", x: -6, y: -6, width: 12, height: 12 })
      : svg("circle", { class: "dot", r: 6.5 }),
    svg("text", { dy: 4, ...side }, [fate === names[node] ? fate : `${names[node]} ${fate}`]),
  ]);
}

// Edges to registers are many, so only those of the node in FOCUS are drawn.
function drawGraph(story, round, state, focus) {
  // Once the round is over, its colours are shown on the graph as it was built.
  const standIn = state.over ? (node) => node : state.root;
  const centre = standIn(focus);
  const isRegister = (node) => story.registers.includes(node);
  const remains = (edge) =>
    !isRegister(edge[1]) && edge.every((end) => end === centre || !state.stacked.has(end));
  const [edges, moves] = [round.edges, round.moves].map((pairs) =>
    edgesOf(pairs, standIn).filter(remains),
  );
  const neighbours = new Set([...edges, ...moves].filter((edge) => edge.includes(centre)).flat());

  const temporaries = temporariesToDraw(round, focus, neighbours);
  const angles = ringAngles(story.registers, temporaries);
  const radius = Math.max(130, angles.size * 2.8);
  const placeOf = (node) => {
    const turn = angles.get(node);
    return {
      x: radius * Math.cos(2 * Math.PI * turn),
      y: radius * Math.sin(2 * Math.PI * turn),
      turn,
    };
  };
  const curves = (name, list) => {
    const ends = list
      .filter((edge) => edge.every((end) => angles.has(end)))
      .map((edge) => edge.map(placeOf));
    const parts = ends.map(
      ([a, b]) => `M${a.x} ${a.y}Q${(a.x + b.x) * 0.3} ${(a.y + b.y) * 0.3} ${b.x} ${b.y}`,
    );
    return svg("path", { class: name, d: parts.join("") });
  };

  const half = radius + 130;
  const frame = { class: "ring", viewBox: `${-half} ${-half} ${2 * half} ${2 * half}` };
  const drawing = svg("svg", { ...frame, role: "img", "aria-label": "Interference graph" }, [
    curves(
      "edges",
      edges.filter((edge) => !isRegister(edge[0])),
    ),
    curves("moves", moves),
    curves(
      "focus-edges",
      edges.filter((edge) => edge.includes(centre)),
    ),
    ...[...angles.keys()].map((node) => drawNode(node, placeOf(node), story, state, focus)),
  ]);
  return { drawing, count: temporaries.length };
}

function colouringView(story) {
  const { rounds, registers, names } = story;
  const moments = rounds.flatMap((round) =>
    Array.from({ length: round.steps.length + 2 }, (_, done) => ({ round, done })),
  );
  const slider = html("input", {
    type: "range",
    max: moments.length - 1,
    value: 0,
    "aria-label": "Step",
    input: show,
  });
  const words = html("div", { class: "story", "aria-live": "polite" });
  const stack = html("div", { class: "stack", tabindex: 0 });
  const scroller = html("div", { class: "scroller", tabindex: 0 });

  // A node that the user has marked takes the focus from the step's own.
  function show(chosen) {
    const { round, done } = moments[slider.valueAsNumber];
    const step = stepAt(round, done);
    const state = replay(round, done, registers);
    const { drawing, count } = drawGraph(
      story,
      round,
      state,
      typeof chosen === "number" ? chosen : step.temp,
    );
    scroller.replaceChildren(drawing);
    showMarks(scroller);
    const place =
      `Round ${rounds.indexOf(round) + 1} of ${rounds.length}, ` +
      `step ${done} of ${round.steps.length + 1}`;
    const part = count < round.nodes.length ? `; showing ${count} of ${round.nodes.length}` : "";
    words.replaceChildren(
      `${place}; K = ${registers.length}${part}`,
      html("strong", {}, [step.text]),
      STEP_REASONS[step.kind],
    );
    stack.textContent = `stack, top first: ${state.stack
      .map((node) => names[node])
      .reverse()
      .join(" ")}`;
    slider.setAttribute("aria-valuetext", place);
  }

  function go(moment) {
    slider.value = moment;
    show();
  }

  function mark(word) {
    const node = Object.keys(names).find((number) => names[number] === word);
    show(node && Number(node));
  }

  const controls = html("div", { class: "controls" }, [
    button("\u2039", "Previous step", () => go(slider.valueAsNumber - 1)),
    slider,
    button("\u203a", "Next step", () => go(slider.valueAsNumber + 1)),
    button("\u00bb", "Last step", () => go(moments.length - 1)),
  ]);
  return { elements: [controls, words, scroller, stack], start: show, mark };
}
