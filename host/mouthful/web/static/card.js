// The screen's words as text, as large as there is room for. See screen_text.py.

import { element, keyCap, made, say } from "./elements.js";
import { shrinkToFit } from "./fit.js";

const LEAST_TEXT_SHARE = 0.12;

let shownHints = "";

export function showCard({ news, passing, corner, notes, hints }) {
  const before = wording();
  fill(element("news"), news);
  if (passing) fill(element("passing"), passing);
  element("news").classList.toggle("unseen", Boolean(passing));
  element("passing").hidden = !passing;
  say(element("corner"), corner);
  say(element("notes"), notes.filter(Boolean).join("\n"));
  if (shownHints !== String(hints)) element("hints").replaceChildren(...hints.map(hintItem));
  shownHints = String(hints);
  if (wording() !== before) fitCard();
}

export function fitCard() {
  const body = shownBody();
  body.classList.remove("broken");
  // Only a word that is wider than the card at the least size is cut in two.
  if (!shrinkToFit(body, LEAST_TEXT_SHARE)) body.classList.add("broken");
}

function fill(box, { title, body }) {
  say(box.firstElementChild, title);
  say(box.lastElementChild, body);
  // The firmware lines a table's columns up with no-break spaces.
  box.lastElementChild.classList.toggle("table", body.includes("\xa0"));
}

function hintItem([button, meaning]) {
  return button ? made("li", keyCap(button), " ", meaning) : made("li", meaning);
}

function shownBody() {
  return element(element("passing").hidden ? "news" : "passing").lastElementChild;
}

// All that bears on the body's size.
function wording() {
  return [element("passing").hidden, shownBody().textContent, element("notes").textContent, shownHints].join();
}
