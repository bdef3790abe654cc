// listing.js - a pane of text, each line of which knows the source line that it came from.

const ROW_HEIGHT = 18;
const CHARACTER_WIDTH = 7.25;
const CHUNK_ROWS = 100;

// The name of each group is the class of what it matches.
function tokenPattern(groups) {
  const parts = Object.entries(groups).map(([name, pattern]) => `(?<${name}>${pattern.source})`);
  return new RegExp(parts.join("|"), "g");
}

const STRING = /"(?:[^"\\]|\\.)*"?/;

const DUMP_TOKENS = tokenPattern({
  string: STRING,
  comment: /(?:;|#)(?! in \{).*/,
  label: /(?:\.L[\w.]+|\bL\d+\b)/,
  temp: /\b[tv]\d+\b|\b[A-Za-z]\w*\.\d+\b/,
  register: /%\w+/,
  keyword: /\b[A-Z][A-Z_]+\b|^function\b/,
  number: /\$?-?\b\d+\b/,
});

// The dump of forms quotes pieces of source, in which a quote or a semicolon means nothing.
const FORM_TOKENS = tokenPattern({
  comment: /; (?:un[ENC]x\(|more arms |a place )[^;]*$/,
  keyword: /(?<=^\S+ +)[ENC]x\b|^function\b/,
  number: /^\d+:\d+/,
});

const KEYWORDS = "array break do else end for function if in let nil of then to type var while";

// A gap between two backslashes may hold line ends, and the control character \^\ escapes nothing.
function tigerTokens(moreKeywords) {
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

// TEXT as a list of [class, text]; the class of plain text is empty.
function tokens(text, pattern) {
  const pieces = [];
  let done = (pattern.lastIndex = 0);
  for (let match; (match = pattern.exec(text)); done = pattern.lastIndex) {
    if (match[0] === "/*") pattern.lastIndex = commentEnd(text, match.index);
    const kind = Object.keys(match.groups).find((name) => match.groups[name] !== undefined);
    pieces.push(["", text.slice(done, match.index)]);
    pieces.push([kind, text.slice(match.index, pattern.lastIndex)]);
  }
  pieces.push(["", text.slice(done)]);
  return pieces;
}

// MAKE and TAG give the element for each token.
function painted(pieces, make, tag) {
  return pieces.map(([kind, text]) => {
    const word = ["temp", "label", "register"].includes(kind) ? text : undefined;
    return kind === "" ? text : make(tag, { class: kind, "data-word": word }, [text]);
  });
}

// The lines of a recorded dump, and the source line of each.
function dumpLines(dump, pattern = DUMP_TOKENS) {
  const lines = dump.text.split("\n").slice(0, -1).map(readable);
  return { lines, origins: dump.origins, piecesOf: (index) => tokens(lines[index], pattern) };
}

function sourceLines({ lines, before, keywords }, language) {
  const pieces = [[]];
  const pattern = language === "tiger" ? tigerTokens(keywords) : DUMP_TOKENS;
  for (const [kind, text] of tokens(lines.join("\n"), pattern)) {
    text.split("\n").forEach((part, index) => {
      if (index > 0) pieces.push([]);
      pieces.at(-1).push([kind, readable(part)]);
    });
  }
  const origins = lines.map((_, index) => before + index + 1);
  return { lines, origins, piecesOf: (index) => pieces[index] };
}

// Long listings stay quick, because a chunk is plain text until it comes near the window.
function listingView({ lines, origins, piecesOf }, placeOf, decorate = () => {}) {
  const scroller = html("div", { class: "scroller", tabindex: 0 });
  const gutter = [...new Set(origins)].reduce((most, at) => Math.max(most, placeOf(at).length), 4);
  scroller.style.setProperty("--gutter", `${gutter + 2}ch`);

  function paint(chunk) {
    const first = Number(chunk.dataset.first);
    const rows = lines.slice(first, first + CHUNK_ROWS).map((_, offset) => {
      const text = html("span", {}, painted(piecesOf(first + offset), html, "span"));
      const line = origins[first + offset] || undefined;
      return html("div", { class: "row", "data-line": line, "data-place": line && placeOf(line) }, [
        text,
      ]);
    });
    rows.forEach(decorate);
    chunk.replaceChildren(...rows);
    showMarks(chunk);
  }

  const watcher = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        watcher.unobserve(target);
        paint(target);
      }
    },
    { root: scroller, rootMargin: "100% 0px" },
  );

  const widthOf = (line) => line.replace(/\t|[\u2e80-\uffff]/g, " ".repeat(8)).length;
  const width = lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
  for (let first = 0; first < lines.length; first += CHUNK_ROWS) {
    const part = lines.slice(first, first + CHUNK_ROWS);
    const chunk = html("div", { class: "chunk", "data-first": first }, [part.join("\n")]);
    chunk.style.height = `${part.length * ROW_HEIGHT}px`;
    chunk.style.width = `${width + gutter + 3}ch`;
    scroller.append(chunk);
    watcher.observe(chunk);
  }

  // Scrolls to what came from LINE, unless some of it is in sight.
  function reveal(line) {
    const next = origins.indexOf(line, Math.ceil(scroller.scrollTop / ROW_HEIGHT));
    if (next >= 0 && (next + 1) * ROW_HEIGHT <= scroller.scrollTop + scroller.clientHeight) return;
    const first = origins.indexOf(line);
    if (first < 0) return;
    const indent = lines[first].search(/\S/) * CHARACTER_WIDTH;
    scroller.scrollTop = first * ROW_HEIGHT - scroller.clientHeight / 4;
    scroller.scrollLeft = indent > scroller.clientWidth / 2 ? indent : 0;
  }

  return { elements: [scroller], reveal, columns: width };
}
