// Runs in the page. Returns a sentence for each thing that is off the screen, cut, spilt or covered.
([boxes, within]) => {
  const SLACK = 1.5;
  const root = document.querySelector(within);
  const shown = (element) => element.checkVisibility({ checkOpacity: true }) && !element.closest(".visually-hidden");
  const all = (selector) => (selector ? [...root.querySelectorAll(selector)].filter(shown) : []);
  const wordsOf = (element) => element.textContent.trim().replace(/\s+/g, " ");
  const label = (element) =>
    `${element.id ? `#${element.id}` : element.className || element.tagName} "${wordsOf(element).slice(0, 20)}"`;
  const faults = [];

  /** Whether a box passes an edge of the screen or of a clipping ancestor, where no scrolling brings it into view. */
  function isCut(box, element) {
    let { left, right, top, bottom } = box;
    let lifted = false; // what is placed absolutely is cut by nothing between itself and what it is placed in
    for (let parent = element; parent; parent = parent.parentElement) {
      const style = getComputedStyle(parent);
      if (lifted && style.position === "static") continue;
      lifted = style.position === "absolute";
      const isPage = parent === document.body || parent === document.documentElement;
      if (style.overflowY !== "visible" && !isPage) {
        const edge = parent.getBoundingClientRect();
        if (left < edge.left - SLACK || right > edge.right + SLACK) return true;
        if (top + parent.scrollTop < edge.top - SLACK - (parent === element ? 4 : 0)) return true;
        if (style.overflowY !== "hidden") ({ top, bottom } = edge);
        else if (bottom > edge.bottom + SLACK + 4) return true;
      }
    }
    const scrolls = [document.documentElement, document.body].every((it) => getComputedStyle(it).overflowY !== "hidden");
    return left < -SLACK || right > innerWidth + SLACK || (!scrolls && (top < -SLACK || bottom > innerHeight + SLACK));
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const element = text.parentElement;
    if (!text.data.trim() || !shown(element) || element.closest("option")) continue;
    if (getComputedStyle(element).fontSize === "0px") continue; // hidden words, to which WebKit gives no place
    const range = new Range();
    range.selectNodeContents(text);
    const box = range.getBoundingClientRect();
    const holder = element.closest(`button${boxes && `, ${boxes}`}`)?.getBoundingClientRect();
    if (isCut(box, element)) faults.push(`${label(element)} is cut off`);
    else if (holder && (box.left < holder.left - SLACK || box.right > holder.right + SLACK))
      faults.push(`${label(element)} spills out of its box`);
  }

  const placed = all(boxes).map((element) => [element, element.getBoundingClientRect()]);
  placed.forEach(([element, box], n) => {
    if (isCut(box, element.parentElement)) faults.push(`${label(element)} runs off the screen`);
    for (const [other, its] of placed.slice(n + 1)) {
      const across = Math.min(box.right, its.right) - Math.max(box.left, its.left);
      const down = Math.min(box.bottom, its.bottom) - Math.max(box.top, its.top);
      if (Math.min(across, down) > SLACK && !element.contains(other))
        faults.push(`${label(element)} overlaps ${label(other)}`);
    }
  });

  for (const control of all("button, input, select, textarea, summary, a[href]")) {
    if (isCut(control.getBoundingClientRect(), control.parentElement)) {
      faults.push(`${label(control)} runs off the screen`);
      continue;
    }
    const hit = () => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2);
    };
    if (!control.contains(hit())) control.scrollIntoView({ block: "center", behavior: "instant" });
    const cover = hit();
    if (!control.contains(cover) && !cover?.closest("label")?.contains(control))
      faults.push(`${label(control)} is covered by ${cover ? label(cover) : "nothing on the screen"}`);
  }
  return [...new Set(faults)];
};
