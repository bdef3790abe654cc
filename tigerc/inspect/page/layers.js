// layers.js - lays out the flow graph in layers: every forward jump goes down, and every jump that
// passes a layer gets a lane through it.  Jumps to one block share their lanes.

export const GAP = { across: 24, down: 44 };
const ARROW = 7;

// The blocks in reverse postorder, in which only the jumps that close loops go backward.
function reversePostorder(nodes) {
  const order = [];
  const seen = new Set([nodes[0]]);
  const path = [[nodes[0], [...nodes[0].block.successors]]];
  while (path.length > 0) {
    const [node, rest] = path.at(-1);
    const next = nodes[rest.pop()];
    if (next === undefined) {
      order.push(node);
      path.pop();
    } else if (!seen.has(next)) {
      seen.add(next);
      path.push([next, [...next.block.successors]]);
    }
  }
  return order.reverse();
}

export function layoutNode(more) {
  return { layer: 0, x: 0, width: 0, height: 0, above: [], below: [], ...more };
}

function link(upper, lower) {
  if (upper.below.includes(lower)) return;
  upper.below.push(lower);
  lower.above.push(upper);
}

// Gives each node its layer, and each jump its lanes from top to bottom.
export function makeLayers(nodes) {
  const order = reversePostorder(nodes);
  order.forEach((node, rank) => (node.rank = rank));
  const jumps = order.flatMap((from) =>
    from.block.successors.map((index, choice) => {
      return { from, to: nodes[index], choice, back: nodes[index].rank <= from.rank, lanes: [] };
    }),
  );
  for (const { from, to, back } of jumps) {
    if (!back) to.layer = Math.max(to.layer, from.layer + 1);
  }

  const layers = [];
  for (const node of order) (layers[node.layer] ??= []).push(node);
  const lanes = new Map();
  for (const jump of jumps) {
    const { from, to, back } = jump;
    if (from === to) continue;
    const [upper, lower] = back ? [to, from] : [from, to];
    for (let layer = upper.layer + 1; layer < lower.layer; layer++) {
      const key = `${to.rank} ${back} ${layer}`;
      if (!lanes.has(key)) {
        lanes.set(key, layoutNode({ layer }));
        layers[layer].push(lanes.get(key));
      }
      jump.lanes.push(lanes.get(key));
    }
    const chain = [upper, ...jump.lanes, lower];
    chain.slice(1).forEach((next, index) => link(chain[index], next));
  }
  return { layers, jumps };
}

// Moves the nodes of LAYER, in their order, as near to where each WANTS to be as their widths
// allow: neighbours that would overlap move as one, by the mean of their wishes.
function spread(layer) {
  const groups = [];
  let offset = 0;
  for (const node of layer) {
    node.offset = offset + node.width / 2;
    offset += node.width + GAP.across;
    const weight = node.block ? 1 : 3; // Straight lanes matter more than straight blocks.
    let group = { members: [node], weight, shift: node.wants - node.offset };
    while (groups.length > 0 && groups.at(-1).shift > group.shift) {
      const left = groups.pop();
      const total = left.weight + group.weight;
      const shift = (left.shift * left.weight + group.shift * group.weight) / total;
      group = { members: left.members.concat(group.members), weight: total, shift };
    }
    groups.push(group);
  }
  for (const { members, shift } of groups) {
    members.forEach((node) => (node.x = node.offset + shift));
  }
}

// Sweeps down and up, drawing each node to the mean of its neighbours in the layer before.
// A pull to the middle keeps a long chain of tests from drifting to one side.
export function arrange(layers) {
  for (let sweep = 0; sweep < 9; sweep++) {
    const side = sweep % 2 === 0 ? "above" : "below";
    for (const layer of side === "above" ? layers : [...layers].reverse()) {
      for (const node of layer) {
        const others = node[side];
        const mean = others.reduce((sum, other) => sum + other.x, 0) / others.length;
        node.wants = (others.length > 0 ? mean : node.x) * (node.block ? 0.7 : 0.97);
      }
      if (sweep < 5) layer.sort((a, b) => a.wants - b.wants);
      spread(layer);
    }
  }
  let top = GAP.down;
  for (const layer of layers) {
    const bottom = top + Math.max(...layer.map((node) => node.height));
    layer.forEach((node) => Object.assign(node, { top, bottom }));
    top = bottom + GAP.down;
  }
  return top;
}

// Where a line from X meets the top or the bottom of NODE.
function portFor(node, x) {
  return node.x + Math.max(-0.35, Math.min(0.35, (x - node.x) / node.width / 2)) * node.width;
}

// A path from the bottom of UPPER through LANES to the top of LOWER, moved aside by SHIFT.
function route(upper, lanes, lower, shift) {
  const start = { x: portFor(upper, (lanes[0] ?? lower).x) + shift, y: upper.top + upper.height };
  const end = { x: portFor(lower, (lanes.at(-1) ?? upper).x) + shift, y: lower.top };
  let path = `M${start.x} ${start.y}V${upper.bottom + ARROW}`;
  let x = start.x;
  for (const stop of [...lanes, { x: end.x, top: end.y, bottom: end.y - ARROW }]) {
    const middle = stop.top - GAP.down / 2;
    path += `C${x} ${middle} ${stop.x} ${middle} ${stop.x} ${stop.top - ARROW}`;
    path += `V${stop.bottom + ARROW}`;
    x = stop.x;
  }
  return { path, start, end };
}

// The line and the arrowhead of a jump.  One that goes back keeps clear of a jump the other way.
export function jumpShape({ from, to, back, lanes }) {
  if (from === to) {
    const [x, y] = [from.x + from.width / 2, from.top + 12];
    return [
      `M${x} ${from.top + from.height - 12}h6c14 0 14 ${24 - from.height} 0 ${24 - from.height}`,
      `M${x} ${y}l${ARROW} -4v8z`,
    ];
  }
  const aside = (lanes[0] ?? from).x < to.x ? -16 : 16;
  const { path, start, end } = back ? route(to, lanes, from, aside) : route(from, lanes, to, 0);
  const tip = back ? start : end;
  return [path, `M${tip.x} ${tip.y}l-4 ${back ? ARROW : -ARROW}h8z`];
}
