// The party sheet. It judges nothing: at every change Python tries it, as `mouthful flash` would.

import { CardLists } from "./card-lists.js";
import { choiceOf, offerChoices } from "./choices.js";
import { Dialog } from "./dialog.js";
import { element, made, say } from "./elements.js";
import { offer } from "./files.js";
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

  constructor(page) {
    this.#page = page;
    this.#dialog = new Dialog(element("party"), element("open-party"), page, () => this.#open());
    element("party-form").oninput = () => this.#checkSoon();
    // A phone may close a tab that is out of sight, so what was typed last does not wait.
    document.addEventListener("visibilitychange", () => this.#isHeard || this.#try("check"));
    element("add-list").onclick = () => this.#lists.addEmpty().focus();
    element("pick-file").onchange = (event) => this.#pick(event.target);
    element("party-play").onclick = async () => {
      if (await this.#try("play")) element("party").close();
    };
  }

  async #open() {
    const form = await this.#dialog.ask("sheet");
    if (!form?.sheet) return;
    element("party-in-play").hidden = !form.is_game_in_play;
    if (this.#isHeard) this.#fill(form);
    element("party-form").hidden = element("party-play").hidden = false;
    await this.#try("check");
  }

  #fill({ sheet, ...form }) {
    const words = this.#page.words();
    this.#mostFileBytes = form.most_file_bytes;
    this.#guests.show(sheet.guests, form, words);
    this.#lists.show(sheet.lists, words);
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

  // Promises whether the sheet can be played.
  async #try(question) {
    clearTimeout(this.#checkTimer);
    const [edits, rows] = [this.#edits, this.#lists.rows()];
    const report = await this.#dialog.ask(question, this.#filled());
    if (!report?.lists || edits !== this.#edits) return false;
    this.#isHeard = true;
    for (const [index, row] of rows.entries()) this.#lists.showReport(row, report.lists[index]);
    element("party-notes").replaceChildren(...report.notes.map((note) => made("li", note)));
    showTable(report.table);
    showDownloads(report);
    return !report.problem;
  }
}

function showTable(table) {
  const [title, rows] = table ?? ["", []];
  const holder = element("party-table");
  holder.hidden = !table;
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
  const links = Object.entries(downloads).map(([name, data]) => offer(made("a", name), name, data));
  for (const link of links) link.className = "pill";
  holder.replaceChildren(...links);
  say(element("flash-command"), command);
  Object.assign(element("for-gadget"), { hidden: links.length === 0, inert: false });
}
