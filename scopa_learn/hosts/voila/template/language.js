/* ES5 */
// Puts the splash into the browser's language, before the kernel can be asked.
(function () {
  var spans = [].slice.call(document.querySelectorAll("[data-words]"));
  var wordsOf = function (span) { return JSON.parse(span.getAttribute("data-words")); };
  var language = (navigator.languages || [navigator.language])
    .map(function (tag) { return tag.toLowerCase().split("-")[0]; })
    .filter(function (code) { return code in wordsOf(spans[0]); })[0] || "en";
  document.documentElement.lang = language;
  spans.forEach(function (span) { span.textContent = wordsOf(span)[language]; });
})();
