// flow.js - draws the flow graph in layers: every forward jump goes down, and every jump that
// passes a layer gets a lane through it.  Jumps to one block share their lanes.

const BLOCK = { padding: 8, columns: 40, rows: 24 };
const GAP = { across: 24, down: 44 };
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
  for (const { members, shift } of groups)
    members.forEach((node) => (node.x = node.offset + shift));
}

// Sweeps down and up, drawing each node to the mean of its neighbours in the layer before.
// A pull to the middle keeps a long chain of tests from drifting to one side.
function arrange(layers) {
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
function jumpShape({ from, to, back, lanes }) {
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

function drawJump(jump) {
  const [line, head] = jumpShape(jump);
  const kind = jump.from.block.conditional ? ["true", "false"][jump.choice] : "";
  return svg("g", { class: `jump ${kind} ${jump.back ? "back" : ""}` }, [
    svg("path", { class: "line", d: line }),
    svg("path", { class: "head", d: head }),
  ]);
}

// A statement without its comment and the tags of its leaves, cut to the width of a block.
function brief(statement) {
  const kept = tokens(statement, DUMP_TOKENS).filter(([kind]) => kind !== "comment");
  const isTag = (i) => /^(TEMP|CONST|NAME)$/.test(kept[i]?.[1]) && kept[i + 1][1].startsWith(" ");
  const parts = kept.map(([, text], i) => (isTag(i) ? "" : text.slice(isTag(i - 1) ? 1 : 0)));
  const text = parts.join("").trimEnd();
  return text.length > BLOCK.columns ? `${text.slice(0, BLOCK.columns - 1)}\u2026` : text;
}

// A statement takes one row; its whole text is in its tooltip.
function blockNode(block) {
  const rows = [];
  const { lines, origins } = dumpLines(block);
  lines.forEach((line, index) => {
    if (line.startsWith(" "))
      rows.at(-1).text += (rows.at(-1).text.endsWith("(") ? "" : " ") + line.trim();
    else rows.push({ text: line, origin: origins[index] });
  });
  for (const row of rows) row.brief = brief(row.text);
  if (rows.length > BLOCK.rows) {
    const omitted = rows.splice(BLOCK.rows - 2, rows.length - BLOCK.rows + 1);
    rows.splice(-1, 0, { text: "", brief: `; ${omitted.length} more` });
  }
  if (block.ways) rows.push({ text: block.ways, brief: `; ${block.ways}` });
  const heading = [["label", block.name ?? `L${block.label}`]];
  if (block.ran) heading.push(["comment", `  ; ${block.ran}`]);
  const lengths = [heading.map(([, text]) => text).join(""), ...rows.map((row) => row.brief)].map(
    (text) => text.length,
  );
  const columns = Math.max(6, ...lengths);
  const width = columns * CHARACTER_WIDTH + 2 * BLOCK.padding;
  const height = (rows.length + 1) * ROW_HEIGHT + BLOCK.padding;
  return layoutNode({ block, heading, rows, width, height });
}

function drawBlock({ block, heading, rows, x, top, width, height }) {
  const textAt = (index) => ({ x: BLOCK.padding, y: (index + 1) * ROW_HEIGHT - 1 });
  const kind = block.cold ? "cold" : block.loopDepth > 0 ? "looping" : "";
  return svg("g", { class: `block ${kind}`, transform: `translate(${x - width / 2} ${top})` }, [
    svg("rect", { class: "box", width, height, rx: 5 }),
    svg("text", { class: "heading", ...textAt(0) }, painted(heading, svg, "tspan")),
    ...rows.map(({ text, brief, origin }, index) => {
      const y = (index + 1) * ROW_HEIGHT + BLOCK.padding / 2;
      return svg("g", { "data-line": origin || undefined }, [
        svg("title", {}, [text]),
        svg("rect", { class: "stripe", x: 1, y, width: width - 2, height: ROW_HEIGHT }),
        svg("text", textAt(index + 1), painted(tokens(brief, DUMP_TOKENS), svg, "tspan")),
      ]);
    }),
  ]);
}

function flowView(blocks) {
  const nodes = blocks.map(blockNode);
  const { layers, jumps } = makeLayers(nodes);
  const height = arrange(layers);
  const left =
    layers.reduce((x, [first]) => Math.min(x, first.x - first.width / 2), 0) - GAP.across;
  const right = layers.reduce(
    (x, layer) => Math.max(x, layer.at(-1).x + layer.at(-1).width / 2),
    0,
  );
  const width = right + GAP.across - left;

  const drawing = svg("svg", {
    viewBox: `${left} 0 ${width} ${height}`,
    role: "img",
    "aria-label": "Flow graph",
  });
  // It fits the pane's width, within the sizes that can be read.
  drawing.style.width = `clamp(${0.65 * width}px, 100%, ${width}px)`;
  const scroller = html("div", { class: "scroller", tabindex: 0 }, [drawing]);
  const scale = () => drawing.getBoundingClientRect().width / width;

  // A large graph stays quick, because a block and its jumps are drawn only near the window.
  const undrawn = new Set([...jumps, ...nodes]);
  function drawNearby() {
    const [top, bottom] = [-1, 2].map(
      (screens) => (scroller.scrollTop + screens * scroller.clientHeight) / scale(),
    );
    for (const part of undrawn) {
      const ends = part.block ? [part] : [part.from, part.to];
      if (!ends.some((end) => end.bottom > top) || !ends.some((end) => end.top < bottom)) continue;
      undrawn.delete(part);
      drawing.append(part.block ? drawBlock(part) : drawJump(part));
    }
    showMarks(drawing);
  }
  scroller.addEventListener("scroll", drawNearby);
  const resizes = new ResizeObserver(drawNearby);
  [scroller, drawing].forEach((element) => resizes.observe(element));

  function centre(x, y) {
    scroller.scrollTo(
      (x - left) * scale() - scroller.clientWidth / 2,
      y * scale() - scroller.clientHeight / 2,
    );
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
      return (
        0 < across && across < scroller.clientWidth && 0 < down && down < scroller.clientHeight
      );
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
      "; thick jumps close loops",
      blocks[0].jumps ? `; ${blocks[0].jumps}` : "",
    ]),
  ]);
  return { elements: [controls, scroller], reveal, start: () => centre(nodes[0].x, 0) };
}
