// Keeps the display on. Browsers allow this only over HTTPS or at localhost, and drop it when the tab is hidden.

export function stayAwake() {
  const ask = () => {
    if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
  };
  document.addEventListener("visibilitychange", ask);
  // Safari refuses until the page has been touched.
  document.addEventListener("pointerup", ask, { once: true });
  ask();
}
