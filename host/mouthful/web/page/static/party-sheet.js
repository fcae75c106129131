// The party sheet. It judges nothing: at every change Python tries it, as `mouthful flash` would.

import { CardLists } from "./card-lists.js";
import { choiceOf, offerChoices } from "./choices.js";
import { Dialog } from "./dialog.js";
import { element, fillWords, made, say } from "./elements.js";
import { clearFaults, showFault } from "./faults.js";
import { fileOf, offer } from "./files.js";
import { GuestRows } from "./guest-rows.js";

const TYPING_PAUSE_MS = 400;

export class PartySheet {
  #page;
  #dialog;
  #guests = new GuestRows(element("guests"));
  #lists = new CardLists(element("lists"));
  #mostFileBytes;
  #checkTimer = null;
  #edits = 0;
  #isHeard = true; // whether Python has all that was typed
  #isFilled = false; // whether the form shows Python's sheet, and not that of an earlier opening

  constructor(page) {
    this.#page = page;
    this.#dialog = new Dialog(element("party"), page, () => this.#isFilled && this.#try("close"));
    element("open-party").onclick = () => this.open();
    element("party-form").oninput = () => this.#checkSoon();
    // A phone may close a tab that is out of sight, so what was typed last does not wait.
    document.addEventListener("visibilitychange", () => this.#isHeard || this.#try("check"));
    element("add-list").onclick = () => this.#lists.addEmpty().focus();
    element("pick-file").onchange = (event) => this.#pick(event.target);
    element("party-play").onclick = () => this.#play();
  }

  // `mainWord` is the key of the words on the button that puts the sheet to use.
  async open(mainWord = "play") {
    element("party-play").dataset.word = mainWord;
    fillWords(element("party-play").parentNode, this.#page.words());
    this.#dialog.open();
    this.#setFilled(!this.#isHeard);
    const form = await this.#dialog.ask("sheet");
    if (!form?.sheet) return;
    element("party-in-play").hidden = !form.is_game_in_play;
    if (this.#isHeard) this.#fill(form);
    this.#setFilled(true);
    await this.#try("check");
  }

  #setFilled(isFilled) {
    this.#isFilled = isFilled;
    element("party-form").hidden = element("party-play").hidden = !isFilled;
  }

  async #play() {
    const outcome = await this.#try("play");
    if (outcome?.isSound) element("party").close();
    outcome?.faultyField?.focus({ preventScroll: true });
    outcome?.faultyField?.scrollIntoView({ block: "center" });
  }

  #fill({ sheet, ...form }) {
    const words = this.#page.words();
    this.#mostFileBytes = form.most_file_bytes;
    this.#guests.show(sheet.guests, form, words);
    this.#lists.show(sheet.lists, form, words);
    offerChoices(element("party-language"), form.languages, sheet.language);
    const ways = ["auto", "mix", "paper"].map((way) => [way, words[`deal_${way}`]]);
    offerChoices(element("party-cards"), ways, sheet.cards);
  }

  #filled() {
    return {
      guests: this.#guests.guests(),
      lists: this.#lists.lists(),
      language: choiceOf(element("party-language")),
      cards: choiceOf(element("party-cards")),
    };
  }

  async #pick(picker) {
    try {
      for (const file of picker.files) await this.#lists.addFile(file, this.#mostFileBytes);
      this.#checkSoon();
    } catch (error) {
      clearTimeout(this.#checkTimer);
      this.#dialog.showFailure(error);
    }
    picker.value = "";
  }

  #checkSoon() {
    this.#edits += 1;
    this.#isHeard = false;
    element("for-gadget").inert = true; // its files are of the sheet as it was
    clearTimeout(this.#checkTimer);
    this.#checkTimer = setTimeout(() => this.#try("check"), TYPING_PAUSE_MS);
  }

  // Promises null if there was no answer, or if the sheet has changed since.
  async #try(question) {
    clearTimeout(this.#checkTimer);
    const edits = this.#edits;
    const rows = { guests: this.#guests.rows(), lists: this.#lists.rows(), deal: [element("deal")] };
    const report = await this.#dialog.ask(question, this.#filled());
    if (!report?.lists || edits !== this.#edits) return null;
    this.#isHeard = true;
    for (const [at, row] of rows.lists.entries()) {
      this.#lists.showName(row, report.names[at] ?? []);
      this.#lists.showReport(row, report.lists[at]);
    }
    element("party-notes").replaceChildren(...report.notes.map((note) => made("li", note)));
    showTable(report.table);
    showDownloads(report);
    return { isSound: !report.faults.length, faultyField: this.#showFaults(report.faults, rows) };
  }

  // A field may be out of sight, so there is a word beside Play too. Returns the first such field.
  #showFaults(faults, rows) {
    clearFaults(element("party-form"));
    const placed = faults.filter((fault) => fault.part);
    const fields = placed.map((fault, at) => showFault(rows[fault.part][fault.row], fault, at));
    if (faults.length) {
      this.#dialog.showProblem(faults[0].part ? this.#page.words().mend_first : faults[0].words);
    }
    return fields[0];
  }
}

function showTable(table) {
  const [title, rows] = table ?? ["", []];
  const holder = element("party-table");
  holder.hidden = element("about-teams").hidden = !table;
  say(holder.caption, title);
  holder.tBodies[0].replaceChildren();
  for (const [heading, phrases] of rows) {
    const row = holder.tBodies[0].insertRow();
    row.append(Object.assign(made("th", heading), { scope: "row" }));
    row.insertCell().append(...phrases.flatMap((phrase) => [made("span", phrase), " "]));
  }
}

function showDownloads({ downloads, command }) {
  const holder = element("party-downloads");
  for (const link of holder.children) URL.revokeObjectURL(link.href);
  const links = Object.entries(downloads).map(([name, data]) =>
    offer(Object.assign(made("a", name), { className: "pill" }), fileOf({ name, data })),
  );
  holder.replaceChildren(...links);
  say(element("flash-command"), command);
  Object.assign(element("for-gadget"), { hidden: links.length === 0, inert: false });
}
