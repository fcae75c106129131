// The guide: a box that says what to do now, and a panel with the rules and the lights' legend.

import { Dialog } from "./dialog.js";
import { element, keyCap, made } from "./elements.js";
import { shrinkToFit } from "./fit.js";
import { drawKeys, drawRing } from "./lights.js";

const PICTURE_PIXELS = 192;
const SHAPE = { radius: 0.39, lamp: 0.06 };
const LEAST_TEXT_SHARE = 0.72; // below it the box scrolls instead

let shownAdvice = "";

function pressItem({ buttons, meaning, is_hold }, holdWord) {
  const keys = made("b", is_hold ? `${holdWord} ` : "", ...buttons.split(" ").map(keyCap));
  return made("li", keys, " ", meaning);
}

export function showAdvice({ title, corner, text, presses }, holdWord) {
  element("now-corner").textContent = corner;
  // A guess changes only the score, and must not wait for the box to be fitted again.
  const rest = JSON.stringify([title, text, presses, corner.length]);
  if (rest === shownAdvice) return;
  shownAdvice = rest;
  element("now-title").textContent = title;
  element("now-text").textContent = text;
  element("now-presses").replaceChildren(...presses.map((press) => pressItem(press, holdWord)));
  fitAdvice();
}

export function fitAdvice() {
  shrinkToFit(element("now"), LEAST_TEXT_SHARE);
}

export function showRules({ title, paragraphs }) {
  element("rules-title").textContent = title;
  element("rules").replaceChildren(...paragraphs.map((text) => made("li", text)));
}

export function showLegend(signals, isOfKeys) {
  element("legend").replaceChildren(
    ...signals.map(({ meaning, pixels }) => {
      const picture = document.createElement("canvas");
      picture.width = picture.height = PICTURE_PIXELS;
      picture.ariaHidden = "true";
      (isOfKeys ? drawKeys : drawRing)(picture, pixels, SHAPE);
      return made("li", picture, meaning);
    }),
  );
}

// It starts open wherever it fits beside the gadget, as play.css decides. Where it would cover the
// gadget it is a dialog like the others, and so it stops the clock.
export function wireGuide(panel, toggle, page) {
  const cramped = matchMedia("(max-width: 900px), (max-height: 520px)");
  const dialog = new Dialog(panel, page);
  const layOut = () => {
    panel.close();
    panel.open = !cramped.matches; // unlike `show`, this leaves the focus with the gadget
  };
  toggle.onclick = () => {
    if (cramped.matches) dialog.open();
    else panel.open = !panel.open;
  };
  new MutationObserver(() => toggle.setAttribute("aria-expanded", panel.open)).observe(panel, {
    attributeFilter: ["open"],
  });
  cramped.addEventListener("change", layOut);
  layOut();
}
