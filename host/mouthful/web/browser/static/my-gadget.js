// "My gadget": its buttons, and what they have to say. All the work is real_gadget.py's.

import { Cable } from "./cable.js";
import { Dialog } from "./dialog.js";
import { element, made, say } from "./elements.js";
import { base64Of } from "./files.js";
import { saveGames } from "./past-games.js";

const MOST_FILE_BYTES = 50 * 1024 * 1024; // far more than any file of games
const MARKS = { ok: "✓", note: "!", fault: "✗" };

export class MyGadget {
  cable = new Cable({
    onUnplugged: () => this.#showPlugged(false),
    onPluggedIn: () => this.#showPlugged(true),
  });
  // For Python. See page_dialogue.py.
  panel = {
    confirm: (question) => confirm(question),
    show_progress: (share) => Object.assign(element("gadget-progress"), { value: share, hidden: false }),
    show_scoreboard: (values) => this.#frame?.contentWindow?.postMessage(values, location.origin),
    is_watching: () => element("live").open,
  };
  #page;
  #dialog;
  #vendors = [];
  #frame = null;

  wire(page, { partySheet, pastGames }, blankBoards) {
    this.#page = page;
    this.#dialog = new Dialog(element("my-gadget"), page);
    blankBoards.wire(page, this.#dialog);
    const live = new Dialog(element("live"), page);
    const clicks = {
      "open-gadget": () => this.#open(),
      "gadget-connect": () => this.#connect(),
      "gadget-examine": () => this.#do("health"),
      "gadget-send": () => this.#change("send"),
      "gadget-update": () => this.#change("update"),
      "gadget-guests": () => this.#do("guests"),
      "gadget-party": () => partySheet.open("done"),
      "gadget-pull": () => this.#do("pull"),
      "gadget-games": () => pastGames.open(),
      "gadget-save": () => this.#saveGames(),
      "gadget-watch": () => this.#watch(live),
      "live-full": () => this.#frame.requestFullscreen().catch(() => {}),
    };
    for (const [id, onclick] of Object.entries(clicks)) element(id).onclick = onclick;
    element("party").addEventListener("close", () => this.#dialog.node.open && this.#describe());
    onPicked(element("gadget-check"), this.#dialog, (data) => this.#do("check-file", { data }));
    onPicked(element("open-saved"), pastGames.dialog, (data) => pastGames.ask("open-games", { data }));
  }

  #open() {
    // Python waits for the port by way of WebAssembly's promise integration.
    const canConnect = Boolean(navigator.serial && WebAssembly.Suspending);
    element("no-serial").hidden = canConnect;
    element("with-serial").hidden = !canConnect;
    this.#dialog.open();
    if (canConnect) this.#describe();
  }

  async #describe() {
    const { vendors, party } = (await this.#dialog.ask("gadget-form")) ?? {};
    if (!vendors) return;
    this.#vendors = vendors;
    this.#showParty(party);
    element("gadget-connect").disabled = false;
  }

  async #connect() {
    try {
      await this.cable.choose(this.#vendors);
    } catch {
      return this.#dialog.showProblem(this.#page.words().none_chosen);
    }
    element("connected").hidden = false;
    this.#showPlugged(true);
    await this.#do("health");
  }

  // What comes back may be another gadget, or one whose update was broken off.
  #showPlugged(isIn) {
    element("connecting").hidden = element("unplugged").hidden = isIn;
    element("connected").disabled = !isIn;
    this.#showHealth({ findings: [], lists: [] });
  }

  // What has been done stays on view while the health is looked at again.
  async #change(question, details) {
    const answer = await this.#do(question, details);
    if (!answer || answer.problem) return;
    const after = await this.#do("health");
    if (after && !after.problem) say(element("gadget-said"), answer.said.join(" "));
  }

  async #do(question, details) {
    const focused = document.activeElement;
    element("with-serial").disabled = true;
    say(element("gadget-said"), "");
    this.#dialog.showProblem("");
    const answer = await this.#dialog.ask(`gadget-${question}`, details);
    element("with-serial").disabled = false;
    element("gadget-progress").hidden = true;
    focused.focus({ preventScroll: true });
    say(element("gadget-said"), answer?.said?.join(" ") ?? "");
    if (answer?.findings) this.#showHealth(answer);
    if (answer?.party) this.#showParty(answer.party);
    return answer;
  }

  #showHealth({ findings, lists }) {
    const lines = findings.map(([level, words]) =>
      Object.assign(made("li", made("b", MARKS[level]), made("span", words)), { className: level }),
    );
    element("gadget-health").replaceChildren(...lines);
    element("gadget-lists").replaceChildren(...lists.map((name) => this.#listRow(name)));
    element("gadget-lists-title").hidden = lists.length === 0;
  }

  #listRow(name) {
    const button = Object.assign(made("button", this.#page.words().remove), { className: "pill" });
    button.onclick = () => this.#change("remove", { name });
    return made("li", made("bdi", name), button);
  }

  #showParty({ guests, lists }) {
    const { guests_to_send, lists_to_send, none } = this.#page.words();
    const filled = (words, names) => words.replace("{names}", () => names.join(", ") || none);
    say(element("gadget-to-send"), `${filled(guests_to_send, guests)}\n${filled(lists_to_send, lists)}`);
  }

  // A file that lacked the gadget's latest games would only seem to have saved them.
  async #saveGames() {
    if ((await this.#do("pull"))?.has_games) await saveGames(this.#dialog, element("gadget-file"));
  }

  // A new frame each time, since giving an old one an address would add to the browser's history.
  async #watch(live) {
    const source = new URL("scoreboard.html", import.meta.url);
    this.#frame = Object.assign(made("iframe"), { src: source, title: this.#page.words().scoreboard_title });
    element("live-frame").replaceChildren(this.#frame);
    live.open();
    await this.#do("watch");
    this.#frame.remove();
    element("live").close();
  }
}

function onPicked(picker, dialog, use) {
  picker.onchange = async () => {
    const [file] = picker.files;
    if (!file) return;
    await base64Of(file.slice(0, MOST_FILE_BYTES)).then(use, (error) => dialog.showFailure(error));
    picker.value = "";
  };
}
