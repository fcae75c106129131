// The party sheet's guests. There is always an empty row at the end, and an emptied row is no guest.

import { choiceOf, offerChoices } from "./choices.js";
import { copyOf, fillWords } from "./elements.js";

const USUAL = ["", "–"];

export class GuestRows {
  #list;
  #choices;
  #words;

  constructor(list) {
    this.#list = list;
    list.addEventListener("input", () => this.#endWithEmptyRow());
    list.addEventListener("paste", (event) => this.#spread(event, event.clipboardData.getData("text")));
    // A phone's keyboard may paste as if it typed.
    list.addEventListener("beforeinput", (event) => this.#spread(event, event.data ?? ""));
    list.addEventListener("keydown", (event) => {
      if (event.key === "Enter") nameField(event.target.closest("li").nextElementSibling)?.focus();
    });
  }

  show(guests, { teams, languages }, words) {
    this.#words = words;
    this.#choices = {
      team: [USUAL, ...teams.map((letter) => [letter, letter])],
      language: [USUAL, ...languages],
      cards: [USUAL, ["easy", words.easy]],
    };
    this.#list.replaceChildren(...guests.map((guest) => this.#row(guest)));
    this.#endWithEmptyRow();
  }

  rows() {
    return [...this.#list.children].filter((row) => nameField(row).value.trim());
  }

  guests() {
    return this.rows().map((row) => {
      const chosen = [...row.querySelectorAll("select")].map((each) => [each.name, choiceOf(each)]);
      return { name: nameField(row).value, ...Object.fromEntries(chosen) };
    });
  }

  #row(guest) {
    const row = copyOf("guest");
    fillWords(row, this.#words);
    nameField(row).value = guest.name ?? "";
    nameField(row).placeholder = this.#words.add_guest;
    for (const select of row.querySelectorAll("select")) {
      offerChoices(select, this.#choices[select.name], guest[select.name] ?? "");
    }
    return row;
  }

  #endWithEmptyRow() {
    if (nameField(this.#list.lastElementChild)?.value !== "") this.#list.append(this.#row({}));
  }

  // A field would join a list's lines, or a table's cells, into one name. Lines get a row each, and
  // cells a comma, which no name may have.
  #spread(event, text) {
    if (!/[\r\n\t]/.test(text.trim()) || event.target.name !== "name") return;
    const lines = text.trim().split(/\s*[\r\n]\s*/);
    const [first, ...others] = lines.map((line) => line.replace(/\t+/g, ", "));
    event.preventDefault();
    event.target.setRangeText(first);
    event.target.closest("li").after(...others.map((name) => this.#row({ name })));
    event.target.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

function nameField(row) {
  return row?.querySelector("input");
}
