// Shows what is wrong on the party sheet, each beside its field. See validation.py.

import { say } from "./elements.js";

export function clearFaults(form) {
  for (const each of form.querySelectorAll(".problem")) say(each, "");
  for (const each of form.querySelectorAll("[aria-invalid]")) {
    each.removeAttribute("aria-invalid");
    each.removeAttribute("aria-describedby");
  }
}

// `holder` has the field and the place for its words. Returns the field.
export function showFault(holder, { words, field: name }, number) {
  const place = holder.querySelector(".problem");
  const field =
    holder.querySelector(name ? `[name=${name}]` : "textarea") ?? holder.querySelector("[name]");
  place.id = `fault-${number}`;
  say(place, words);
  field.setAttribute("aria-invalid", "true");
  field.setAttribute("aria-describedby", place.id);
  const folded = field.closest("details");
  if (folded) folded.open = true;
  return field;
}
