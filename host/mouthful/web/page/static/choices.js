// A <select> of settings. A value may be a list, and one that is not on offer is kept all the same.

// `offered` are pairs of a value and its words.
export function offerChoices(select, offered, chosen) {
  const key = JSON.stringify;
  const isOffered = offered.some(([value]) => key(value) === key(chosen));
  const all = isOffered ? offered : [...offered, [chosen, String(chosen)]];
  select.replaceChildren(...all.map(([value, words]) => new Option(words, key(value))));
  select.value = key(chosen);
}

export function choiceOf(select) {
  return JSON.parse(select.value);
}
