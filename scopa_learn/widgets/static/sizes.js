// Tells the style sheets how much room there is. Safari 15 has no container queries, and media queries know
// only the window, of which a notebook's cell or a narrow pane may be a small part.
//
// Each box below is given --cqw, a hundredth of its inner width, which everything in it inherits. With
// `hasHeight` it is given --cqh as well, and with `classes` those that are true of its size.

const WIDTHS = [355, 420, 540, 620, 740, 860, 900, 910, 960, 980, 1060, 1120, 1175];
const BOXES = [
  { selector: ".sl-screen", classes: (width) => WIDTHS.map((most) => [`sl-upto-${most}`, width <= most]) },
  { selector: ".sl-felt", hasHeight: true, classes: (_, height) => [["sl-short", height <= 389], ["sl-very-short", height <= 321]] },
  { selector: ".sl-centre", hasHeight: true, classes: (_, height) => [["sl-tall", height >= 230]] },
  { selector: ".sl-record, .sl-laid, .sl-invitation > div" },
];
const ANY_BOX = BOXES.map(({ selector }) => selector).join();
const SCROLL_BAR = 20;
const MOST_PASSES = 4;

const sizes = new WeakMap();
const kindOf = (box) => BOXES.find(({ selector }) => box.matches(selector));

// A box that is not laid out has no size.
function innerSize(box) {
  if (!box.getClientRects().length) return null;
  const style = getComputedStyle(box);
  const within = (whole, ...sides) => sides.reduce(
    (rest, side) => rest - parseFloat(style[`padding${side}`]) - parseFloat(style[`border${side}Width`]), parseFloat(whole));
  return { width: within(style.width, "Left", "Right"), height: kindOf(box).hasHeight ? within(style.height, "Top", "Bottom") : 0 };
}

function mark(box) {
  const { width, height } = sizes.get(box), { hasHeight, classes } = kindOf(box);
  box.style.setProperty("--cqw", `${width / 100}px`);
  if (hasHeight) box.style.setProperty("--cqh", `${height / 100}px`);
  for (const [name, isTrue] of classes?.(width, height) ?? []) box.classList.toggle(name, isTrue);
}

// True if the box's size is news.
function measure(box) {
  const size = innerSize(box), known = sizes.get(box);
  if (!size || (size.width === known?.width && size.height === known.height)) return false;
  sizes.set(box, size);
  mark(box);
  return true;
}

// Call the result straight after each redraw, before anything reads the layout.
export function followSizes(screen, signal) {
  const inner = () => [...screen.querySelectorAll(ANY_BOX)];
  let windowWidth;

  // The narrower layout may be the shorter, and need no scroll bar. Widening again would bring the bar back, for ever.
  const hasLostScrollBar = () => {
    const gain = innerSize(screen)?.width - sizes.get(screen)?.width;
    return gain > 0 && gain <= SCROLL_BAR && innerWidth === windowWidth;
  };

  // What is in one box may take room from another, so they are measured until all are at rest.
  const settle = () => {
    let passes = 0;
    while (passes < MOST_PASSES && [...(hasLostScrollBar() ? [] : [screen]), ...inner()].filter(measure).length) passes++;
    windowWidth = innerWidth;
    return passes > 0;
  };

  const watch = () => {
    observer.disconnect();
    if (!signal.aborted) for (const box of [screen, ...inner()]) observer.observe(box);
  };
  const observer = new ResizeObserver(() => {
    if (!settle()) return;
    // The browser reports an error if a watched box changes size in here.
    observer.disconnect();
    requestAnimationFrame(watch);
  });
  signal.addEventListener("abort", watch);
  // No observer is told of the paper's width.
  const printing = matchMedia("print");
  printing.addEventListener("change", settle, { signal });

  return () => {
    // The redraw has wiped the marks. Put back unchanged, they cost no layout.
    inner().filter((box) => sizes.has(box)).forEach(mark);
    settle();
    watch();
  };
}
