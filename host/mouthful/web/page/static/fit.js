// Makes a box's text smaller until all of it shows. The box's font size must follow --fit.

const STEP = 0.95;

export function shrinkToFit(box, leastShare) {
  const overflows = () => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
  for (let share = 1; share >= leastShare; share *= STEP) {
    box.style.setProperty("--fit", share);
    if (!overflows()) return;
  }
}
