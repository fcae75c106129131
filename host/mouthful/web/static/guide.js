// The panel that says how to play and what the ring means.

import { drawRing } from "./ring.js";

const PICTURE_PIXELS = 192;
const SHAPE = { radius: 0.39, lamp: 0.06 };

export function showLegend(list, signals) {
  list.replaceChildren(
    ...signals.map(({ meaning, pixels }) => {
      const picture = document.createElement("canvas");
      picture.width = picture.height = PICTURE_PIXELS;
      picture.ariaHidden = "true";
      drawRing(picture, pixels, SHAPE);
      const item = document.createElement("li");
      item.append(picture, meaning);
      return item;
    }),
  );
}

// It starts open wherever it does not cover the gadget, as play.css decides.
export function wireGuide(panel, toggle) {
  const cramped = matchMedia("(max-width: 900px), (max-height: 520px)");
  const setOpen = (isOpen) => {
    panel.hidden = !isOpen;
    toggle.setAttribute("aria-expanded", isOpen);
  };
  toggle.addEventListener("click", () => setOpen(panel.hidden));
  addEventListener("keydown", (event) => event.key === "Escape" && setOpen(false));
  cramped.addEventListener("change", () => setOpen(!cramped.matches));
  setOpen(!cramped.matches);
}
