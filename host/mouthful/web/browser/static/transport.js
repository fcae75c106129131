// The page's way to the gadget, when the tab itself runs it. This replaces the server's file.

import { BlankBoards } from "./blank-boards.js";
import { WordedError } from "./dialog.js";
import { element } from "./elements.js";
import { MyGadget } from "./my-gadget.js";
import { keepForOffline } from "./offline.js";
import { holdGadget, reloadAndTakeGadget } from "./one-tab.js";
import { Packs } from "./packs.js";
import { Splash } from "./splash.js";
import { keeper } from "./storage.js";

const site = JSON.parse(element("site").textContent);
const splashWords = new Map(site.splash_words); // by language, English first
// Two copies of the site on one host each have a gadget of their own.
const storageName = `mouthful:${new URL(".", location).pathname}`;

export function connect({ onChange, onLost }) {
  const language = browsersLanguage();
  const splash = new Splash(splashWords.get(language));
  const myGadget = new MyGadget();
  let tab = null; // start.py's
  let unpackOnce = null;
  let words = null;
  let hasStopped = false;

  function show(changes) {
    words = changes.readers_words ?? words;
    if (!hasStopped) onChange(changes);
  }

  function stop(explain) {
    if (hasStopped) return;
    hasStopped = true;
    onLost();
    tab?.stop();
    explain();
  }

  const giveWay = () => stop(() => splash.showOtherTab(reloadAndTakeGadget));

  async function run() {
    const packs = new Packs(site.packs, (share) => tab || hasStopped || splash.showLoading(share));
    splash.showLoading(0);
    const { DATA, PROGRAM, startPython, unpack } = await import("./python.js");
    const pyodide = await startPython(packs);
    if (hasStopped) return;
    const onTrouble = (trouble) => show({ trouble });
    unpackOnce = onceItWorks(async (name) => unpack(pyodide, await packs.bytes(name)));
    const browser = {
      show: (json) => show(JSON.parse(json)),
      keep: await keeper(storageName, pyodide.FS, DATA, { onTrouble, onDisplaced: giveWay }),
      unpack: unpackOnce,
      usb: myGadget,
    };
    tab = await pyodide.pyimport("mouthful.web.browser.start").start(browser, PROGRAM, language);
    if (hasStopped) return;
    const running = tab.run();
    splash.hide();
    keepForOffline(() => words); // only now, or its downloads would hold Home up
    await running;
  }

  async function ask(question, details) {
    // Firefox asks the user this, so it waits until there is something to lose.
    if (["play", "gadget-pull"].includes(question)) navigator.storage?.persist().catch(() => {});
    // Python may keep the page still for a while, so it says "Working" first.
    if (!document.hidden) await afterPaint();
    const needed = question.startsWith("gadget-") ? ["lazy", "gadget"] : ["lazy"];
    await Promise.all(needed.map(unpackOnce)).catch(() => {
      throw new WordedError("not_downloaded");
    });
    try {
      return JSON.parse(await tab.answer(question, JSON.stringify(details)));
    } catch (error) {
      throw new Error(causeOf(error));
    }
  }

  document.documentElement.lang = language.replace("_", "-");
  const takeGadget = holdGadget(storageName, {
    onHeld: () => run().catch((error) => stop(() => splash.showFailure(causeOf(error)))),
    onBusy: () => splash.showOtherTab(takeGadget),
    onLost: giveWay,
  });
  return {
    send: (order) => tab.hear(JSON.stringify(order)),
    ask,
    wireOwnDialogs: (page, dialogs) => myGadget.wire(page, dialogs, new BlankBoards(site.images)),
  };
}

function browsersLanguage() {
  const codes = [...splashWords.keys()];
  const wanted = navigator.languages.flatMap((tag) => [tag.replace("-", "_"), tag.split("-")[0]]);
  return wanted.find((code) => codes.includes(code)) ?? codes[0];
}

// The job is done once for each name. If it failed it is tried again, as the network may come back.
function onceItWorks(job) {
  const done = {};
  return (name) =>
    (done[name] ??= job(name).catch((error) => {
      done[name] = null;
      throw error;
    }));
}

function afterPaint() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

// Python's traceback ends with its cause. The console gets all of it.
function causeOf(error) {
  console.error(error);
  return String(error?.message ?? error).trim().split("\n").at(-1);
}
