// Shows the fields of mouthful.scoreboard.board.Scoreboard, always as text.

import { stayAwake } from "./awake.js";
import { element } from "./elements.js";
import { openFeed } from "./feed.js";
import { shrinkToFit } from "./fit.js";

const TEXTS = [
  "title", "progress", "headline", "phase", "task", "card_label", "card", "evening_label", "notice",
];
const MOST_ROWS_IN_ONE_COLUMN = 9;
const LEAST_TEXT_SHARE = 0.25;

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
    tile.querySelector(".people").replaceChildren(...side.people.map((name) => person(name, side)));
  });
  list.classList.toggle("named", sides.some((side) => side.people.length));
  const leading = sides.filter((side) => side.stands_out);
  document.querySelector("main").dataset.side = leading.length === 1 ? leading[0].letter : "";
}

function person(name, side) {
  const item = document.createElement("span");
  item.textContent = name;
  item.classList.toggle("reader", name === side.reader);
  return item;
}

function showEvening(rows) {
  const items = rows.map((row) => {
    const item = element("standing").content.firstElementChild.cloneNode(true);
    for (const part of item.children) part.textContent = row[part.className];
    item.classList.toggle("leads", row.leads);
    return item;
  });
  const columns = rows.length > MOST_ROWS_IN_ONE_COLUMN ? 2 : 1;
  element("evening").replaceChildren(...items);
  element("evening").style.setProperty("--rows", Math.ceil(rows.length / columns));
  const longest = Math.max(0, ...rows.map((row) => row.out_of.length));
  element("evening").style.setProperty("--out-of-chars", longest); // so that the wins line up
  element("wins").dataset.columns = columns;
  element("wins").hidden = !rows.length;
}

// The scores first, since the rest has the room that they leave.
function fit() {
  for (const id of ["sides", "wins", "story"]) shrinkToFit(element(id), LEAST_TEXT_SHARE);
}

function show(changes) {
  for (const id of TEXTS) if (id in changes) element(id).textContent = changes[id];
  if ("language" in changes) document.documentElement.lang = changes.language;
  if ("words" in changes) {
    words = changes.words;
    document.title = words.scoreboard_title;
  }
  if ("sides" in changes) showSides(changes.sides);
  if ("evening" in changes) showEvening(changes.evening);
  if ("frame" in changes) element("task").dataset.frame = changes.frame;
  if ("clock" in changes) {
    element("clock").textContent = changes.clock;
    element("dial").hidden = !changes.clock;
  }
  if ("is_urgent" in changes) element("dial").classList.toggle("urgent", changes.is_urgent);
  if ("share_left" in changes) {
    element("share").style.strokeDashoffset = 1 - (changes.share_left ?? 1);
  }
  if ([...TEXTS, "sides", "evening"].some((key) => key in changes)) fit();
}

openFeed("feed/scoreboard", { onChange: show, onLost: () => show({ notice: words.lost }) });
addEventListener("resize", fit);
stayAwake();
