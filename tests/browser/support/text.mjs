// Finds text that a reader could not read whole, from where the browser has put each word.

/** Runs in the page. */
function findFaults() {
  const faults = new Set();
  const ancestors = (element) => (element ? [element, ...ancestors(element.matches("dialog") ? null : element.parentElement)] : []);
  const edges = (element) => element.getBoundingClientRect();
  const isForReaders = (element) => getComputedStyle(element).clipPath !== "none" || element.matches("#controls, select, textarea, svg");

  /** The lines of each word, and of each stretch of a script without spaces. */
  function* words(node) {
    for (const { 0: word, index } of node.data.matchAll(/[\p{Script=Latin}\p{Script=Cyrillic}\d]+|[^\s\p{Script=Latin}\p{Script=Cyrillic}\d]+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      yield { word, lines: [...range.getClientRects()].filter(({ width, height }) => width > 1 && height > 1) };
    }
  }

  /** Whether it sticks out of a box that cuts it, or of its button. What can be scrolled to is not cut. */
  function isCut(line, element) {
    const slack = { x: 1.5, y: 0.25 * Math.min(line.width, line.height) + 1.5 };
    const isOutside = (box, axis) =>
      axis === "x" ? line.left < box.left - slack.x || line.right > box.right + slack.x : line.top < box.top - slack.y || line.bottom > box.bottom + slack.y;
    return ["x", "y"].some((axis) => {
      for (const holder of ancestors(element)) {
        const overflow = getComputedStyle(holder).getPropertyValue(`overflow-${axis}`);
        // A hint's row of moves leaves out, whole, those that do not fit.
        if (/auto|scroll/.test(overflow) || holder.id === "ranks") return false;
        if ((overflow !== "visible" || holder.matches("button, .button, th, td, .card")) && isOutside(edges(holder), axis)) return true;
      }
      return axis === "x" && isOutside(edges(document.documentElement), axis);
    });
  }

  /** The elements at a point, from the top down to the first that hides the rest. */
  function inSightAt(x, y) {
    const stack = document.elementsFromPoint(x, y);
    return stack.slice(0, stack.findIndex((element) => getComputedStyle(element).backgroundColor.startsWith("rgb(")) + 1 || undefined);
  }

  const texts = document.createTreeWalker(document.querySelector("dialog[open]") ?? document.body, NodeFilter.SHOW_TEXT);
  const placed = [];
  while (texts.nextNode()) {
    const [node, element] = [texts.currentNode, texts.currentNode.parentElement];
    const name = node.data.trim().slice(0, 40);
    const isFolded = element.closest("details:not([open])") && !element.closest("summary");
    if (isFolded || !element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) || ancestors(element).some(isForReaders)) continue;
    for (const { word, lines } of words(node)) {
      const isSplit = lines.some((line) => Math.abs(line.top - lines[0].top) > 4 || Math.abs(line.left - lines[0].left) > lines[0].width + 4);
      if (isSplit && /^[\p{Script=Latin}\p{Script=Cyrillic}\d]/u.test(word) && !element.closest("code")) faults.add(`“${word}” is broken`);
      for (const line of lines) {
        if (isCut(line, element)) faults.add(`“${name}” is cut off`);
        placed.push({ node, element, name, line });
      }
    }
  }
  for (const [place, one] of placed.entries()) {
    for (const other of placed.slice(0, place).filter(({ node }) => node !== one.node)) {
      const [left, top] = ["left", "top"].map((side) => Math.max(one.line[side], other.line[side]));
      const [right, bottom] = ["right", "bottom"].map((side) => Math.min(one.line[side], other.line[side]));
      // A line's box is taller than its letters.
      if (right - left < 2 || bottom - top < 0.45 * Math.min(one.line.height, other.line.height)) continue;
      const seen = inSightAt((left + right) / 2, (top + bottom) / 2);
      if (seen.includes(one.element) && seen.includes(other.element)) faults.add(`“${one.name}” overlaps “${other.name}”`);
    }
  }
  return [...faults];
}

/** The texts that are cut off, that overlap, or that have a word broken across lines. */
export const textFaults = (page) => page.evaluate(findFaults);
