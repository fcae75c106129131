// Turns fingers, the mouse and keys into buttons going down and up. The firmware times the holds.

import { isCovered } from "./dialog.js";

const BY_KEY = {
  a: "A", b: "B", c: "C", d: "D", e: "E",
  1: "A", 2: "B", 3: "C", 4: "D", 5: "E",
  g: "go", " ": "go", enter: "go",
  n: "next", arrowright: "next",
  arrowleft: "back", backspace: "back",
};

// A Latin letter means itself, wherever the layout puts it. Other keys go by their place.
function buttonOfKey(event) {
  const place = /^(?:Key|Digit|Numpad)(.)$/.exec(event.code)?.[1];
  const key = /^[a-z]$/i.test(event.key) ? event.key : (place ?? event.key);
  return BY_KEY[key.toLowerCase()];
}

export class Buttons {
  #held = new Map(); // each finger or key that is down, and its button
  #elements = new Map();
  #onEdge;

  constructor(elements, onEdge) {
    this.#onEdge = onEdge;
    for (const element of elements) this.#wire(element);
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, (event) => this.#release(event.pointerId));
    }
    addEventListener("keydown", (event) => this.#onKeyDown(event));
    addEventListener("keyup", (event) => {
      // macOS reports no other key's release while Command is down.
      if (event.key === "Meta") this.releaseAll();
      if (this.#held.has(event.code)) event.preventDefault();
      this.#release(event.code);
    });
    addEventListener("blur", () => this.releaseAll());
    document.addEventListener("visibilitychange", () => this.releaseAll());
  }

  showOnly(names) {
    for (const [name, element] of this.#elements) element.hidden = !names.includes(name);
  }

  releaseAll() {
    for (const source of [...this.#held.keys()]) this.#release(source);
  }

  #wire(element) {
    const name = element.dataset.button;
    this.#elements.set(name, element);
    element.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      element.setPointerCapture(event.pointerId);
      this.#press(event.pointerId, name);
    });
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    // A screen reader sends a click and nothing else.
    element.addEventListener("click", (event) => {
      if (event.detail > 0 || event.pointerType) return;
      this.#press("click", name);
      this.#release("click");
    });
  }

  #onKeyDown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (isCovered()) return;
    // Space and Enter belong to whatever was reached with Tab.
    const focused = [" ", "Enter"].includes(event.key) && event.target.closest("button, a");
    const name = focused ? focused.dataset.button : buttonOfKey(event);
    if (!name || this.#elements.get(name).hidden) return;
    event.preventDefault();
    if (!event.repeat) this.#press(event.code, name);
  }

  #press(source, name) {
    this.#release(source);
    const wasDown = this.#isDown(name);
    this.#held.set(source, name);
    if (!wasDown) this.#report(name, true);
  }

  #release(source) {
    const name = this.#held.get(source);
    if (this.#held.delete(source) && !this.#isDown(name)) this.#report(name, false);
  }

  #isDown(name) {
    return [...this.#held.values()].includes(name);
  }

  #report(name, isDown) {
    this.#elements.get(name).classList.toggle("down", isDown);
    this.#onEdge(name, isDown);
  }
}
