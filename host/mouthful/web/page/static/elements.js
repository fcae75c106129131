// Finding, making and filling elements. Whatever goes into one goes in as text.

export const element = (id) => document.getElementById(id);

export function made(tag, ...content) {
  const node = document.createElement(tag);
  node.append(...content);
  return node;
}

export function copyOf(templateId) {
  return element(templateId).content.firstElementChild.cloneNode(true);
}

// Only if it differs, or a screen reader would announce the same words again.
export function say(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export function keyCap(button) {
  const cap = made("kbd", button);
  cap.dataset.key = button;
  if (button.length === 1) cap.dataset.side = button;
  return cap;
}

// A template names each element's words by their key. Parts of the page are for the Reader.
export function fillWords(root, words, readersWords = words) {
  const fill = (mark, put) => {
    for (const each of root.querySelectorAll(`[data-${mark}]`)) {
      put(each, (each.closest("[data-for-reader]") ? readersWords : words)[each.dataset[mark]]);
    }
  };
  fill("word", say);
  fill("label", (each, text) => each.setAttribute("aria-label", text));
  fill("hint", (each, text) => each.setAttribute("placeholder", text));
}
