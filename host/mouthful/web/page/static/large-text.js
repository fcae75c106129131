// Keeps a box's text as large as it can be with no word cut in two. The size is worked out from
// the words' widths, since trying sizes on the page would take a third of a frame at every guess.

const MEASURED_PX = 100;
const LEAST_PX = 12;
const STEP = 0.96;
const MOST_OF_WIDTH = 0.22; // or a short word would shout
const MOST_OF_HEIGHT = 0.6;
const SPARE_WIDTH = 0.97; // a font's widths are not quite in proportion to its size
const TYPEFACE = getComputedStyle(document.body).fontFamily;
const TABLE_TYPEFACE = 'ui-monospace, "Liberation Mono", monospace';
const WEIGHT = 800;
const LINE_HEIGHT = 1.12;
const OVERHANG = 0.3; // of accents and tails, beyond the first line and the last

const ruler = document.createElement("canvas").getContext("2d");

export class LargeText {
  #box;
  #room = { width: 0, height: 0 };

  constructor(box) {
    this.#box = box;
    Object.assign(box.style, { fontFamily: TYPEFACE, fontWeight: WEIGHT, lineHeight: LINE_HEIGHT });
    new ResizeObserver(([{ contentRect }]) => {
      this.#room = contentRect;
      this.#fit();
    }).observe(box);
  }

  show(text) {
    if (text === this.#box.textContent) return;
    this.#box.textContent = text;
    // The firmware lines a table's columns up with no-break spaces.
    this.#box.style.fontFamily = text.includes("\xa0") ? TABLE_TYPEFACE : TYPEFACE;
    this.#fit();
  }

  #fit() {
    ruler.font = `${WEIGHT} ${MEASURED_PX}px ${this.#box.style.fontFamily}`;
    const paragraphs = this.#box.textContent.split("\n").map((each) => each.split(" ").map(emsOf));
    const { width, height } = this.#room;
    const fitsAt = (px) => {
      const lines = paragraphs.map((words) => lineCount(words, (width * SPARE_WIDTH) / px));
      return (lines.reduce((sum, count) => sum + count) * LINE_HEIGHT + OVERHANG) * px <= height;
    };
    let px = Math.min(width * MOST_OF_WIDTH, height * MOST_OF_HEIGHT);
    while (px > LEAST_PX && !fitsAt(px)) px *= STEP;
    this.#box.style.fontSize = `${Math.max(LEAST_PX, Math.floor(px))}px`;
  }
}

function emsOf(text) {
  return ruler.measureText(text).width / MEASURED_PX;
}

function lineCount(wordsEms, lineEms) {
  const spaceEms = emsOf(" ");
  let [lines, usedEms] = [1, -spaceEms];
  for (const ems of wordsEms) {
    if (ems > lineEms) return Infinity;
    usedEms += spaceEms + ems;
    if (usedEms > lineEms) [lines, usedEms] = [lines + 1, ems];
  }
  return lines;
}
