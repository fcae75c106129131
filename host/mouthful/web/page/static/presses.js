// Keeps track of presses until the gadget has taken them, so that none is lost without a word.

export class Presses {
  #awaited = new Map(); // each press's id, and its button

  // Returns the id to send it under. It is random, since other pages' ids come back too.
  add(button) {
    const id = Math.random().toString(36).slice(2, 10);
    this.#awaited.set(id, button.toUpperCase());
    return id;
  }

  noteTaken(ids) {
    for (const id of ids) this.#awaited.delete(id);
  }

  // On a new connection, those still awaited will never arrive. Returns them, as in "A ×2, GO".
  writeOff() {
    const counts = new Map();
    for (const name of this.#awaited.values()) counts.set(name, (counts.get(name) ?? 0) + 1);
    this.#awaited.clear();
    return [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)).join(", ");
  }
}
