/* ES5 */
// Tells a browser from before Safari 15.4, Firefox 115 or Chrome 109 so, and stops the page there.
// Each is known by something that came with that very version, since a browser's name for itself may be false.
(function () {
  var isFirefox = "MozAppearance" in document.documentElement.style;
  var isSafariNew = "structuredClone" in window;
  var isFirefoxNew = !isFirefox || "toSorted" in Array.prototype;
  var isChromeNew = "MathMLElement" in window;
  if (isSafariNew && isFirefoxNew && isChromeNew) return;
  document.getElementById("sl-splash").className = "sl-splash-still";
  document.getElementById("sl-splash-loading").setAttribute("hidden", "");
  document.getElementById("sl-splash-old").removeAttribute("hidden");
  if (window.stop) window.stop();
})();
