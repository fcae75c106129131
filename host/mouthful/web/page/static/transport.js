// The page's way to the gadget, when a server runs it. The static site has its own file of this name.

import { openFeed } from "./feed.js";

const TOO_LARGE = 413;

// `send` gives an order, whose effect comes back as changes. `ask` promises an answer.
export function connect({ onChange, onLost }) {
  const { send } = openFeed("feed/gadget", { onChange, onLost });
  async function ask(question, details) {
    const reply = await fetch(`ask/${question}`, { method: "POST", body: JSON.stringify(details) });
    if (reply.status === TOO_LARGE) return { problem: await reply.text() };
    if (!reply.ok) throw new Error(await reply.text());
    return reply.json();
  }
  return { send, ask };
}
