// The party sheet's lists of cards, pasted or picked, each with what the reader made of it.

import { copyOf, fillWords, made, say } from "./elements.js";
import { base64Of } from "./files.js";

const PASTED_NAME = "my-cards";

export class CardLists {
  #list;
  #files = new WeakMap(); // a picked row's `ending` and `data`
  #words;

  constructor(list) {
    this.#list = list;
  }

  show(lists, words) {
    this.#words = words;
    this.#list.replaceChildren();
    for (const each of lists) this.#add(each);
    if (lists.length === 0) this.addEmpty();
  }

  addEmpty() {
    const taken = this.lists().map((each) => each.name);
    let name = PASTED_NAME;
    for (let number = 2; taken.includes(name); number++) name = PASTED_NAME + number;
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
      name: row.querySelector("input").value,
      options: Object.fromEntries(optionFields(row).map((each) => [each.name, each[property(each)]])),
      ...(this.#files.get(row) ?? { text: row.querySelector("textarea").value }),
    }));
  }

  showReport(row, { summary, remarks, cards, unshown, problem }) {
    const part = (selector) => row.querySelector(selector);
    say(part(".problem"), problem);
    part(".remarks").replaceChildren(...remarks.map((remark) => made("li", remark)));
    part(".cards").hidden = !summary;
    if (/ --[a-z]/.test(problem)) part(".options").open = true;
    say(part(".cards summary"), summary);
    part("ol").replaceChildren(...cards.map(cardItem));
    say(part(".unshown"), unshown ? this.#words.unshown.replace("{number}", unshown) : "");
  }

  #add({ name, text, ending, data, options = {} }) {
    const row = copyOf("list");
    fillWords(row, this.#words);
    row.querySelector("input").value = name;
    for (const field of optionFields(row)) field[property(field)] = options[field.name] ?? "";
    if (data === null) {
      row.querySelector("textarea").value = text;
    } else {
      this.#files.set(row, { ending, data });
      row.querySelector("textarea").remove();
      say(row.querySelector(".ending"), ending);
    }
    row.querySelector("button").onclick = () => {
      row.remove();
      this.#list.dispatchEvent(new Event("input", { bubbles: true }));
    };
    this.#list.append(row);
    return row;
  }
}

function cardItem([line, text]) {
  return Object.assign(made("li", text), { value: line });
}

function optionFields(row) {
  return [...row.querySelectorAll(".options input")];
}

function property(field) {
  return field.type === "checkbox" ? "checked" : "value";
}
