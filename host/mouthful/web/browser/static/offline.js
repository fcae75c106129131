// Has the service worker store the site, and says in the Rules panel how that went.

import { element, fillWords } from "./elements.js";

export async function keepForOffline(currentWords) {
  function tell(key) {
    element("offline").dataset.word = key;
    fillWords(element("guide"), currentWords());
  }

  try {
    const { active, installing } = await navigator.serviceWorker.register("service-worker.js");
    if (!active && installing) {
      installing.onstatechange = () => installing.state === "redundant" && tell("offline_refused");
    }
    await navigator.serviceWorker.ready;
    tell("offline_ready");
  } catch {
    tell(navigator.serviceWorker?.controller ? "offline_ready" : "offline_refused");
  }
}
