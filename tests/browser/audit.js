// What axe-core cannot judge: text on a gradient, sideways scrolling, controls out of reach, and the size of targets.
// Each check returns its faults in words.

const shown = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true })
  && element.getBoundingClientRect().width > 1 && !element.closest(".sl-spoken");
const named = (element) => `${element.localName}.${[...element.classList].join(".")} in .${element.parentElement.closest("[class]")?.classList[0]}`;
const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
const coloursIn = (text) => [...text.matchAll(/(rgba?\(|color\(srgb )([^)]+)\)/g)].map(([, space, parts]) => {
  const [red, green, blue, alpha = 1] = parts.split(/[ ,/]+/).map(Number);
  return [...[red, green, blue].map((part) => (space.startsWith("rgb") ? part / 255 : part)), alpha];
});
const over = (top, below, alpha = top[3]) => [...[0, 1, 2].map((i) => top[i] * alpha + below[i] * (1 - alpha)), 1];
const luminance = (colour) => [0.2126, 0.7152, 0.0722].reduce(
  (sum, weight, i) => sum + weight * (colour[i] <= 0.04045 ? colour[i] / 12.92 : ((colour[i] + 0.055) / 1.055) ** 2.4), 0);
const ratio = (...pair) => {
  const [dark, light] = pair.map(luminance).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
};

// Text must stand out from every colour of a gradient, wherever on it the text happens to lie.
function contrast() {
  const faults = [];
  for (const element of document.querySelectorAll("body *:not(svg *, style, script)")) {
    const hasWords = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && /[\p{L}\d]/u.test(node.data));
    if (!hasWords || !shown(element) || element.closest("[aria-disabled=true], :disabled")) continue;
    let grounds = [[1, 1, 1, 1]], opacity = 1;
    for (const style of lineage(element).reverse().map((each) => getComputedStyle(each))) {
      grounds = grounds.map((ground) => over(coloursIn(style.backgroundColor)[0], ground));
      // A gradient with a size of its own is an ornament at the edge, such as the shadow of a list that scrolls.
      const stops = style.backgroundSize.includes("px") ? [] : coloursIn(style.backgroundImage);
      if (stops.length) grounds = grounds.flatMap((ground) => stops.map((stop) => over(stop, ground)));
      opacity *= style.opacity;
    }
    const { color, fontSize, fontWeight } = getComputedStyle(element), [ink] = coloursIn(color);
    const least = Math.min(...grounds.map((ground) => ratio(over(ink, ground, ink[3] * opacity), ground)));
    const isLarge = parseFloat(fontSize) >= (fontWeight >= 700 ? 18.66 : 24);
    if (least < (isLarge ? 3 : 4.5)) faults.push(`contrast ${least.toFixed(2)}: ${named(element)}`);
  }
  return faults;
}

// A box or a file field is pressed through its label.
const controls = () => [...document.querySelectorAll("a[href], button, input:not([type=hidden]), select, textarea, summary")]
  .map((control) => (control.matches("[type=radio], [type=checkbox], [type=file]") && control.labels[0]) || control.closest("label") || control)
  .filter(shown);

function sideways() {
  const scrolls = (box) => box.scrollWidth > box.clientWidth + 1 && /auto|scroll/.test(getComputedStyle(box).overflowX);
  const faults = [...document.querySelectorAll("body *:not(svg *)")].filter(scrolls).map((box) => `${named(box)} scrolls sideways`);
  return document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways", ...faults] : faults;
}

function reach() {
  const faults = [];
  for (const control of controls()) {
    control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const { x, y, width, height } = control.getClientRects()[0];
    const found = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(found)) faults.push(`out of reach: ${named(control)}`);
  }
  scrollTo(0, 0);
  return faults;
}

// `crowded` selects what comes in rows too long for 44 px each. A link in a sentence is as high as its line.
function targets(crowded) {
  return controls().flatMap((control) => {
    const { width, height } = control.getBoundingClientRect();
    const isInSentence = getComputedStyle(control).display === "inline" && control.parentElement.textContent.trim() !== control.textContent.trim();
    const isSmall = Math.min(width, height) < (control.matches(crowded) ? 24 : 44) - 0.5;
    return isSmall && !isInSentence ? [`target ${Math.round(width)}x${Math.round(height)}: ${named(control)}`] : [];
  });
}

async function seriousFindings() {
  // Contrast is judged above, and much faster. A rule's impact is that of all that it finds.
  const idle = axe._audit.rules.filter(({ id, impact }) => id === "color-contrast" || ["minor", "moderate"].includes(impact));
  const rules = Object.fromEntries(idle.map(({ id }) => [id, { enabled: false }]));
  const { violations } = await axe.run(document, { rules, resultTypes: ["violations"] });
  return violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `axe ${id}: ${html.slice(0, 120)}`));
}

window.audit = { contrast, reach, sideways, targets, seriousFindings };
