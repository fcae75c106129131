// What the party sheet and the list of games share: opening, asking, and saying what went wrong.

import { say } from "./elements.js";

export class Dialog {
  #page;
  #awaited = 0;

  // `page` has `ask`, the current `words()`, and `onCover`, for when a dialog opens or closes.
  constructor(node, opener, page, onOpen) {
    this.node = node;
    this.#page = page;
    opener.onclick = () => {
      node.showModal();
      page.onCover();
      onOpen();
    };
    node.querySelector(".close").onclick = () => node.close();
    node.onclose = () => {
      document.activeElement.blur(); // or Space would open it again, and not press GO
      page.onCover();
    };
  }

  // Promises the answer, having shown any problem in it. With no answer at all, promises null.
  async ask(question, details = {}) {
    this.#setAwaited(+1);
    try {
      const answer = await this.#page.ask(question, details);
      this.#showProblem(answer.problem ?? "", "en");
      return answer;
    } catch (error) {
      this.showFailure(error);
      return null;
    } finally {
      this.#setAwaited(-1);
    }
  }

  showFailure(error) {
    const text = this.#page.words().no_answer.replace("{reason}", () => error.message);
    this.#showProblem(text, document.documentElement.lang);
  }

  #showProblem(text, language) {
    const problem = this.node.querySelector(".foot .problem");
    problem.lang = language;
    say(problem, text);
  }

  #setAwaited(change) {
    this.#awaited += change;
    this.node.ariaBusy = this.#awaited > 0;
  }
}
