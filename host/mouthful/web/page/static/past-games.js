// The list of games, their report, and saving both. See past_games.py.

import { Dialog } from "./dialog.js";
import { element, keyCap, made } from "./elements.js";
import { offer } from "./files.js";

export function wirePastGames(page) {
  const dialog = new Dialog(element("games"), element("open-games"), page, showList);
  const archiveLink = made("a");

  async function showList() {
    setReportShown(false);
    const { games, problem } = (await dialog.ask("games")) ?? {};
    if (!games) return;
    element("no-games").hidden = games.length > 0 || Boolean(problem);
    element("game-actions").hidden = games.length === 0;
    const [before, after] = page.words().how_to_import.split("{command}");
    element("how-to-import").replaceChildren(before, made("code", "mouthful import"), after);
    element("game-rows").replaceChildren(...games.map(gameRow));
  }

  async function showReport(question) {
    const { name, data } = (await dialog.ask(question)) ?? {};
    if (!data) return;
    element("report").src = offer(element("save-report"), name, data, "text/html").href;
    setReportShown(true);
  }

  element("evening-report").onclick = () => showReport("evening-report");
  element("whole-report").onclick = () => showReport("report");
  element("report-back").onclick = () => setReportShown(false);
  element("save-games").onclick = async () => {
    const { name, data } = (await dialog.ask("archive")) ?? {};
    if (data) offer(archiveLink, name, data, "application/zip").click();
  };
}

function setReportShown(isShown) {
  for (const id of ["report", "report-back", "save-report"]) element(id).hidden = !isShown;
  element("game-list").hidden = isShown;
}

function gameRow({ title, date, verdict, sides }) {
  const heading = made("h3", `${title}: ${verdict}`, made("time", date));
  return made("li", heading, made("ul", ...sides.map(sideRow)));
}

function sideRow({ letter, people, score, has_won }) {
  const row = made("li", keyCap(letter), made("bdi", people), made("b", score));
  row.classList.toggle("won", has_won);
  return row;
}
