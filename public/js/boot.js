// A classic script in old syntax, so that a browser which cannot run the game still says so.
(function () {
  var PATIENCE_MS = 20000;
  function giveUp() {
    var page = document.documentElement;
    if (!page.hasAttribute("data-started")) page.setAttribute("data-stuck", "");
  }
  if (!("noModule" in document.createElement("script"))) giveUp();
  window.addEventListener("error", giveUp, true);
  setTimeout(giveUp, PATIENCE_MS);
})();
