// flow.js - the view of the flow graph.

import { addCursor } from "./cursor.js";
import { CHARACTER_WIDTH, ROW_HEIGHT, button, html, svg } from "./dom.js";
import { dumpLines, inlinedLines } from "./dump.js";
import { GAP, arrange, jumpShape, layoutNode, makeLayers } from "./layers.js";
import { marks, showMarks } from "./marks.js";
import { DUMP_TOKENS, painted, tokens } from "./tokens.js";

const BLOCK = { padding: 8, columns: 40, rows: 24 };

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

// A statement takes one row; its whole text is in its tooltip, and ALL has its source lines.
function blockNode(block) {
  const rows = [];
  const also = inlinedLines(block);
  dumpLines(block).forEach((line, index) => {
    if (!line.startsWith(" ")) rows.push({ text: line, origin: block.origins[index], all: [] });
    else rows.at(-1).text += (rows.at(-1).text.endsWith("(") ? "" : " ") + line.trim();
    rows.at(-1).all.push(block.origins[index], ...(also.get(index) ?? []));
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

function drawBlock({ block, heading, rows, x, top, width, height }, wordOf) {
  const textAt = (index) => ({ x: BLOCK.padding, y: (index + 1) * ROW_HEIGHT - 1 });
  const kind = block.cold ? "cold" : block.loopDepth > 0 ? "looping" : "";
  return svg("g", { class: `block ${kind}`, transform: `translate(${x - width / 2} ${top})` }, [
    svg("rect", { class: "box", width, height, rx: 5 }),
    svg("text", { class: "heading", ...textAt(0) }, painted(heading, svg, "tspan", wordOf)),
    ...rows.map((row, index) => {
      const pieces = tokens(row.brief, DUMP_TOKENS);
      const y = (index + 1) * ROW_HEIGHT + BLOCK.padding / 2;
      return svg(
        "g",
        {
          class: "statement",
          "data-line": row.origin || undefined,
          "data-also": row.all?.filter(Boolean).join(" "),
        },
        [
          svg("title", {}, [row.text]),
          svg("rect", { class: "stripe", x: 1, y, width: width - 2, height: ROW_HEIGHT }),
          svg("text", textAt(index + 1), painted(pieces, svg, "tspan", wordOf)),
        ],
      );
    }),
  ]);
}

export function flowView(blocks, wordOf) {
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
  const attributes = { class: "scroller", tabindex: 0, role: "group", "aria-label": "flow" };
  const scroller = html("div", attributes, [drawing]);
  const scale = () => drawing.getBoundingClientRect().width / width;

  // A large graph stays quick, because a block and its jumps are drawn only near the window.
  const undrawn = new Set([...jumps, ...nodes]);
  function draw(part) {
    if (!undrawn.delete(part)) return;
    part.element = drawing.appendChild(part.block ? drawBlock(part, wordOf) : drawJump(part));
  }

  function drawNearby() {
    if (!scroller.isConnected) return;
    const [top, bottom] = [-1, 2].map(
      (screens) => (scroller.scrollTop + screens * scroller.clientHeight) / scale(),
    );
    for (const part of undrawn) {
      const ends = part.block ? [part] : [part.from, part.to];
      if (ends.some((end) => end.bottom > top) && ends.some((end) => end.top < bottom)) draw(part);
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
    const holders = nodes.filter((node) => node.rows.some((row) => row.all?.includes(line)));
    const inSight = ({ x, top }) => {
      const across = (x - left) * scale() - scroller.scrollLeft;
      const down = (top + 2 * ROW_HEIGHT) * scale() - scroller.scrollTop;
      return (
        0 < across && across < scroller.clientWidth && 0 < down && down < scroller.clientHeight
      );
    };
    if (holders.length > 0 && !holders.some(inSight)) centre(holders[0].x, holders[0].top);
    return holders.length > 0;
  }

  // The keyboard goes through the statements in the order of the traces.
  const statements = nodes.flatMap((node) => node.rows.map((row, index) => ({ node, row, index })));
  addCursor(scroller, {
    count: statements.length,
    start: () => statements.findIndex(({ row }) => marks.line > 0 && row.origin === marks.line),
    at(number) {
      const { node, index } = statements[number];
      draw(node);
      return node.element.querySelectorAll(".statement")[index];
    },
  });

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
