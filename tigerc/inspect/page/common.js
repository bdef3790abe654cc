// common.js - making elements, reading the compiler's data, and the marks that all panes share.
// Text from the program reaches the page only as text nodes, never as markup.
"use strict";

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== undefined) node.setAttribute(name, value);
  }
  for (const child of children) node.append(child);
  return node;
}

// An attribute whose value is a function is an event listener.
function html(tag, attributes = {}, children = []) {
  return fill(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, children = []) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function button(text, label, click) {
  return html("button", { type: "button", title: label, "aria-label": label, click }, [text]);
}

// What the compiler recorded under NAME for one function, or for the whole program.
function record(name, id = "all") {
  const element = document.getElementById(`data-${name}-${id}`);
  return element && JSON.parse(element.textContent);
}

// Strings arrive with one character for each byte.  What is not UTF-8 is left as Latin-1, and
// control characters become their pictures.
function readable(bytes) {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  return bytes
    .replace(
      /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g,
      (run) => {
        const text = decoder.decode(Uint8Array.from(run, (byte) => byte.charCodeAt(0)));
        return text.includes("\ufffd") ? run : text;
      },
    )
    .replace(/[\x00-\x08\x0a-\x1f]/g, (byte) => String.fromCharCode(0x2400 + byte.charCodeAt(0)));
}

// The source line that is lit, and the temporary or label that is marked.
const marks = { line: 0, word: "" };

function showMarks(root = document) {
  for (const node of root.querySelectorAll(".lit, .marked")) node.classList.remove("lit", "marked");
  for (const node of root.querySelectorAll(`[data-line="${marks.line}"]`))
    node.classList.add("lit");
  for (const node of root.querySelectorAll(`[data-word="${CSS.escape(marks.word)}"]`)) {
    node.classList.add("marked");
  }
}
