// Keeps the address's #fragment and the kernel's page in step, with no page load between them.

// A reload starts a new kernel, so it is the tab that remembers whose it is.
function tabProfile(profile) {
  const key = `sl-profile ${location.pathname.replace(/index\.html$/, "")}`; // one host may have several sites
  try {
    if (profile) sessionStorage.setItem(key, profile);
    return Number(sessionStorage.getItem(key));
  } catch {
    return 0; // storage is blocked
  }
}

// Writing `lang` restyles everything below it, every stroke of every card, even if the value is the same.
function setLanguage(element, language) {
  if (language && element.lang !== language) element.lang = language;
}

// A step that is too tall gives up the headings over it to show more of its cards, but none of its words.
function makeRoom(scene) {
  const bar = scene?.querySelector(".sl-step > .sl-bar");
  if (!bar) return;
  const parts = [bar.previousElementSibling ?? [], ...scene.querySelectorAll(".sl-record")].flat();
  const hidden = Math.max(...parts.map((part) => part.getBoundingClientRect().bottom)) - bar.getBoundingClientRect().top;
  if (hidden > 0) scrollBy(0, Math.min(hidden + 6, scene.getBoundingClientRect().top - 2));
}

export function followRoutes(root, send, signal) {
  // In JupyterLab the address belongs to the lab.
  const ownsAddress = !document.querySelector(".jp-NotebookPanel");
  const address = () => (ownsAddress ? location.hash.slice(1, 20001) : "");
  let visits, scene, route, behind;

  root.addEventListener("click", (event) => {
    const link = event.target.closest('a[href^="#"]:not([data-copy])');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    const route = link.getAttribute("href").slice(1);
    if (ownsAddress && route !== address()) history.pushState(null, "", `#${route}`);
    send({ route });
  }, { signal });
  // On a phone, the strip of moves lies far below the table that a tap on it changes.
  root.addEventListener("click", ({ target, detail }) => {
    const isTap = detail > 0 && target.closest("[data-to-scene] [data-click]");
    if (ownsAddress && isTap && scene?.getBoundingClientRect().top < 0) scene.scrollIntoView();
  }, { signal });
  if (ownsAddress) addEventListener("hashchange", () => send({ route: address() }), { signal });
  const clock = { zone: -new Date().getTimezoneOffset(), zone_name: Intl.DateTimeFormat().resolvedOptions().timeZone };
  send({ profile: tabProfile(), languages: navigator.languages.join().slice(0, 200), ...clock, route: address() });

  return (frame) => {
    const arrived = visits !== undefined && frame.visits !== visits;
    const moved = visits !== undefined && frame.route !== route;
    const turned = moved && !arrived && frame.behind !== behind; // to another screen of the same page
    ({ visits, route, behind } = frame);
    tabProfile(frame.profile);
    setLanguage(root, frame.language);
    if (!ownsAddress) return;
    setLanguage(document.documentElement, frame.language);
    // A new scene, such as a lesson's next step, is read from the top.
    const shown = root.querySelector("[data-scene]");
    if (arrived || shown !== scene) {
      root.scrollIntoView();
      makeRoom(shown);
    }
    scene = shown;
    if (turned && behind) history.replaceState(null, "", `#${behind}`);
    if (turned) history.pushState(null, "", `#${route}`);
    if ((arrived || moved) && frame.route !== address()) history.replaceState(null, "", `#${frame.route}`);
    if (document.title !== frame.title) document.title = frame.title;
  };
}
