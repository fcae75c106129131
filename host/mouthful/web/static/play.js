// The gadget's parts. The page knows nothing of the game: edges go out, and light and sound come in.

import { stayAwake } from "./awake.js";
import { Buttons } from "./buttons.js";
import { openFeed } from "./feed.js";
import { fitAdvice, showAdvice, showLegend, showRules, wireGuide } from "./guide.js";
import { Piezo } from "./piezo.js";
import { Presses } from "./presses.js";
import { recall, remember } from "./remembered.js";
import { drawRing } from "./ring.js";
import { drawScreen, fitScreen } from "./screen.js";

// The ring's canvas overhangs the face, to leave room for the glow.
const RING_SHAPE = { radius: 0.393, lamp: 0.023 };
const MOST_RING_PIXELS = 1000;
const SCREEN_SHARE = 0.72; // of the face's width
const MISSED_SHOWN_MS = 10_000; // from the next press, which leaves time to make them again

const element = (id) => document.getElementById(id);
const all = (selector) => document.querySelectorAll(selector);

const gadget = { ring: [], words: JSON.parse(element("words").textContent) };
const piezo = new Piezo();
const presses = new Presses();
let isConnected = false;
let missed = "";
let missedTimer = null;
const feed = openFeed("/feed/gadget", { onChange: show, onLost: showLost });
const buttons = new Buttons(all("[data-button]"), sendEdge);

// The beat shows the server how old an order is. See players.py.
function send(order = {}) {
  if (isConnected) feed.send({ ...order, beat: gadget.beat, hidden: document.hidden });
}

function sendEdge(button, down) {
  const press = down ? presses.add(button) : undefined;
  send({ button, down, press, at_ms: Math.round(performance.now()) });
  if (isConnected && missed) missedTimer ??= setTimeout(() => noteMissed(""), MISSED_SHOWN_MS);
}

function noteMissed(names) {
  clearTimeout(missedTimer);
  [missed, missedTimer] = [names, null];
}

function show(changes) {
  Object.assign(gadget, changes);
  if ("taken" in changes) presses.noteTaken(changes.taken);
  if (!isConnected) noteMissed([missed, presses.writeOff()].filter(Boolean).join(", "));
  setConnected(true);
  if ("beat" in changes) send();
  if ("language" in changes) document.documentElement.lang = changes.language;
  if ("words" in changes) showWords(changes.words);
  if ("advice" in changes) showAdvice(changes.advice, gadget.words.hold);
  if ("rules" in changes) showRules(changes.rules);
  if ("legend" in changes) showLegend(changes.legend);
  if ("buttons" in changes) buttons.showOnly(changes.buttons);
  if ("tones" in changes) piezo.play(changes.tones);
  if ("ring" in changes) drawRing(element("ring"), changes.ring, RING_SHAPE);
  if (changes.screen) drawScreen(element("screen"), changes.screen);
  element("screen").hidden = !gadget.screen || gadget.asleep;
  element("power").setAttribute("aria-checked", gadget.power);
  element("has-screen").setAttribute("aria-checked", gadget.has_screen);
  say("caption", caption());
  say("saved", gadget.saved ? gadget.words.saved : "");
  say("spoken", gadget.spoken);
  say("notice", aftermath());
}

function caption() {
  if (!gadget.power) return gadget.words.off;
  if (gadget.asleep) return gadget.words.asleep;
  return gadget.screen ? "" : gadget.words.no_screen;
}

// What became of the game while the page was out of touch.
function aftermath() {
  const { words, unattended } = gadget;
  const uncounted = missed && words.missed.replace("{presses}", missed);
  return [unattended && words.unattended, uncounted].filter(Boolean).join(" ");
}

function setConnected(isNow) {
  isConnected = isNow;
  document.body.classList.toggle("lost", !isNow);
}

function showLost() {
  setConnected(false);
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

function setMuted(isMuted) {
  piezo.isMuted = isMuted;
  piezo.silence();
  element("sound").setAttribute("aria-checked", !isMuted);
  remember("muted", isMuted);
}

function fit() {
  const [face, ring] = [element("face"), element("ring")];
  ring.width = ring.height = Math.min(MOST_RING_PIXELS, ring.clientWidth * devicePixelRatio);
  drawRing(ring, gadget.ring, RING_SHAPE);
  fitScreen(element("screen"), face.clientWidth * SCREEN_SHARE);
}

element("power").onclick = () => send({ power: !gadget.power });
element("has-screen").onclick = () => send({ has_screen: !gadget.has_screen });
element("sound").onclick = () => setMuted(!piezo.isMuted);
document.addEventListener("visibilitychange", () => send());
// A button that was clicked must not keep the focus, or Space would press it and not GO.
for (const each of all("button, a")) each.onmousedown = (event) => event.preventDefault();
for (const type of ["pointerdown", "pointerup", "keydown"]) {
  addEventListener(type, () => piezo.unlock(), { capture: true });
}

showWords(gadget.words);
setMuted(recall("muted"));
wireGuide(element("guide"), element("help"));
new ResizeObserver(fit).observe(element("face"));
new ResizeObserver(fitAdvice).observe(element("now"), { box: "border-box" });
stayAwake();
