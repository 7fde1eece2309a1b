// Lists for the back row. Their type never shrinks, so a box shows the rows that fit, and the rest take turns.

const PAGE_MS = 6000;

/**
 * The box's height comes from the stylesheet. Each of its children has rows, and is shown alone.
 * @param {HTMLElement} box
 * @returns {{update: (state: unknown, now: number) => void}} turns the page when that is due
 */
export function createBoard(box) {
  let [first, next, turnAt] = [0, 0, 0];

  function fit() {
    const rows = [...box.querySelectorAll(":scope > :not([hidden]) li")];
    if (first >= rows.length) first = 0;
    const section = [...box.children].find((child) => child.contains(rows[first]));
    const page = rows.slice(first).filter((row) => section?.contains(row));
    for (const part of [...box.children, ...rows]) part.classList.toggle("off-page", part !== section && !page.includes(part));
    while (page.length > 1 && box.scrollHeight > box.clientHeight) page.pop()?.classList.add("off-page");
    next = first + page.length;
  }

  new MutationObserver(fit).observe(box, { childList: true, subtree: true });
  new ResizeObserver(fit).observe(box);
  return {
    update(_state, now) {
      if (now < turnAt) return;
      [first, turnAt] = [next, now + PAGE_MS];
      fit();
    },
  };
}
