// Makes a box's text smaller until all of it shows. The box's font size must follow --fit.

const HALVINGS = 6;

// Returns whether it fits.
export function shrinkToFit(box, leastShare) {
  const fitsAt = (share) => {
    box.style.setProperty("--fit", share);
    return box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth;
  };
  if (fitsAt(1)) return true;
  let [fitting, tooLarge] = [leastShare, 1];
  for (let step = 0; step < HALVINGS; step++) {
    const between = Math.sqrt(fitting * tooLarge);
    if (fitsAt(between)) fitting = between;
    else tooLarge = between;
  }
  return fitsAt(fitting);
}
