// ring.js - draws an interference graph with its nodes in a ring.

import { CHARACTER_WIDTH, svg } from "./dom.js";
import { graphAt } from "./replay.js";

const LARGEST_RING = 100; // Temporaries.
const LEAST_SCALE = 0.6; // At which names can be read.
const MOVE_BEND = 30;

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
function drawNode(node, { x, y, turn }, { registers, names, wordOf }, state, focus) {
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
  const fate = classes.spilled ? "spill" : names[register ?? owner];
  const side = x >= 0 ? { x: 11 } : { x: -11, "text-anchor": "end" };
  const attributes = {
    class: Object.keys(classes)
      .filter((name) => classes[name])
      .join(" "),
    style: classes.coloured ? `--colour: ${paintOf(registers.indexOf(register))}` : undefined,
    transform: `translate(${x} ${y}) rotate(${360 * turn + (x >= 0 ? 0 : 180)})`,
    "data-word": wordOf(names[node]),
  };
  return svg("g", attributes, [
    registers.includes(node)
      ? svg("rect", { class: "dot", x: -6, y: -6, width: 12, height: 12 })
      : svg("circle", { class: "dot", r: 6.5 }),
    svg("text", { dy: 4, ...side }, [fate === names[node] ? fate : `${names[node]} ${fate}`]),
  ]);
}

// BEND takes the curve aside, so that a move shows beside an edge with the same ends.
function curve(a, b, bend) {
  const aside = bend / Math.hypot(b.x - a.x, b.y - a.y);
  const [x, y] = [(a.x + b.x) * 0.3 + (b.y - a.y) * aside, (a.y + b.y) * 0.3 - (b.x - a.x) * aside];
  return `M${a.x} ${a.y}Q${x} ${y} ${b.x} ${b.y}`;
}

// Room for the longest label of any step, so that the ring keeps its size.
function labelRoom(nodes, names) {
  const longest = Math.max(...nodes.map((node) => names[node].length));
  return 14 + CHARACTER_WIDTH * Math.min(longest + " spill".length, 18);
}

// FOCUS is a node, and STEP the last that was taken.  Gives the drawing, and the COUNT of its
// temporaries.
export function drawRing(story, round, state, focus, step) {
  const { registers, names } = story;
  const { standIn, joinedTo } = graphAt(round, state);
  const centre = standIn(focus);
  const remains = (node) => node === centre || !state.stacked.has(node);
  const near = [...joinedTo(centre, "edges"), ...joinedTo(centre, "moves")].filter(remains);
  const temporaries = temporariesToDraw(round, focus, new Set(near));
  const angles = ringAngles(registers, temporaries);
  const radius = Math.max(90, angles.size * 2.5);
  const places = new Map();
  for (const [node, turn] of angles) {
    const [x, y] = [Math.cos, Math.sin].map((part) => radius * part(2 * Math.PI * turn));
    places.set(node, { x: Math.round(x * 10) / 10, y: Math.round(y * 10) / 10, turn });
  }

  // Each once, with the lower number first, and so any register.
  const pairs = (kind) =>
    temporaries
      .filter(remains)
      .flatMap((b) =>
        [...joinedTo(b, kind)].filter((a) => a < b && places.has(a)).map((a) => [a, b]),
      )
      .filter(([a]) => remains(a));
  const [edges, moves] = [pairs("edges"), pairs("moves")];
  const ends = step.kind === "constrained" ? [step.temp, step.other].map(standIn) : [];
  const path = (name, list, bend) => {
    const d = list.map(([a, b]) => curve(places.get(a), places.get(b), bend)).join("");
    return svg("path", { class: name, d });
  };

  const half = radius + labelRoom([...places.keys()], names);
  const frame = { class: "ring", viewBox: `${-half} ${-half} ${2 * half} ${2 * half}` };
  const drawing = svg("svg", { ...frame, role: "img", "aria-label": "Interference graph" }, [
    // Edges to registers are many, so only those of the node in focus are drawn.
    path(
      "edges",
      edges.filter(([a]) => !registers.includes(a)),
      0,
    ),
    path(
      "focus-edges",
      edges.filter((edge) => edge.includes(centre)),
      0,
    ),
    path("moves", moves, MOVE_BEND),
    path(
      "focus-move",
      moves.filter((move) => move.every((end) => ends.includes(end))),
      MOVE_BEND,
    ),
    ...[...places].map(([node, place]) => drawNode(node, place, story, state, focus)),
  ]);
  drawing.style.setProperty("--least", `${2 * half * LEAST_SCALE}px`);
  return { drawing, count: temporaries.length };
}
