// What anywidget, JupyterLab and Voilà call, and Safari 16, Chrome 105 or Firefox 110 lacks.
import "core-js/modules/web.url.can-parse";
import "./slow-tablets";

/** anywidget draws nothing without it. */
AbortSignal.any ??= (signals) => {
  const combined = new AbortController();
  for (const signal of signals) {
    const follow = () => combined.abort(signal.reason);
    if (signal.aborted) follow();
    else signal.addEventListener("abort", follow, { signal: combined.signal });
  }
  return combined.signal;
};

Element.prototype.checkVisibility ??= function (this: Element) {
  return this.getClientRects().length > 0;
};

const IDLE_MS = 50;

window.requestIdleCallback ??= (callback) =>
  setTimeout(() => {
    const end = performance.now() + IDLE_MS;
    callback({ didTimeout: false, timeRemaining: () => Math.max(0, end - performance.now()) });
  });
window.cancelIdleCallback ??= (handle) => clearTimeout(handle);
