// pane.js - the frame around the view of a stage.  A view has its ELEMENTS, and may have:
//
//   columns         how many characters wide it would be
//   start()         called once it has its size
//   reveal(line)    scrolls to what came from a source line, and says whether there is any
//   mark()          called when marks.word has changed
//   setStep(step)   goes to a step of the allocator

import { bringIntoSight, button, html } from "./dom.js";
import { showMarks } from "./marks.js";

const LINES_TRIED = 20;

// say(text, subject) fills the space between the name and the buttons.
export function makeTitle(pane, name, close) {
  const [subject, words] = [html("code"), html("span")];
  const widen = button("\u2194", `Widen or narrow ${name}`, () => {
    widen.setAttribute("aria-pressed", pane.classList.toggle("wide"));
    bringIntoSight(pane.parentNode, pane);
  });
  const element = html("div", { class: "title" }, [html("h2", {}, [name]), subject, words, widen]);
  if (close) element.append(button("\u00d7", `Close ${name}`, close));
  function say(text, about = "") {
    words.textContent = words.title = text;
    subject.textContent = about;
  }
  return { element, say };
}

export function makePane(name, close) {
  const element = html("section", { class: "pane", "data-stage": name });
  const title = makeTitle(element, name, close);
  const version = html("mark");
  let program, shown;
  let lasting; // The view that is put aside during a glance at another.
  element.append(title.element);
  title.element.firstChild.after(version);

  // LABEL, unless it is empty, tells the version INDEX from the others.
  function setVersion(index, label) {
    version.textContent = version.title = label;
    element.dataset.version = label && index;
    element.setAttribute("aria-label", `${name} ${label}`.trim());
  }

  const scroller = () => element.querySelector(".scroller");

  // The focus goes to the new view's twin of the control that had it.
  function swapIn(entry) {
    const active = document.activeElement;
    const focused = element.contains(active) && !title.element.contains(active);
    if (shown) shown.scroll = scroller() && [scroller().scrollLeft, scroller().scrollTop];
    shown?.view.elements.forEach((child) => child.remove());
    element.append(...entry.view.elements);
    shown = entry;
    if (!focused) return;
    const label = CSS.escape(active.getAttribute("aria-label"));
    const twin = element.querySelector(`[aria-label="${label}"]`) ?? scroller();
    (twin ?? element.querySelector("button")).focus({ preventScroll: true });
  }

  // Shows the view that KEY stands for, which MAKE makes if need be.  Says whether it is another.
  // Of a new program, a view starts where the one with the same key was scrolled to.
  function show(next, key, make, isGlance) {
    const old = shown;
    if (next !== program) lasting = undefined;
    const known = next === program && [shown, lasting].find((each) => each?.key === key);
    const entry = known || { key, view: make() };
    program = next;
    if (!isGlance) lasting = entry;
    if (entry === old) return false;
    swapIn(entry);
    if (old?.key === key) entry.scroll = old.scroll;
    element.style.flexGrow ||= Math.min(entry.view.columns ?? 70, 90);
    return true;
  }

  // Panes share the width, so this comes once all are filled.  A new view starts at LINE, or else
  // at the first line of F that it has: a caller has nothing from the heading of what it inlined.
  function settle(line, f) {
    if (shown.scroll) {
      scroller()?.scrollTo(...shown.scroll);
    } else {
      shown.view.start?.();
      const count = Math.min(f.last - f.first + 1, LINES_TRIED);
      const lines = [line, ...Array.from({ length: count }, (_, index) => f.first + index)];
      lines.some((each) => each > 0 && shown.view.reveal?.(each));
    }
    showMarks(element);
  }

  return { element, say: title.say, setVersion, show, settle, view: () => shown.view };
}
