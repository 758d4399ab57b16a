/* ES5 */
// Paints the first screen, and either starts page.js or says why it cannot. It is part of index.html, so it
// runs in a browser that is too old for the rest, and when no other file can be had.
var opening = (function () {
  var html = document.documentElement;
  var version = html.getAttribute("data-version");
  var site = location.href.replace(/[?#].*/, "").replace(/[^/]*$/, "");
  var byId = function (id) { return document.getElementById(id); };

  // The language of the last visit. Whoever has one may have progress too, which a newcomer's home would deny.
  function remembered(language) {
    try {
      if (language) localStorage.setItem("sl-language " + site, language);
      return localStorage.getItem("sl-language " + site);
    } catch (blocked) {
      return null;
    }
  }

  /** The HTML to show until the app runs: a newcomer's home page where that is the truth, or only the header. */
  function paint() {
    var name = location.hash.length > 1 || remembered() ? "header" : "home";
    html.setAttribute("data-paint", name);
    return byId(["sl", name, html.lang].join("-")).innerHTML;
  }

  function show(reason) {
    html.setAttribute("data-state", "failed");
    byId("sl-site").setAttribute("inert", "");
    var notice = document.querySelector('[data-reason="' + reason + '"]'), retry = notice.querySelector("button");
    notice.removeAttribute("hidden");
    if (!retry) return;
    retry.onclick = function () { location.reload(); };
    retry.focus();
  }

  // An index.html from a cache may name a version that the host no longer has.
  function replaceIfStale() {
    if (history.state && history.state.slStale === version) return Promise.reject();
    return fetch(site, { cache: "reload" }).then(function (response) { return response.text(); }).then(function (text) {
      if (/data-version="(\w+)"/.exec(text)[1] === version) throw new Error("This is the latest version");
      history.replaceState({ slStale: version }, "");
      return window.caches && caches.delete("scopa-learn " + site + " page");
    }).then(function () { location.reload(); });
  }

  var hasFailed = false;
  function fail(reason) {
    if (hasFailed) return;
    hasFailed = true;
    if (reason !== "download" || html.getAttribute("data-state") === "running") return show(reason);
    replaceIfStale().catch(function () { show(reason); });
  }

  // Each browser is known by what it can do, since its name for itself may be false.
  function isRecent() {
    var isFirefox = "MozAppearance" in html.style;
    // A function that takes an externref and has a `try`, as Pyodide's do, and a SIMD value, as the coach's do.
    var sample = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 3, 2, 1, 0, 10, 13, 1, 11, 0, 6, 64, 65, 0, 253, 15, 26, 25, 11, 11];
    return "DecompressionStream" in window && "MathMLElement" in window && (!isFirefox || "toSorted" in Array.prototype)
      && "Worker" in window && "WebAssembly" in window && WebAssembly.validate(new Uint8Array(sample));
  }

  function start() {
    var screen = byId("sl-site");
    html.setAttribute("data-state", "loading");
    screen.innerHTML = paint();
    // As sizes.js will, once it is here.
    screen.getAttribute("data-widths").split(" ").forEach(function (most) {
      screen.classList.toggle("sl-upto-" + most, screen.offsetWidth <= most);
    });
    var script = document.createElement("script");
    script.type = "module";
    script.src = version + "/page.js";
    script.onerror = function () { fail("download"); };
    document.head.appendChild(script);
  }

  html.lang = [remembered() || ""].concat(navigator.languages || navigator.language)
    .map(function (tag) { return tag.toLowerCase().split("-")[0]; })
    .filter(function (code) { return byId("sl-home-" + code); })[0] || "en";
  if (location.protocol === "file:") fail("file");
  else if (!isRecent()) fail("old");
  else if (!getComputedStyle(byId("sl-site")).getPropertyValue("--night")) fail("download"); // no style sheet
  else start();
  return { site: site, version: version, paint: paint, remembered: remembered, fail: fail };
})();
