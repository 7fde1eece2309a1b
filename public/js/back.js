// The browser's Back closes whatever is open over the page, and leaves the page only when nothing is.

/** @type {Map<HTMLElement, () => void>} */
const closers = new Map();
/** Where the history stands: on the page's own entry, on one added for Back to take, or on the way between. */
let entry = /** @type {"own" | "added" | "leaving"} */ ("own");

function matchHistory() {
  const open = [...closers.keys()].some(({ hidden }) => !hidden);
  if (open && entry === "own") {
    entry = "added";
    history.pushState(null, "");
  } else if (!open && entry === "added") {
    entry = "leaving";
    history.back();
  }
}

function onTraversal() {
  const pressed = entry !== "leaving";
  entry = "own";
  if (pressed) closeAll();
  else matchHistory(); // something else may have opened meanwhile
}

export function closeAll() {
  for (const [element, close] of closers) if (!element.hidden) close();
}

/**
 * Call once. From then on, Back calls `close` whenever `element` is not `hidden`.
 * @param {HTMLElement} element @param {() => void} close
 */
export function closeOnBack(element, close) {
  closers.set(element, close);
  new MutationObserver(matchHistory).observe(element, { attributeFilter: ["hidden"] });
  addEventListener("popstate", onTraversal);
}
