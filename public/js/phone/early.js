// A classic script that lets a new guest use the form while the game is still on its way. entry.js takes over from it.
(() => {
  const TYPED = "hellowin:typed";
  const page = document.documentElement;

  /** Reads what storage.js has saved. @param {string} key */
  function load(key, folder = new URL("./", location.href).pathname.toLowerCase()) {
    try {
      return JSON.parse(localStorage.getItem(`hellowin:${folder === "/" ? "" : folder}${key}`) ?? "null");
    } catch {
      return null;
    }
  }

  const wishes = [load("language", "/"), ...navigator.languages];
  page.lang = wishes.map((tag) => /^(en|ru)\b/i.exec(tag)?.[0].toLowerCase()).find(Boolean) ?? "en";
  page.toggleAttribute("data-newcomer", !load("name"));

  addEventListener("submit", (event) => {
    const form = /** @type {Element} */ (event.target);
    if (form.id !== "entry" || event.defaultPrevented) return;
    event.preventDefault();
    form.setAttribute("data-pressed", "");
  });

  /** @param {(box: HTMLInputElement) => void} use */
  function withNameBox(use) {
    try {
      use(/** @type {HTMLInputElement} */ (document.getElementById("name")));
    } catch {
      // Some in-app browsers throw on any use of storage.
    }
  }

  // If the game never arrives, the guest will load the page again.
  addEventListener("pagehide", () => withNameBox(({ value }) => sessionStorage.setItem(TYPED, value)));
  addEventListener("DOMContentLoaded", () => withNameBox((box) => (box.value ||= sessionStorage.getItem(TYPED) ?? "")));
})();
