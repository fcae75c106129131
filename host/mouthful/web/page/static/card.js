// The screen's words as text. See screen_text.py.

import { element, say } from "./elements.js";
import { LargeText } from "./large-text.js";

const showNews = headingIn(element("news"));
const showPassing = headingIn(element("passing"));

export function showCard({ news, passing, corner, notes }) {
  showNews(news);
  say(element("first-notes"), news.notes);
  if (passing) showPassing(passing);
  element("news").classList.toggle("covered", Boolean(passing));
  element("passing").hidden = !passing;
  say(element("corner"), corner);
  say(element("notes"), notes.filter(Boolean).join("\n"));
}

function headingIn(box) {
  const large = new LargeText(box.querySelector(".body"));
  return ({ title, body }) => {
    say(box.querySelector("h2"), title);
    large.show(body);
  };
}
