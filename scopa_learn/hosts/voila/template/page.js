// Lifts the splash, watches the connection to the kernel, and frees the kernel on leaving.
(() => {
  const RETRY_MS = 1000;
  const STEP_MS = 250;
  // Together well within the 20 seconds after which the computer plays the cards of a pupil who is not heard from.
  const PROBE_EVERY_MS = 3000;
  const PROBE_PATIENCE_MS = 4000;
  const FROZEN_TRIES = 40; // at each of which the server answered and the kernel did not
  const byId = (id) => document.getElementById(id);
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const { baseUrl, kernelId } = JSON.parse(byId("jupyter-config-data").textContent);
  const splash = byId("sl-splash");
  const banner = byId("sl-banner");
  const kernel = () => window.jupyterapp?.widgetManager?.kernel;
  const isOpen = () => kernel()?.connectionStatus === "connected" && kernel().status !== "dead";
  const isConnected = () => isOpen() && !isSilent;
  const bannerText = (name) => JSON.parse(banner.dataset[name])[document.documentElement.lang];
  let leaving = false;
  let isSilent = false;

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
    byId("sl-page").toggleAttribute("inert", Boolean(text)); // a click made now would be played much later
  }
  addEventListener("click", (event) => banner.hidden || event.stopPropagation(), { capture: true }); // Safari 15.4 has no inert

  // A socket can go silent and stay open, as when a tablet moves to another access point. The control channel
  // has a thread of its own in the kernel, so it answers even while the app is busy.
  async function probe() {
    const socket = kernel()._ws;
    const header = { msg_id: `probe-${Math.random()}`, msg_type: "kernel_info_request", session: kernel().clientId, version: "5.3" };
    const request = kernel().sendControlMessage({ channel: "control", header, parent_header: {}, metadata: {}, content: {} }, true);
    request.done.catch(() => {});
    let isAnswered = false;
    request.onReply = () => {
      isAnswered = true;
      isSilent = false; // however late
    };
    // Time is counted in steps, so that a device's sleep is not taken for silence. Nor is a slow upload.
    for (let waited = 0; waited < PROBE_PATIENCE_MS;) {
      const unsent = socket.bufferedAmount;
      await sleep(STEP_MS);
      if (isAnswered || kernel()._ws !== socket) return;
      waited = socket.bufferedAmount < unsent ? 0 : waited + STEP_MS;
    }
    isSilent = true;
  }

  async function keepProbing() {
    for (; !leaving; await sleep(isSilent ? STEP_MS : PROBE_EVERY_MS)) {
      if (isOpen() && (isSilent || !document.hidden)) await probe();
    }
  }

  // "alive", "gone" (the server answers, without our kernel), "stopped" or "silent".
  async function askServer() {
    try {
      const options = { cache: "no-store", redirect: "manual", signal: AbortSignal.timeout?.(3000) };
      const { ok, status, type } = await fetch(`${baseUrl}api/kernels/${kernelId}`, options);
      // A hub redirects whatever is asked of a server that it has stopped.
      return ok ? "alive" : status === 404 || type === "opaqueredirect" ? "gone" : "stopped";
    } catch (error) {
      return error.name === "TypeError" ? "stopped" : "silent";
    }
  }

  // A kernel that dies as soon as the app is drawn must not make the page reload for ever.
  function mayReload() {
    const recent = (history.state?.slReloads ?? []).filter((time) => Date.now() - time < 30000);
    history.replaceState({ ...history.state, slReloads: [...recent, Date.now()] }, "");
    return recent.length < 3;
  }

  async function watch() {
    let reconnectAt = 0, reconnects = 0, tries = 0;
    for (; !leaving; await sleep(isConnected() ? STEP_MS : RETRY_MS)) {
      if (isConnected()) {
        showBanner("");
        reconnects = tries = 0;
        continue;
      }
      if (!splash.isConnected) showBanner(banner.textContent || bannerText("lost"));
      const answer = await askServer();
      if (leaving) return;
      tries = answer === "alive" && isSilent ? tries + 1 : 0;
      if (answer === "stopped") {
        showBanner(bannerText("stopped"));
      } else if (answer === "gone" || tries > FROZEN_TRIES) {
        // Every move is saved, so a new kernel carries on from the same place.
        if (mayReload()) return location.reload();
        showBanner("");
        document.body.append(splash);
        return showFailure();
      } else if (answer === "alive" && !splash.isConnected && !isConnected() && Date.now() > reconnectAt) {
        // Jupyter's own retries slow down, then stop. An open socket is given longer each time, since the whole
        // page is sent again on it, and a slow network may need that long.
        reconnectAt = Date.now() + 5 * RETRY_MS * (isOpen() ? ++reconnects : 1);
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
        keepProbing();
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
