// tokens.js - splits source and dumps into pieces to colour.  A piece is [class, text], and the
// class of plain text is empty.

// The name of each group is the class of what it matches.
function tokenPattern(groups) {
  const parts = Object.entries(groups).map(([name, pattern]) => `(?<${name}>${pattern.source})`);
  return { kinds: Object.keys(groups), regexp: new RegExp(parts.join("|"), "g") };
}

export const DUMP_TOKENS = tokenPattern({
  string: /"(?:[^"\\\n]+|\\.)*"?/,
  comment: /(?:;|#)(?! in \{).*/,
  label: /\.L[\w.]+|\bL\d+\b/,
  temp: /\b[tv]\d+\b|\b[A-Za-z]\w*\.\d+\b/,
  register: /%\w+/,
  keyword: /\b[A-Z][A-Z_]+\b|^function\b/,
  number: /\$?-?\b\d+\b/,
});

// The dump of forms quotes pieces of source, in which a quote or a semicolon means nothing.
export const FORM_TOKENS = tokenPattern({
  comment: /; (?:un[ENC]x\(|more arms |a place )[^;]*$/,
  keyword: /(?<=^\S+ +)[ENC]x\b|^function\b/,
  number: /^(?:\S+:)?\d+:\d+/,
});

export const KEYWORDS =
  "array break do else end for function if in let nil of then to type var while";

// A gap between two backslashes may hold line ends, and the control character \^\ escapes nothing.
export function tigerTokens(moreKeywords) {
  return tokenPattern({
    string: /"(?:[^"\\]+|\\\s+\\|\\\^?[^])*"?/,
    comment: /\/\*/,
    keyword: new RegExp(`\\b(?:${(KEYWORDS + moreKeywords).replaceAll(" ", "|")})\\b`),
    number: /\b\d+\b/,
  });
}

// Where the comment that opens at START closes.  Comments nest.
function commentEnd(text, start) {
  const bracket = /\/\*|\*\//g;
  bracket.lastIndex = start;
  for (let depth = 0, match; (match = bracket.exec(text));) {
    depth += match[0] === "/*" ? 1 : -1;
    if (depth === 0) return bracket.lastIndex;
  }
  return text.length;
}

export function tokens(text, { kinds, regexp }) {
  const pieces = [];
  let done = (regexp.lastIndex = 0);
  for (let match; (match = regexp.exec(text)); done = regexp.lastIndex) {
    if (match[0] === "/*") regexp.lastIndex = commentEnd(text, match.index);
    const kind = kinds.find((name) => match.groups[name] !== undefined);
    pieces.push(["", text.slice(done, match.index)]);
    pieces.push([kind, text.slice(match.index, regexp.lastIndex)]);
  }
  pieces.push(["", text.slice(done)]);
  return pieces;
}

// MAKE and TAG give the element for each piece.  WORD_OF, if given, lets names be marked.
export function painted(pieces, make, tag, wordOf) {
  return pieces.map(([kind, text]) => {
    const word = ["temp", "label", "register"].includes(kind) ? wordOf?.(text) : undefined;
    return kind === "" ? text : make(tag, { class: kind, "data-word": word }, [text]);
  });
}
