// modes.js - teaches CodeMirror to colour Tiger, and tree files and listings as the dumps are.
/* global CodeMirror */

import { DUMP_TOKENS, KEYWORDS, tokens } from "../inspect/page/tokens.js";

function readComment(stream, state) {
  while (state.depth > 0 && !stream.eol()) {
    if (stream.match("/*")) state.depth++;
    else if (stream.match("*/")) state.depth--;
    else stream.next();
  }
  return "comment";
}

// A gap between two backslashes may hold line ends.  Without one, a string ends with its line, so
// that a quote which has just been typed does not recolour all that follows.
function readString(stream, state, spansLines) {
  if (state.string === "gap" && stream.eatSpace() && stream.eol()) return "string";
  if (state.string === "gap") stream.eat("\\");
  stream.match(/^(?:[^"\\]+|\\\s+\\|\\\^?\S)*/);
  if (stream.match(/^\\\s*$/)) state.string = "gap";
  else if (stream.next() === "\"") state.string = null;
  else state.string = stream.eol() && !spansLines ? null : "open";
  return "string";
}

CodeMirror.defineMode("tiger", (_, { options }) => {
  const isEpita = options.includes("--std=epita");
  const keywords = KEYWORDS.split(" ");
  if (isEpita || options.includes("-fimports")) keywords.push("import", "primitive");
  if (isEpita || options.includes("-fobjects")) keywords.push("class", "extends", "method", "new");

  function token(stream, state) {
    if (state.depth === 0 && !state.string) {
      if (stream.match("/*")) state.depth = 1;
      else if (stream.eat("\"")) state.string = "open";
    }
    if (state.depth > 0) return readComment(stream, state);
    if (state.string) return readString(stream, state, isEpita);
    if (stream.match(/^\d+/)) return "number";
    if (stream.match(/^\w+/)) return keywords.includes(stream.current()) ? "keyword" : null;
    stream.next();
    return null;
  }
  return { startState: () => ({ depth: 0, string: null }), token };
});

CodeMirror.defineMode("dump", () => ({
  startState: () => ({ pieces: [] }),
  token(stream, state) {
    if (stream.sol()) state.pieces = tokens(stream.string, DUMP_TOKENS).filter(([, text]) => text);
    const [kind, text] = state.pieces.shift();
    stream.pos += text.length;
    return kind || null;
  },
}));

export const modeOf = ({ language, options }) =>
  language === "tiger" ? { name: "tiger", options } : "dump";
