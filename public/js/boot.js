// A classic script in old syntax, so that a browser which cannot run the game still says so. It stands before the
// page's stylesheets, because it also fetches again any stylesheet or picture that fails: a browser never does.
(function () {
  var PATIENCE_MS = 20000;
  var FIRST_RETRY_MS = 500;
  var LONGEST_RETRY_MS = 5000;

  function giveUp() {
    var page = document.documentElement;
    if (!page.hasAttribute("data-started")) page.setAttribute("data-stuck", "");
  }

  /** A stylesheet is put back in its own place, since their order decides which rule wins. @param {any} element */
  function fetchAgain(element) {
    if (!element.isConnected) return;
    if (element.tagName === "LINK") element.parentNode.insertBefore(element, element.nextSibling);
    else if (!element.naturalWidth) element.setAttribute("src", element.getAttribute("src"));
  }

  /** @param {any} event */
  function onError(event) {
    var element = event.target;
    if (element.rel !== "stylesheet" && element.tagName !== "IMG") return giveUp();
    element.retryMs = Math.min(LONGEST_RETRY_MS, element.retryMs * 2 || FIRST_RETRY_MS);
    setTimeout(fetchAgain, element.retryMs, element);
  }

  if (!("noModule" in document.createElement("script"))) giveUp();
  window.addEventListener("error", onError, true);
  setTimeout(giveUp, PATIENCE_MS);
})();
