// Lifts the splash, watches the connection to the kernel, and frees the kernel on leaving.
(() => {
  const RETRY_MS = 1000;
  const byId = (id) => document.getElementById(id);
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const { baseUrl, kernelId } = JSON.parse(byId("jupyter-config-data").textContent);
  const splash = byId("sl-splash");
  const banner = byId("sl-banner");
  const kernel = () => window.jupyterapp?.widgetManager?.kernel;
  const isConnected = () => kernel()?.connectionStatus === "connected" && kernel().status !== "dead";
  const bannerText = (name) => JSON.parse(banner.dataset[name])[document.documentElement.lang];
  let leaving = false;

  // anywidget gives a widget two seconds to load and then gives up, which a busy device can overrun.
  const timeout = AbortSignal.timeout?.bind(AbortSignal);
  if (timeout) AbortSignal.timeout = (ms) => timeout(ms === 2000 ? 60000 : ms);
  window.voila_heartbeat = () => {}; // the server extension calls it while a slow kernel starts

  function showFailure() {
    splash.classList.add("sl-splash-still");
    byId("sl-splash-loading").hidden = true;
    byId("sl-splash-failed").hidden = false;
    splash.querySelector("button").onclick = () => location.reload();
  }

  function showBanner(text) {
    if (banner.textContent === text) return; // or it is read aloud again
    banner.hidden = !text;
    banner.textContent = text;
    byId("sl-page").inert = Boolean(text); // a click made now would be played much later
  }

  // "alive", "gone" (the server answers, without our kernel) or "unreachable".
  async function askServer() {
    try {
      const options = { cache: "no-store", redirect: "manual", signal: AbortSignal.timeout?.(5000) };
      const { ok, status, type } = await fetch(`${baseUrl}api/kernels/${kernelId}`, options);
      // A hub redirects whatever is asked of a server that it has stopped.
      return ok ? "alive" : status === 404 || type === "opaqueredirect" ? "gone" : "unreachable";
    } catch {
      return "unreachable";
    }
  }

  // A kernel that dies as soon as the app is drawn must not make the page reload for ever.
  function mayReload() {
    const recent = (history.state?.slReloads ?? []).filter((time) => Date.now() - time < 30000);
    history.replaceState({ ...history.state, slReloads: [...recent, Date.now()] }, "");
    return recent.length < 3;
  }

  async function watch() {
    let reconnectAt = 0;
    for (; !leaving; await sleep(isConnected() ? RETRY_MS / 4 : RETRY_MS)) {
      if (isConnected()) {
        showBanner("");
        continue;
      }
      if (!splash.isConnected) showBanner(banner.textContent || bannerText("lost"));
      const answer = await askServer();
      if (leaving) return;
      if (answer === "unreachable") {
        showBanner(bannerText("stopped"));
      } else if (answer === "gone") {
        // Every move is saved, so a new kernel carries on from the same place.
        if (mayReload()) return location.reload();
        showBanner("");
        document.body.append(splash);
        return showFailure();
      } else if (!splash.isConnected && !isConnected() && Date.now() > reconnectAt) {
        // Jupyter's own retries slow down, then stop.
        reconnectAt = Date.now() + 5 * RETRY_MS;
        kernel().reconnect().catch(() => {});
      }
    }
  }

  addEventListener("DOMContentLoaded", () => {
    const page = byId("sl-page");
    if (!page?.firstElementChild) return showFailure();
    new MutationObserver((changes, observer) => {
      if (page.querySelector(".sl-app")) {
        observer.disconnect();
        splash.remove();
      } else if (page.textContent.includes("Error displaying widget")) {
        // ipywidgets gives a busy kernel four seconds, and its second way of asking can lose the app.
        observer.disconnect();
        if (mayReload()) location.reload();
        else showFailure();
      }
    }).observe(page, { childList: true, subtree: true, attributeFilter: ["class"] });
    setTimeout(() => splash.isConnected && showFailure(), 60000);
    setTimeout(watch, RETRY_MS);
  });

  // Voilà ends the kernel on this event, which a download also fires, and a phone never does.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
  addEventListener("pagehide", () => {
    leaving = true;
    const form = new FormData();
    form.append("_xsrf", document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? ""); // for the server extension
    navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());
})();
