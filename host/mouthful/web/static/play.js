// The gadget's parts. The page knows nothing of the game: edges go out, and light and sound come in.

import { stayAwake } from "./awake.js";
import { Buttons } from "./buttons.js";
import { openFeed } from "./feed.js";
import { showLegend, wireGuide } from "./guide.js";
import { Piezo } from "./piezo.js";
import { drawRing } from "./ring.js";
import { drawScreen, fitScreen } from "./screen.js";

// The ring's canvas overhangs the face, to leave room for the glow.
const RING_SHAPE = { radius: 0.393, lamp: 0.023 };
const MOST_RING_PIXELS = 1000;
const SCREEN_SHARE = 0.72; // of the face's width

const element = (id) => document.getElementById(id);
const all = (selector) => document.querySelectorAll(selector);

const gadget = { ring: [], words: JSON.parse(element("words").textContent) };
const piezo = new Piezo();
const feed = openFeed("/feed/gadget", { onChange: show, onLost: showLost });
const buttons = new Buttons(all("[data-button]"), (button, down) => feed.send({ button, down }));

function show(changes) {
  Object.assign(gadget, changes);
  if ("language" in changes) document.documentElement.lang = changes.language;
  if ("words" in changes) showWords(changes.words);
  if ("legend" in changes) showLegend(element("legend"), changes.legend);
  if ("buttons" in changes) buttons.showOnly(changes.buttons);
  if ("tones" in changes) piezo.play(changes.tones);
  if ("ring" in changes) drawRing(element("ring"), changes.ring, RING_SHAPE);
  if (changes.screen) drawScreen(element("screen"), changes.screen);
  element("screen").hidden = !gadget.screen;
  element("power").setAttribute("aria-checked", gadget.power);
  element("has-screen").setAttribute("aria-checked", gadget.has_screen);
  say("caption", gadget.screen ? "" : gadget.words[gadget.power ? "no_screen" : "off"]);
  say("saved", gadget.saved ? gadget.words.saved : "");
  say("spoken", gadget.spoken);
  say("notice", "");
}

function showLost() {
  buttons.releaseAll();
  piezo.disconnect();
  say("notice", gadget.words.lost);
}

// A screen reader would announce the same words again.
function say(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

function showWords(words) {
  for (const each of all("[data-word]")) each.textContent = words[each.dataset.word];
  for (const each of all("[data-label]")) each.ariaLabel = words[each.dataset.label];
  for (const each of all("[data-side]")) {
    each.ariaLabel = words.team_label.replaceAll("{letter}", each.dataset.side);
  }
}

function fit() {
  const [face, ring] = [element("face"), element("ring")];
  ring.width = ring.height = Math.min(MOST_RING_PIXELS, ring.clientWidth * devicePixelRatio);
  drawRing(ring, gadget.ring, RING_SHAPE);
  fitScreen(element("screen"), face.clientWidth * SCREEN_SHARE);
}

element("power").onclick = () => feed.send({ power: !gadget.power });
element("has-screen").onclick = () => feed.send({ has_screen: !gadget.has_screen });
element("sound").onclick = () => {
  piezo.isMuted = !piezo.isMuted;
  piezo.silence();
  element("sound").setAttribute("aria-checked", !piezo.isMuted);
};
// A button that was clicked must not keep the focus, or Space would press it and not GO.
for (const each of all("button, a")) each.onmousedown = (event) => event.preventDefault();
for (const type of ["pointerdown", "pointerup", "keydown"]) {
  addEventListener(type, () => piezo.unlock(), { capture: true });
}

showWords(gadget.words);
wireGuide(element("guide"), element("help"));
new ResizeObserver(fit).observe(element("face"));
stayAwake();
