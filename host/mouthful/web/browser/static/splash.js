// What covers the page while the gadget is not running here. It has no Python to give it words.

import { element, say } from "./elements.js";

export class Splash {
  #words;
  #progress = document.querySelector("#splash progress");

  constructor(words) {
    this.#words = words;
    say(element("splash-about"), words.about);
    this.showLoading();
  }

  // With no share, or with all of it, the bar just moves.
  showLoading(share = 1) {
    this.#show(this.#words[share < 1 ? "loading" : "starting"]);
    if (share < 1) this.#progress.value = share;
    else this.#progress.removeAttribute("value");
  }

  showOtherTab(playHere) {
    this.#show(this.#words.other_tab, this.#words.play_here, playHere);
  }

  showFailure(reason) {
    const text = this.#words.failed.replace("{reason}", () => reason);
    this.#show(text, this.#words.try_again, () => location.reload());
  }

  hide() {
    element("splash").hidden = true;
  }

  #show(text, buttonText = "", onclick = null) {
    for (const dialog of document.querySelectorAll("dialog:modal")) dialog.close();
    element("splash").hidden = false;
    say(element("splash-status"), text);
    this.#progress.hidden = Boolean(onclick);
    Object.assign(element("splash-button"), { textContent: buttonText, onclick, hidden: !onclick });
  }
}
