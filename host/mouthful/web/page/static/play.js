// The gadget's parts. The page knows nothing of the game: edges go out, and light and sound come in.

import { stayAwake } from "./awake.js";
import { Buttons } from "./buttons.js";
import { showCard } from "./card.js";
import { showControls } from "./controls.js";
import { isCovered } from "./dialog.js";
import { element, fillWords, say } from "./elements.js";
import { fitAdvice, showAdvice, showLegend, showRules, wireGuide } from "./guide.js";
import { drawKeys, drawRing, keyLight } from "./lights.js";
import { PartySheet } from "./party-sheet.js";
import { wirePastGames } from "./past-games.js";
import { Piezo } from "./piezo.js";
import { Presses } from "./presses.js";
import { recall, remember } from "./remembered.js";
import { drawScreen, fitScreen } from "./screen.js";
import { connect } from "./transport.js";

// The ring's canvas overhangs the face, to leave room for the glow.
const RING_SHAPE = { radius: 0.393, lamp: 0.023 };
const SMALL_RING_SHAPE = { radius: 0.37, lamp: 0.05 }; // beside the text
const MOST_RING_PIXELS = 1000;
const SCREEN_SHARE = { ring: 0.72, keys: 0.95 }; // of the face's width
const MISSED_SHOWN_MS = 10_000; // from the next press, which leaves time to make them again

const all = (selector) => document.querySelectorAll(selector);

const english = JSON.parse(element("words").textContent);
const gadget = { lights: "ring", ring: [], words: english, readers_words: english };
const piezo = new Piezo();
const presses = new Presses();
let isConnected = false;
let missed = "";
let missedTimer = null;
let wantsPixels = recall("pixels");
const transport = connect({ onChange: show, onLost: showLost });
const buttons = new Buttons(all("[data-button]"), sendEdge);

// The beat shows the server how old an order is. See clients.py.
function send(order = {}) {
  const hidden = document.hidden || isCovered();
  if (isConnected) transport.send({ ...order, beat: gadget.beat, hidden });
}

function sendEdge(button, down) {
  const press = down ? presses.add(button) : undefined;
  send({ button, down, press, at_ms: Math.round(performance.now()) });
  if (isConnected && missed) missedTimer ??= setTimeout(() => noteMissed(""), MISSED_SHOWN_MS);
}

function sendHold(button) {
  send({ hold: button, press: presses.add(button) });
}

function noteMissed(names) {
  clearTimeout(missedTimer);
  [missed, missedTimer] = [names, null];
}

function show(changes) {
  // Whoever asked for a MacroPad has come to see it.
  wantsPixels ||= changes.lights === "keys" && !hasKeys();
  Object.assign(gadget, changes);
  if ("taken" in changes) presses.noteTaken(changes.taken);
  const isNew = !isConnected;
  if (isNew) noteMissed([missed, presses.writeOff()].filter(Boolean).join(", "));
  setConnected(true);
  chooseView();
  if (changes.text) showCard(changes.text);
  if ("language" in changes) document.documentElement.lang = changes.language;
  if ("readers_language" in changes) {
    for (const each of all("[data-for-reader]")) each.lang = changes.readers_language;
  }
  if ("words" in changes || "readers_words" in changes) showWords();
  if ("controls" in changes) showControls(changes.controls, sendHold);
  if ("rules" in changes) showRules(changes.rules);
  if ("legend" in changes) showLegend(changes.legend, hasKeys());
  if ("buttons" in changes) buttons.showOnly(changes.buttons);
  if ("tones" in changes) piezo.play(changes.tones);
  if ("lights" in changes) fit();
  else if ("ring" in changes) showLights();
  if (changes.screen) showPixels();
  element("screen").hidden = !gadget.screen || gadget.asleep;
  element("power").setAttribute("aria-checked", gadget.power);
  element("has-screen").setAttribute("aria-checked", gadget.has_screen);
  element("macropad").setAttribute("aria-checked", hasKeys());
  say(element("caption"), caption());
  say(element("saved"), gadget.saved ? gadget.readers_words.saved : "");
  say(element("spoken"), gadget.spoken);
  say(element("notice"), aftermath());
  // Last, since it has the page laid out, which any later change would have done again.
  if ("advice" in changes) showAdvice(changes.advice, gadget.readers_words.hold);
  if (isNew || "beat" in changes) send();
}

// With nothing on a screen, the ring is all that there is to read.
function isInWords() {
  return Boolean(gadget.text) && !wantsPixels;
}

function hasKeys() {
  return gadget.lights === "keys";
}

function chooseView() {
  document.body.classList.toggle("has-keys", hasKeys());
  document.body.classList.toggle("as-pad", hasKeys() && !isInWords());
  document.body.classList.toggle("in-words", isInWords());
  element("pixels").setAttribute("aria-checked", wantsPixels);
  // A screen reader is to follow one of the two.
  element("spoken").ariaLive = gadget.text ? "off" : "polite";
  // In the menus the advice only repeats the screen.
  const body = gadget.text?.news.body;
  element("now").classList.toggle("echo", Boolean(body) && gadget.advice.text.startsWith(body));
}

function showPixels() {
  if (gadget.screen && !isInWords()) drawScreen(element("screen"), gadget.screen);
}

function showLights() {
  if (!hasKeys()) {
    drawRing(element("ring"), gadget.ring, isInWords() ? SMALL_RING_SHAPE : RING_SHAPE);
    return;
  }
  drawKeys(element("ring"), gadget.ring);
  all(".cap").forEach((cap, key) => {
    cap.style.setProperty("--light", keyLight(gadget.ring[key]));
  });
}

function caption() {
  const words = gadget.readers_words;
  if (!gadget.power) return words.off;
  if (gadget.asleep) return words.asleep;
  return gadget.screen ? "" : words.no_screen;
}

// What became of the game while the page was out of touch, or what the transport has to own up to.
function aftermath() {
  const { words, unattended, trouble, is_party_waiting } = gadget;
  const uncounted = missed && words.missed.replace("{presses}", missed);
  const troubles = [words[trouble], is_party_waiting && words.party_waits];
  return [...troubles, unattended && words.unattended, uncounted].filter(Boolean).join(" ");
}

function setConnected(isNow) {
  isConnected = isNow;
  document.body.classList.toggle("lost", !isNow);
}

function showLost() {
  setConnected(false);
  buttons.releaseAll();
  piezo.disconnect();
  say(element("notice"), gadget.words.lost);
}

function showWords() {
  fillWords(document, gadget.words, gadget.readers_words);
}

function setMuted(isMuted) {
  piezo.setMuted(isMuted);
  element("sound").setAttribute("aria-checked", !isMuted);
  remember("muted", isMuted);
}

function fit() {
  const [face, ring] = [element("face"), element("ring")];
  ring.width = ring.height = Math.min(MOST_RING_PIXELS, ring.clientWidth * devicePixelRatio);
  showLights();
  showPixels();
  fitScreen(element("screen"), face.clientWidth * SCREEN_SHARE[gadget.lights]);
}

element("power").onclick = () => send({ power: !gadget.power });
element("has-screen").onclick = () => send({ has_screen: !gadget.has_screen });
element("macropad").onclick = () => send({ macropad: !hasKeys() });
element("sound").onclick = () => setMuted(!piezo.isMuted);
element("pixels").onclick = () => {
  wantsPixels = !wantsPixels;
  remember("pixels", wantsPixels);
  chooseView();
};
document.addEventListener("visibilitychange", () => send());
// A button that was clicked must not keep the focus, or Space would press it and not GO.
for (const each of all("header button, #gadget button, #guide a")) {
  each.onmousedown = (event) => event.preventDefault();
}
for (const type of ["pointerdown", "pointerup", "keydown"]) {
  addEventListener(type, () => piezo.unlock(), { capture: true });
}

const forDialogs = { ask: transport.ask, words: () => gadget.words, onCover: () => send() };
const dialogs = { partySheet: new PartySheet(forDialogs), pastGames: wirePastGames(forDialogs) };
transport.wireOwnDialogs?.(forDialogs, dialogs);
showWords();
setMuted(recall("muted"));
wireGuide(element("guide"), element("help"), forDialogs);
new ResizeObserver(fit).observe(element("face"));
new ResizeObserver(fitAdvice).observe(element("now"), { box: "border-box" });
stayAwake();
