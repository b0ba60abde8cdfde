import { expect, pixels, send, test } from "./fixtures.js";
import { drag, expectState, onStage } from "./plot.js";

test("a network's plane is shaded by its output, and a hidden line can be dragged", async ({ open }) => {
  const page = await open("?preset=xor-network");
  /** How far the plot's colour at a place is from a wanted one. */
  const miss = async (place, wanted) => {
    const [picture, at] = [await pixels(page), await onStage(page, place)];
    return Math.max(...picture.at(at.x, at.y).map((part, i) => Math.abs(part - wanted[i])));
  };
  // At the start p is near 0.5, which has no colour.
  await expect.poll(() => miss([0.33, 0.67], [255, 255, 255])).toBeLessThan(8);
  await send(page, "finish");
  await expectState(page, { epochs: 200 });
  // These are the two classes' colours at their deepest.
  await expect.poll(() => miss([0.33, 0.67], [185, 209, 237])).toBeLessThan(6);
  await expect.poll(() => miss([1.33, 1.33], [238, 205, 178])).toBeLessThan(6);

  // Moving the second unit's line outwards widens the band between the two.
  await drag(page, [1.3, 0.165], [1.3, 1.6]);
  await expect.poll(() => miss([1.13, 1.13], [185, 209, 237])).toBeLessThan(12);
});
