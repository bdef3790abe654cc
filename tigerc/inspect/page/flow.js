// flow.js - draws the flow graph in layers: every forward jump goes down, and every jump that
// passes a layer gets a lane through it.  Jumps to one block share their lanes.

const CHARACTER_WIDTH = 7.25;
const BLOCK = { padding: 8, columns: 52, rows: 24 };
const GAP = { across: 22, down: 38 };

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

function layoutNode(more) {
  return { layer: 0, x: 0, width: 0, height: 0, above: [], below: [], ...more };
}

function link(upper, lower) {
  if (upper.below.includes(lower)) return;
  upper.below.push(lower);
  lower.above.push(upper);
}

// Gives each node its layer, and each jump its lanes from top to bottom.
function makeLayers(nodes) {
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
    const [first, last] = back ? [to.layer, from.layer] : [from.layer + 1, to.layer - 1];
    for (let layer = first; layer <= last; layer++) {
      const key = `${to.rank} ${back} ${layer}`;
      if (!lanes.has(key)) {
        lanes.set(key, layoutNode({ layer, beside: back && [to, from].find((end) => end.layer === layer) }));
        layers[layer].push(lanes.get(key));
      }
      jump.lanes.push(lanes.get(key));
    }
    const chain = back ? jump.lanes : [from, ...jump.lanes, to];
    chain.slice(1).forEach((lower, index) => link(chain[index], lower));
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
  for (const { members, shift } of groups) members.forEach((node) => (node.x = node.offset + shift));
}

// Sweeps down and up, drawing each node to the mean of its neighbours in the layer before.
function arrange(layers) {
  for (let sweep = 0; sweep < 9; sweep++) {
    const side = sweep % 2 === 0 ? "above" : "below";
    for (const layer of side === "above" ? layers : [...layers].reverse()) {
      for (const node of layer) {
        const others = node[side];
        const mean = others.reduce((sum, other) => sum + other.x, 0) / others.length;
        if (others.length > 0) node.wants = mean;
        else node.wants = node.beside ? node.beside.wants + 1 : node.x;
      }
      if (sweep < 5) layer.sort((a, b) => a.wants - b.wants);
      else layer.forEach((node) => node.beside && node[side].length === 0 && (node.wants = node.x));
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

function drawJump({ from, to, choice, back, lanes }) {
  const ways = from.block.successors.length;
  const towards = (node, x) => node.x + Math.max(-0.3, Math.min(0.3, (x - node.x) / node.width / 4)) * node.width;
  let x = towards(from, (back ? lanes.at(-1) : lanes[0] ?? to).x);
  let y = from.bottom;
  let path = `M${x} ${from.top + from.height}V${y}`;
  // Both ends are upright; LEAVING and ARRIVING are 1 for downward and -1 for upward.
  function curve(toX, toY, leaving, arriving) {
    const pull = GAP.down * 0.6;
    path += `C${x} ${y + leaving * pull} ${toX} ${toY - arriving * pull} ${toX} ${toY}`;
    [x, y] = [toX, toY];
  }
  let direction = 1;
  for (const lane of back ? [...lanes].reverse() : lanes) {
    curve(lane.x, back ? lane.bottom : lane.top, direction, back ? -1 : 1);
    direction = back ? -1 : 1;
    y = back ? lane.top : lane.bottom;
    path += `V${y}`;
  }
  curve(towards(to, x), to.top - 7, direction, 1);
  const kind = from.block.conditional && ways === 2 ? ["true", "false"][choice] : "";
  return svg("g", { class: `jump ${kind} ${back ? "back" : ""}` }, [
    svg("path", { class: "line", d: path }),
    svg("path", { class: "head", d: `M${x - 4} ${y}h8l-4 7z` }),
  ]);
}

// A statement of many lines takes one here; its whole text is in its tooltip.
function blockNode(block) {
  const rows = [];
  const { lines, origins } = dumpLines(block);
  lines.forEach((line, index) => {
    if (line.startsWith(" ")) rows.at(-1).text += (rows.at(-1).text.endsWith("(") ? "" : " ") + line.trim();
    else rows.push({ text: line.replace(/  ;[^"]*$/, ""), origin: origins[index] });
  });
  if (rows.length > BLOCK.rows) {
    const omitted = rows.splice(BLOCK.rows - 2, rows.length - BLOCK.rows + 1);
    rows.splice(-1, 0, { text: `; ${omitted.length} more` });
  }
  const columns = Math.min(BLOCK.columns, Math.max(6, ...rows.map((row) => row.text.length)));
  const width = columns * CHARACTER_WIDTH + 2 * BLOCK.padding;
  return layoutNode({ block, rows, width, height: (rows.length + 1) * ROW_HEIGHT + BLOCK.padding });
}

function drawBlock({ block, rows, x, top, width, height }) {
  const textAt = (index) => ({ x: BLOCK.padding, y: (index + 1) * ROW_HEIGHT - 1 });
  const label = `L${block.label}`;
  const kind = block.cold ? "cold" : block.loopDepth > 0 ? "looping" : "";
  return svg("g", { class: `block ${kind}`, transform: `translate(${x - width / 2} ${top})` }, [
    svg("rect", { class: "box", width, height, rx: 5 }),
    svg("text", { class: "heading", ...textAt(0) }, painted([["label", label]], svg, "tspan")),
    ...rows.map(({ text, origin }, index) => {
      const shown = text.length > BLOCK.columns ? `${text.slice(0, BLOCK.columns - 1)}\u2026` : text;
      const y = (index + 1) * ROW_HEIGHT + BLOCK.padding / 2;
      return svg("g", { "data-line": origin || undefined }, [
        svg("title", {}, [text]),
        svg("rect", { class: "stripe", x: 1, y, width: width - 2, height: ROW_HEIGHT }),
        svg("text", textAt(index + 1), painted(tokens(shown, DUMP_TOKENS), svg, "tspan")),
      ]);
    }),
  ]);
}

function flowView(blocks) {
  const nodes = blocks.map(blockNode);
  const { layers, jumps } = makeLayers(nodes);
  const height = arrange(layers);
  const left = layers.reduce((x, [first]) => Math.min(x, first.x - first.width / 2), 0) - GAP.across;
  const right = layers.reduce((x, layer) => Math.max(x, layer.at(-1).x + layer.at(-1).width / 2), 0);
  const width = right + GAP.across - left;

  const drawing = svg("svg", { viewBox: `${left} 0 ${width} ${height}`, role: "img", "aria-label": "Flow graph" }, [
    ...jumps.map(drawJump),
    ...nodes.filter((node) => node.top !== undefined).map(drawBlock),
  ]);
  // It fits the pane's width, within the sizes that can be read.
  drawing.style.width = `clamp(${0.6 * width}px, 100%, ${width}px)`;
  const scroller = html("div", { class: "scroller", tabindex: 0 }, [drawing]);
  const scale = () => drawing.getBoundingClientRect().width / width;

  function centre(x, y) {
    scroller.scrollTo((x - left) * scale() - scroller.clientWidth / 2, y * scale() - scroller.clientHeight / 2);
  }

  function zoom(factor) {
    const x = left + (scroller.scrollLeft + scroller.clientWidth / 2) / scale();
    const y = (scroller.scrollTop + scroller.clientHeight / 2) / scale();
    drawing.style.width = `${width * Math.min(3, Math.max(0.05, scale() * factor))}px`;
    centre(x, y);
  }

  function reveal(line) {
    const holders = nodes.filter((node) => node.rows.some((row) => row.origin === line));
    const inSight = ({ x, top }) => {
      const across = (x - left) * scale() - scroller.scrollLeft;
      const down = (top + 2 * ROW_HEIGHT) * scale() - scroller.scrollTop;
      return 0 < across && across < scroller.clientWidth && 0 < down && down < scroller.clientHeight;
    };
    if (holders.length > 0 && !holders.some(inSight)) centre(holders[0].x, holders[0].top);
  }

  const controls = html("div", { class: "controls" }, [
    button("\u2212", "Zoom out", () => zoom(0.8)),
    button("+", "Zoom in", () => zoom(1.25)),
    html("span", { class: "legend" }, [
      html("span", { class: "true" }, ["true"]),
      " / ",
      html("span", { class: "false" }, ["false"]),
      "; a thick jump closes a loop",
    ]),
  ]);
  return { elements: [controls, scroller], reveal, start: () => centre(nodes[0].x, 0) };
}
