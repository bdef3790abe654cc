// colouring.js - replays the allocator's recorded steps on its interference graph.
// It decides nothing: every merge, colour and spill is the allocator's.

// A larger graph is a grid, with only the edges of the node in focus.
const LARGEST_RING = 110;

const STEP_REASONS = {
  start: "Solid edges join values that are live together. Dashed ones are moves.",
  early: "It lives in the frame, so it never enters the graph.",
  simplify: "It has fewer than K neighbours, so a colour will be left for it.",
  briggs: "The merged node has fewer than K neighbours of degree K or more.",
  george: "Each neighbour of the first has a low degree, or is a neighbour of the second.",
  constrained: "The two ends are live together, so the copy has to stay.",
  freeze: "No test lets its moves be coalesced. Giving them up lets it be simplified.",
  potential: "Every node has K neighbours or more. The cheapest goes, and may yet find a colour.",
  select: "It comes off the stack, and takes a colour that no neighbour has.",
  spill: "It goes to the frame. The code is rewritten, and another round begins.",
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
  return { stack, stacked: new Set(stack), root, spilled, colours };
}

// The registers take the top of the ring.  Labels point outward.
function ringLayout(registerCount, count) {
  const radius = Math.max(130, count * 2.8);
  const half = radius + 125;
  function place(index) {
    const gap = index < registerCount ? 0 : 1;
    const turn = (index + gap - (registerCount - 1) / 2) / (count + 2) - 0.25;
    const [x, y] = [Math.cos(2 * Math.PI * turn), Math.sin(2 * Math.PI * turn)];
    const label = x >= 0 ? { x: 11 } : { x: -11, "text-anchor": "end" };
    label.transform = `rotate(${360 * turn + (x >= 0 ? 0 : 180)})`;
    return { x: radius * x, y: radius * y, label };
  }
  return { place, frame: { class: "ring", viewBox: `${-half} ${-half} ${2 * half} ${2 * half}` } };
}

function gridLayout(count) {
  const [columns, across, down] = [3, 135, 20];
  const place = (index) => {
    return { x: 12 + (index % columns) * across, y: 12 + Math.floor(index / columns) * down, label: { x: 11 } };
  };
  return { place, frame: { width: columns * across, height: place(count).y + down } };
}

// Draws the graph of ROUND, and gives a function that shows it in a STATE with a node in FOCUS.
function drawRound(round, { registers, names }, scroller) {
  const numbers = [...registers, ...round.nodes];
  const isRing = numbers.length <= LARGEST_RING;
  const layout = isRing ? ringLayout(registers.length, numbers.length) : gridLayout(numbers.length);
  const nodes = new Map();
  numbers.forEach((number, index) => {
    const { x, y, label } = layout.place(index);
    const dot =
      index < registers.length
        ? svg("rect", { class: "dot", x: -6, y: -6, width: 12, height: 12 })
        : svg("circle", { class: "dot", r: 6.5 });
    const text = svg("text", { dy: 4, ...label });
    const element = svg("g", { transform: `translate(${x} ${y})`, "data-word": names[number] }, [dot, text]);
    nodes.set(number, { x, y, text, element });
  });
  const [edges, moves, focusEdges] = ["edges", "moves", "focus-edges"].map((name) => svg("path", { class: name }));
  const elements = [edges, moves, focusEdges, ...[...nodes.values()].map((node) => node.element)];
  scroller.replaceChildren(svg("svg", { ...layout.frame, role: "img", "aria-label": "Interference graph" }, elements));

  // Joins those of PAIRS, a flat list, whose ends are WANTED once merged.
  function join(path, pairs, root, wanted) {
    const lines = new Set();
    for (let i = 0; i < pairs.length; i += 2) {
      const [a, b] = [root(pairs[i]), root(pairs[i + 1])].sort((p, q) => p - q);
      if (a === b || !nodes.has(a) || !nodes.has(b) || !wanted(a, b)) continue;
      const [from, to] = [nodes.get(a), nodes.get(b)];
      const bend = isRing ? `Q${(from.x + to.x) * 0.3} ${(from.y + to.y) * 0.3} ` : "L";
      lines.add(`M${from.x} ${from.y}${bend}${to.x} ${to.y}`);
    }
    path.setAttribute("d", [...lines].join(""));
  }

  return ({ stacked, root, spilled, colours }, focus) => {
    for (const [number, { element, text }] of nodes) {
      const owner = root(number);
      const register = colours.get(owner);
      const classes = {
        node: true,
        stacked: stacked.has(owner),
        merged: owner !== number,
        spilled: spilled.has(owner),
        coloured: register !== undefined,
        focus: number === focus,
      };
      element.setAttribute("class", Object.keys(classes).filter((name) => classes[name]).join(" "));
      const hue = (registers.indexOf(register) * 137.5) % 360;
      element.style.setProperty("--colour", classes.coloured ? `hsl(${hue} 70% 60%)` : "");
      const fate = classes.spilled ? "spilled" : names[register ?? owner];
      text.textContent = fate === names[number] ? fate : `${names[number]} ${fate}`;
    }
    const centre = root(focus);
    const touches = (a, b) => a === centre || b === centre;
    const remain = (a, b) => [a, b].every((end) => end === centre || !stacked.has(end));
    join(edges, round.edges, root, (a, b) => isRing && remain(a, b) && !registers.includes(a));
    join(moves, round.moves, root, (a, b) => remain(a, b) && (isRing || touches(a, b)));
    join(focusEdges, round.edges, root, (a, b) => remain(a, b) && touches(a, b));
    if (!isRing && nodes.has(focus)) scroller.scrollTop = nodes.get(focus).y - scroller.clientHeight / 2;
  };
}

function colouringView(story) {
  const { rounds, registers, names } = story;
  const moments = rounds.flatMap((round) => Array.from({ length: round.steps.length + 1 }, (_, done) => ({ round, done })));
  const slider = html("input", { type: "range", max: moments.length - 1, value: 0, "aria-label": "Step", input: show });
  const words = html("div", { class: "story", "aria-live": "polite" });
  const stack = html("div", { class: "stack", tabindex: 0 });
  const scroller = html("div", { class: "scroller", tabindex: 0 });
  let drawn, update;

  // A node that the user has marked takes the focus from the step's own.
  function show(chosen) {
    const { round, done } = moments[slider.valueAsNumber];
    const step = round.steps[done - 1] ?? { kind: "start", text: `build: ${round.nodes.length} temporaries` };
    const state = replay(round, done, registers);
    if (drawn !== round) update = drawRound((drawn = round), story, scroller);
    update(state, typeof chosen === "number" ? chosen : step.temp);
    showMarks(scroller);
    const place = `Round ${rounds.indexOf(round) + 1} of ${rounds.length}, step ${done} of ${round.steps.length}`;
    words.replaceChildren(`${place}; K = ${registers.length}`, html("strong", {}, [step.text]), STEP_REASONS[step.kind]);
    stack.textContent = `stack, top first: ${state.stack.map((node) => names[node]).reverse().join(" ")}`;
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
