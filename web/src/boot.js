// Written into the page, in the oldest syntax. It loads the script and the styles that this browser
// can read, or says that there are none. It also speaks up if the page is left blank.
(function () {
  function element(id) {
    return document.getElementById(id);
  }
  function supports(condition) {
    return !!window.CSS && !!CSS.supports && CSS.supports(condition);
  }

  var apple = /^Apple/.test(navigator.vendor);
  // Chromium 69 brought the first, and Safari 15 the second.
  if (![].flat || (apple && !supports("(aspect-ratio: 1)"))) {
    element("too-old").removeAttribute("hidden");
    return;
  }

  function watch() {
    element("broken").hidden = !!element("app").firstChild;
    element("reload").focus();
  }
  function failed() {
    setTimeout(watch, 500);
    new MutationObserver(watch).observe(element("app"), { childList: true });
  }
  addEventListener("error", failed);
  addEventListener("unhandledrejection", failed);
  element("reload").onclick = function () {
    location.reload();
  };

  var current = supports("selector(:has(a))") && supports("(height: 1dvh)");
  var script = document.createElement("script");
  if (!current) element("styles").href = element("styles").getAttribute("data-old");
  script.type = "module";
  script.src = element("script").getAttribute(current ? "src" : "data-old");
  script.onerror = failed;
  document.head.appendChild(script);
})();
