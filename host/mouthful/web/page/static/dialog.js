// What the page's dialogs share: opening, closing, asking, and saying what went wrong.

import { closeOnBack } from "./back-button.js";
import { say } from "./elements.js";

// A failure for which the page has words, under that key.
export class WordedError extends Error {}

export class Dialog {
  #page;
  #beforeClosing;
  #awaited = 0;
  #forgetBack = () => {};

  // `page` has `ask`, the current `words()`, and `onCover`, for when a dialog opens or closes.
  // Whether by its button, by Escape or by the browser's Back, closing awaits `beforeClosing`.
  constructor(node, page, beforeClosing = () => {}) {
    [this.node, this.#page, this.#beforeClosing] = [node, page, beforeClosing];
    node.querySelector(".close").onclick = () => this.close();
    node.oncancel = (event) => {
      if (event.target !== node) return; // a file picker's
      event.preventDefault();
      this.close();
    };
    node.addEventListener("close", () => {
      if (node.matches(":modal")) return; // it has been opened again already
      this.#forgetBack();
      // Or Space would open it again, and not press GO.
      if (!isCovered()) document.activeElement.blur();
      page.onCover();
    });
  }

  open() {
    this.node.showModal();
    this.#forgetBack();
    this.#forgetBack = closeOnBack(() => this.close());
    this.#page.onCover();
  }

  async close() {
    await this.#beforeClosing();
    this.node.close();
  }

  // Promises the answer, having shown any problem in it. With no answer at all, promises null.
  async ask(question, details = {}) {
    this.#setAwaited(+1);
    try {
      const answer = await this.#page.ask(question, details);
      this.showProblem(answer.problem ?? "");
      return answer;
    } catch (error) {
      this.showFailure(error);
      return null;
    } finally {
      this.#setAwaited(-1);
    }
  }

  showFailure(error) {
    const words = this.#page.words();
    const unworded = () => words.no_answer.replace("{reason}", () => error.message);
    this.showProblem(error instanceof WordedError ? words[error.message] : unworded());
  }

  showProblem(text) {
    say(this.node.querySelector(".foot .problem"), text);
  }

  #setAwaited(change) {
    this.#awaited += change;
    this.node.ariaBusy = this.#awaited > 0;
  }
}

export function isCovered() {
  return document.querySelector("dialog:modal") !== null;
}
