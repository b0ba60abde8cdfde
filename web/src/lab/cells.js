// Pictures as the page shows them, outside the stage.

/** Go writes each cell's shade as one digit, from 0 to this. */
const FULL = 16;

/** @type {(shades: string, cell: number) => number} from 0 for no ink to 1 */
export const shadeOf = (shades, cell) => Number.parseInt(shades[cell], FULL + 1) / FULL;

/**
 * Paints a pixel for each cell. The style sheet enlarges them.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width in cells
 * @param {string} shades
 */
export function paintCells(canvas, width, shades) {
  if (canvas.dataset.shades === shades && canvas.width === width) return;
  canvas.dataset.shades = shades;
  const image = new ImageData(width, shades.length / width);
  for (let cell = 0; cell < shades.length; cell++) image.data[4 * cell + 3] = 230 * shadeOf(shades, cell);
  canvas.width = image.width;
  canvas.height = image.height;
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}
