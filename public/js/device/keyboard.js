// An on-screen keyboard covers the page without making it smaller. Only the visual viewport tells what is left.

const LEAST_KEYBOARD_PX = 120; // a browser's own bars come and go by less

/** While a keyboard is up, the page has the class `typing`, and `--seen-top` and `--seen-height` bound what shows. */
export function followKeyboard() {
  const seen = /** @type {VisualViewport} */ (visualViewport);
  const { classList, style } = document.documentElement;

  function follow() {
    const wasTyping = classList.contains("typing");
    // A pinch shrinks the visual viewport too, but by its scale.
    const covered = document.documentElement.clientHeight - seen.height * seen.scale;
    const typing = classList.toggle("typing", covered > LEAST_KEYBOARD_PX);
    style.setProperty("--seen-top", `${seen.offsetTop}px`);
    style.setProperty("--seen-height", `${seen.height}px`);
    if (typing && !wasTyping) document.activeElement?.scrollIntoView({ block: "nearest" });
    if (wasTyping && !typing) scrollTo(0, 0); // iOS may leave the page pushed up, where no finger can scroll it back
  }

  for (const name of ["resize", "scroll"]) seen.addEventListener(name, follow);
}
