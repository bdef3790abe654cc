// replay.js - the interference graph after some of the allocator's recorded steps.  It decides
// nothing: every merge, colour and spill is the allocator's.

// What the first COUNT steps of ROUND have done.  COLOURS maps a node to its register.
export function replay(round, count, registers) {
  const [stack, aliases, spilled] = [[], new Map(), new Set()];
  const colours = new Map(registers.map((register) => [register, register]));
  for (const { kind, temp, other } of round.steps.slice(0, count)) {
    if (kind === "simplify" || kind === "potential") stack.push(temp);
    if (kind === "briggs" || kind === "george") aliases.set(temp, other);
    if (kind === "select" || kind === "spill") stack.pop();
    if (kind === "select") colours.set(temp, other);
    if (kind === "spill") spilled.add(temp);
  }
  // A node is merged only into one that is still whole, so the later merges settle the earlier.
  const root = (node) => aliases.get(node) ?? node;
  for (const [node, other] of [...aliases].reverse()) aliases.set(node, root(other));
  const over = count > round.steps.length;
  return { stack, stacked: new Set(stack), aliases, root, spilled, colours, over };
}

// The allocator's steps, between a first view of the graph and a last.
export function stepAt(round, done) {
  if (done === 0) return { kind: "start", text: `build: ${round.nodes.length} temporaries` };
  if (done <= round.steps.length) return round.steps[done - 1];
  if (round.steps.some((step) => step.kind === "spill")) return { kind: "again", text: "rewrite" };
  return { kind: "done", text: "every temporary has a register" };
}

// By node, those that PAIRS joins it to.  PAIRS is a flat list of ends.
function adjacency(pairs) {
  const lists = [];
  for (let i = 0; i < pairs.length; i++) (lists[pairs[i]] ??= []).push(pairs[i ^ 1]);
  return lists;
}

// What is left in STATE of the graph of ROUND: the node that a given one has become, and what that
// is joined to by "edges" or by "moves".  The work is in step with the nodes that are asked about.
// Once the round is over, its colours are shown on the graph as it was built.
export function graphAt(round, state) {
  round.lists ??= { edges: adjacency(round.edges), moves: adjacency(round.moves) };
  const standIn = state.over ? (node) => node : state.root;
  const merged = [];
  for (const node of state.aliases.keys()) (merged[standIn(node)] ??= []).push(node);

  function joinedTo(node, kind) {
    const others = new Set();
    if (standIn(node) !== node) return others;
    for (const member of [node, ...(merged[node] ?? [])]) {
      for (const other of round.lists[kind][member] ?? []) others.add(standIn(other));
    }
    others.delete(node);
    return others;
  }

  return { standIn, joinedTo };
}
