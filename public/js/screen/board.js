// Lists for the back row. Their type never shrinks, so a box shows the rows that fit, and the rest take turns.

/**
 * The box's height comes from the stylesheet. Each of its children is a list, and is shown alone.
 * @param {HTMLElement} box
 * @param {{pageMs?: number, only?: string}} [options] `only` selects the rows that take turns, and all else then stays
 */
export function createBoard(box, { pageMs = 6000, only } = {}) {
  let [first, next, turnAt] = [0, 0, 0];
  /** @type {Element[]} */
  let parts = [];

  function fit() {
    const rows = [...box.querySelectorAll(only ?? ":scope > :not([hidden]) li")];
    if (first >= rows.length) first = 0;
    const sections = only ? [] : [...box.children];
    const section = sections.find((child) => child.contains(rows[first])) ?? box;
    const page = rows.slice(first).filter((row) => section.contains(row));
    parts = [...sections, ...rows];
    for (const part of parts) part.classList.toggle("off-page", part !== section && !page.includes(part));
    while (page.length > 1 && box.scrollHeight > box.clientHeight) page.pop()?.classList.add("off-page");
    next = first + page.length;
  }

  new MutationObserver(fit).observe(box, { childList: true, subtree: true });
  new ResizeObserver(fit).observe(box);
  return {
    /** Shows every row. The next update begins with the first page. */
    reset() {
      [first, next, turnAt] = [0, 0, 0];
      for (const part of parts) part.classList.remove("off-page");
    },
    /** Turns the page when that is due. @param {unknown} _state @param {number} now */
    update(_state, now) {
      if (now < turnAt) return;
      [first, turnAt] = [next, now + pageMs];
      fit();
    },
  };
}
