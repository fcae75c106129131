// Shows the fields of mouthful.scoreboard.board.Scoreboard, always as text.

import { stayAwake } from "./awake.js";
import { openFeed } from "./feed.js";
import { shrinkToFit } from "./fit.js";

const TEXTS = ["title", "progress", "headline", "phase", "task", "card_label", "card", "notice"];
const LEAST_TEXT_SHARE = 0.25;
const element = (id) => document.getElementById(id);

let words = JSON.parse(element("words").textContent);

function showSides(sides) {
  const list = element("sides");
  while (list.children.length > sides.length) list.lastElementChild.remove();
  while (list.children.length < sides.length) list.append(element("side").content.cloneNode(true));
  sides.forEach((side, index) => {
    const tile = list.children[index];
    tile.dataset.side = side.letter;
    tile.setAttribute("aria-current", side.stands_out);
    tile.querySelector(".letter").textContent = side.letter;
    tile.querySelector(".score").textContent = side.score;
  });
  const leading = sides.filter((side) => side.stands_out);
  document.querySelector("main").dataset.side = leading.length === 1 ? leading[0].letter : "";
}

// The scores first, since the story has the room that they leave.
function fit() {
  for (const id of ["sides", "story"]) shrinkToFit(element(id), LEAST_TEXT_SHARE);
}

function show(changes) {
  for (const id of TEXTS) if (id in changes) element(id).textContent = changes[id];
  if ("language" in changes) document.documentElement.lang = changes.language;
  if ("words" in changes) {
    words = changes.words;
    document.title = words.scoreboard_title;
  }
  if ("sides" in changes) showSides(changes.sides);
  if ("frame" in changes) element("task").dataset.frame = changes.frame;
  if ("clock" in changes) {
    element("clock").textContent = changes.clock;
    element("dial").hidden = !changes.clock;
  }
  if ("is_urgent" in changes) element("dial").classList.toggle("urgent", changes.is_urgent);
  if ("share_left" in changes) {
    element("share").style.strokeDashoffset = 1 - (changes.share_left ?? 1);
  }
  if ([...TEXTS, "sides"].some((key) => key in changes)) fit();
}

openFeed("/feed/scoreboard", { onChange: show, onLost: () => show({ notice: words.lost }) });
addEventListener("resize", fit);
stayAwake();
