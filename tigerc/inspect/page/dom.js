// dom.js - making elements.  Text from the program reaches the page only as text nodes, never as
// markup.

// The size of a character in style.css's --mono.
export const ROW_HEIGHT = 18;
export const CHARACTER_WIDTH = 7.25;

export const byId = (id) => document.getElementById(id);

// An attribute whose value is a function is an event listener.
export function fill(node, attributes, children = []) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== undefined) node.setAttribute(name, value);
  }
  for (const child of children) node.append(child);
  return node;
}

export function html(tag, attributes = {}, children = []) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, children = []) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(text, label, click) {
  return html("button", { type: "button", title: label, "aria-label": label, click }, [text]);
}

// Scrolls SCROLLER, and nothing around it, just enough to show ELEMENT: its start, if not all.
export function bringIntoSight(scroller, element, { across = true, down = true } = {}) {
  const [box, frame] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
  const shift = (start, size, room) => Math.min(start, Math.max(0, start + size - room));
  if (across) scroller.scrollLeft += shift(box.left - frame.left, box.width, scroller.clientWidth);
  if (down) scroller.scrollTop += shift(box.top - frame.top, box.height, scroller.clientHeight);
}
