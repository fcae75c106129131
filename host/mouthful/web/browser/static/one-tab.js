// Lets one tab at a time run the gadget. This is only manners: storage.js keeps the data whole.

const RELOAD_MS = 700; // a page that is reloaded may hold its lock for a moment longer

// Waits for the gadget. Returns a function that takes it from whichever tab has it.
export function holdGadget(name, { onHeld, onBusy, onLost }) {
  const waiting = new AbortController();
  const timer = setTimeout(onBusy, RELOAD_MS);
  let requests = 0;

  async function request(options) {
    const number = ++requests;
    let isHeld = false;
    const hold = () => {
      clearTimeout(timer);
      isHeld = true;
      onHeld();
      return new Promise(() => {}); // for as long as the page lasts
    };
    try {
      await navigator.locks.request(name, options, hold);
    } catch {
      if (number < requests) return;
      if (isHeld) onLost();
      else hold(); // plain HTTP has no locks, and nor has a browser that refuses storage
    }
  }

  request(history.state?.takesGadget ? { steal: true } : { signal: waiting.signal });
  history.replaceState({ ...history.state, takesGadget: false }, "");
  return () => {
    waiting.abort();
    request({ steal: true });
  };
}

// For a tab that has had it before, and whose copy of the data is therefore old.
export function reloadAndTakeGadget() {
  history.replaceState({ ...history.state, takesGadget: true }, "");
  location.reload();
}
