// Puts the deck and the style sheets into the page, once, whichever kernel sent them. They outlast every widget.

function addSprite(sprite) {
  if (document.getElementById("sl-sprite")) return;
  const holder = Object.assign(document.createElement("div"), { id: "sl-sprite", innerHTML: sprite });
  holder.style.cssText = "position:absolute;width:0;height:0;overflow:hidden";
  holder.setAttribute("aria-hidden", "true");
  document.body.append(holder);
}

// A new sheet goes before `next`, the one that may override it.
function addSheet(folder, css, next) {
  const id = `sl-styles-${folder}`;
  const sheet = document.getElementById(id) ?? document.head.insertBefore(Object.assign(document.createElement("style"), { id }), next);
  if (sheet.textContent !== css) sheet.textContent = css;
  return sheet;
}

export function install(assets) {
  addSprite(assets[0].get("sprite"));
  assets.reduceRight((next, each) => addSheet(each.get("folder"), each.get("css"), next), null);
}
