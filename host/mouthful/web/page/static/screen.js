// Draws the OLED, pixel for pixel.

const WIDTH = 128;
const HEIGHT = 64;
const LIT = [226, 243, 255, 255];
const DARK = [0, 0, 0, 255];

// Each byte is a column of eight pixels, lowest bit on top.
export function drawScreen(canvas, base64) {
  const bytes = atob(base64);
  const picture = new ImageData(WIDTH, HEIGHT);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const isLit = (bytes.charCodeAt((y >> 3) * WIDTH + x) >> (y & 7)) & 1;
      picture.data.set(isLit ? LIT : DARK, 4 * (y * WIDTH + x));
    }
  }
  canvas.getContext("2d").putImageData(picture, 0, 0);
}

// A whole number of the display's own pixels to each of ours keeps every stroke equally thick.
// Where there is no room for two, size matters more, so the picture is smoothed instead.
export function fitScreen(canvas, mostWidth) {
  const room = (mostWidth * devicePixelRatio) / WIDTH;
  const pixels = room < 2 ? Math.max(1, room) : Math.floor(room);
  const scale = pixels / devicePixelRatio;
  canvas.style.imageRendering = Number.isInteger(pixels) ? "pixelated" : "auto";
  canvas.style.width = `${WIDTH * scale}px`;
  canvas.style.height = `${HEIGHT * scale}px`;
}
