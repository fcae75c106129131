// What each button does now, and the holds as plain choices. See controls.py.

import { element, keyCap, made, say } from "./elements.js";

let shownHolds = "";

export function showControls({ labels, holds }, onHold) {
  for (const button of document.querySelectorAll("[data-button]")) {
    const label = labels[button.dataset.button] ?? "";
    say(button.querySelector(".label"), label);
    // It still reaches the firmware, since it may be held, and a refusal has its own sound.
    button.classList.toggle("idle", !label);
  }
  if (shownHolds === JSON.stringify(holds)) return;
  shownHolds = JSON.stringify(holds);
  element("holds").replaceChildren(...holds.map((hold) => buttonsOf(hold, onHold)));
}

// A choice that several teams have gets a button for each.
function buttonsOf([words, names], onHold) {
  const buttonFor = (name, ...content) => {
    const button = made("button", ...content);
    button.dataset.hold = name;
    button.onclick = () => onHold(name);
    button.onmousedown = (event) => event.preventDefault(); // Space is to stay with GO
    return button;
  };
  const [first] = names;
  if (names.length === 1) {
    return buttonFor(first, ...(first.length === 1 ? [keyCap(first), " "] : []), words);
  }
  const each = names.map((name) =>
    Object.assign(buttonFor(name, keyCap(name)), { ariaLabel: `${words}: ${name}` }),
  );
  return made("span", `${words}:`, ...each);
}
