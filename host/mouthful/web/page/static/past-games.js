// The list of games, their report, saving both, and correcting them. See past_games.py.

import { Dialog } from "./dialog.js";
import { element, keyCap, made, say } from "./elements.js";
import { fileOf, offer, save } from "./files.js";

export function wirePastGames(page) {
  const dialog = new Dialog(element("games"), page);
  const reportDialog = new Dialog(element("report-view"), page);

  async function open() {
    dialog.open();
    await askForList("games");
  }

  // Promises whether the gadget's games came back.
  async function askForList(question, details) {
    const { games, people, problem, said } = (await dialog.ask(question, details)) ?? {};
    say(element("games-said"), said ?? "");
    element("games-file").hidden = true; // it is of the games as they were
    if (!games) return false;
    const kept = games.filter((game) => !game.is_deleted);
    const deleted = games.filter((game) => game.is_deleted);
    element("no-games").hidden = kept.length > 0 || Boolean(problem);
    element("game-actions").hidden = games.length === 0;
    element("renaming").hidden = people.length === 0;
    element("deleted").hidden = deleted.length === 0;
    const [before, after] = page.words().how_to_import.split("{command}");
    element("how-to-import").replaceChildren(before, made("code", "mouthful import"), after);
    element("old-name").replaceChildren(...people.map((name) => new Option(name, name)));
    element("game-rows").replaceChildren(...kept.map((game) => gameRow(game, "delete")));
    element("deleted-rows").replaceChildren(...deleted.map((game) => gameRow(game, "restore")));
    return true;
  }

  function gameRow({ id, title, date, verdict, sides }, action) {
    const heading = made("h3", `${title}: ${verdict}`, made("time", date));
    const button = made("button", page.words()[`${action}_game`]);
    button.className = "pill";
    // The next game slides under the finger, and a double click must not take it too.
    button.onclick = (event) => event.detail > 1 || askForList(action, { id });
    return made("li", heading, made("ul", ...sides.map(sideRow)), button);
  }

  async function showReport(question) {
    const answer = await dialog.ask(question);
    if (!answer?.data || !dialog.node.open) return;
    const { href } = offer(element("save-report"), fileOf(answer, "text/html"));
    // A new frame each time, since giving an old one an address would add to the browser's history.
    const frame = { id: "report", sandbox: "", title: page.words().report, src: href };
    element("report-frame").replaceChildren(Object.assign(made("iframe"), frame));
    reportDialog.open();
  }

  element("rename").onsubmit = async (event) => {
    event.preventDefault();
    const names = { old: element("old-name").value, new: element("new-name").value };
    if (await askForList("rename", names)) event.target.reset();
  };
  element("evening-report").onclick = () => showReport("evening-report");
  element("whole-report").onclick = () => showReport("report");
  element("open-games").onclick = open;
  element("save-games").onclick = () => saveGames(dialog, element("games-file"));
  return { dialog, open, ask: askForList };
}

export async function saveGames(dialog, link) {
  const answer = await dialog.ask("archive");
  if (answer?.data) save(link, fileOf(answer, "application/zip"));
}

function sideRow({ letter, people, score, has_won }) {
  const row = made("li", keyCap(letter), made("bdi", people), made("b", score));
  row.classList.toggle("won", has_won);
  return row;
}
