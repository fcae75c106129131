// The party sheet's lists of cards, pasted or picked, each with what the reader made of it.

import { choiceOf, offerChoices } from "./choices.js";
import { copyOf, fillWords, made, say } from "./elements.js";
import { base64Of } from "./files.js";

export class CardLists {
  #list;
  #files = new WeakMap(); // a picked row's `ending` and `data`
  #form;
  #words;

  constructor(list) {
    this.#list = list;
  }

  show(lists, form, words) {
    [this.#form, this.#words] = [form, words];
    this.#list.replaceChildren();
    for (const each of lists) this.#add(each);
    if (lists.length === 0) this.addEmpty();
  }

  addEmpty() {
    const taken = this.lists().map((each) => each.name);
    const usual = this.#words.usual_list_name;
    let name = usual;
    for (let number = 2; taken.includes(name); number++) name = usual + number;
    return this.#add({ name, text: "", data: null }).querySelector("textarea");
  }

  // One byte past the limit is enough for the reader to refuse a file by.
  async addFile(file, mostBytes) {
    const [, name, ending] = /^(.+?)(\.[^.]+|)$/s.exec(file.name);
    const data = await base64Of(file.slice(0, mostBytes + 1));
    for (const row of this.rows()) {
      if (row.querySelector("textarea")?.value === "") row.remove();
    }
    this.#add({ name, ending, data });
  }

  rows() {
    return [...this.#list.children];
  }

  lists() {
    return this.rows().map((row) => ({
      name: field(row, "name").value,
      language: choiceOf(field(row, "language")),
      options: Object.fromEntries(optionFields(row).map((each) => [each.name, each[property(each)]])),
      ...(this.#files.get(row) ?? { text: row.querySelector("textarea").value }),
    }));
  }

  // A name such as "jokes-ru" gives the language, and the field for that must not say otherwise.
  showName(row, [name, language]) {
    if (!language || field(row, "name") === document.activeElement) return;
    field(row, "name").value = name;
    if (choiceOf(field(row, "language")) !== language) this.#offerLanguages(row, language);
  }

  showReport(row, { summary, remarks, cards, unshown, readings }) {
    const part = (selector) => row.querySelector(selector);
    part(".readings").replaceChildren(...readings.map((each) => this.#readingButton(row, each)));
    part(".remarks").replaceChildren(...remarks.map((remark) => made("li", remark)));
    part(".cards").hidden = !summary;
    say(part(".cards summary"), summary);
    part("ol").replaceChildren(...cards.map(cardItem));
    say(part(".unshown"), unshown ? this.#words.unshown.replace("{number}", unshown) : "");
  }

  #readingButton(row, [option, value, words]) {
    const button = Object.assign(made("button", words), { className: "pill" });
    button.onclick = () => {
      field(row, option).value = value;
      this.#noteChange();
    };
    return button;
  }

  #offerLanguages(row, chosen) {
    const choices = [["", this.#words.any_language], ...this.#form.languages];
    offerChoices(field(row, "language"), choices, chosen);
  }

  #noteChange() {
    this.#list.dispatchEvent(new Event("input", { bubbles: true }));
  }

  #add({ name, language = "", text, ending, data, options = {} }) {
    const row = copyOf("list");
    fillWords(row, this.#words);
    field(row, "name").value = name;
    this.#offerLanguages(row, language);
    field(row, "grid").append(...this.#form.grids.map(([value, words]) => new Option(words, value)));
    for (const each of optionFields(row)) each[property(each)] = options[each.name] ?? "";
    if (data === null) {
      row.querySelector("textarea").value = text;
    } else {
      this.#files.set(row, { ending, data });
      row.querySelector("textarea").remove();
      say(row.querySelector(".file"), this.#words.from_file.replace("{ending}", () => ending));
    }
    row.querySelector(".remove").onclick = () => {
      row.remove();
      this.#noteChange();
    };
    this.#list.append(row);
    return row;
  }
}

function cardItem([line, text]) {
  return Object.assign(made("li", text), { value: line });
}

function optionFields(row) {
  return [...row.querySelectorAll(".options [name]")];
}

function field(row, name) {
  return row.querySelector(`[name=${name}]`);
}

function property(input) {
  return input.type === "checkbox" ? "checked" : "value";
}
