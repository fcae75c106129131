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

// A template names each element's words by their key.
export function fillWords(root, words) {
  const marked = (mark) => root.querySelectorAll(`[data-${mark}]`);
  for (const each of marked("word")) say(each, words[each.dataset.word]);
  for (const each of marked("label")) each.ariaLabel = words[each.dataset.label];
  for (const each of marked("hint")) each.placeholder = words[each.dataset.hint];
}
