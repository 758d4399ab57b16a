// anywidget calls two functions of AbortSignal that came after the oldest browsers that the app supports.
(() => {
  const supply = (name, method) => Object.defineProperty(AbortSignal, name, { value: method, writable: true, configurable: true });

  if (!("any" in AbortSignal)) {
    supply("any", (signals) => {
      const controller = new AbortController();
      for (const signal of signals) {
        const abort = () => controller.abort(signal.reason);
        if (signal.aborted) abort();
        else signal.addEventListener("abort", abort, { signal: controller.signal });
      }
      return controller.signal;
    });
  }

  // In every browser: anywidget gives a widget two seconds to load and then gives up, which a busy device can overrun.
  supply("timeout", (ms) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(new DOMException("Timed out", "TimeoutError")), ms === 2000 ? 60000 : ms);
    return controller.signal;
  });
})();
