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

  // The server has put each of the form's phrases there in every language.
  const phrases = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("body [lang]")]);
  const wishes = [load("language", "/"), ...navigator.languages.map((tag) => tag.split("-")[0].toLowerCase())];
  page.lang = wishes.find((code) => phrases.some(({ lang }) => lang === code)) ?? "en";
  for (const phrase of phrases) if (phrase.lang !== page.lang) phrase.remove();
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
