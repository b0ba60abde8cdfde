// A grid, a window and the digits, through the slider and the page's API.
import { expect, ready, send, state, test } from "./fixtures.js";
import { expectState } from "./plot.js";

test("a window separates letters that move, and the digits outlast a reload", async ({ page, open }) => {
  await open("?preset=letters-moved");
  await expect(send(page, { type: "window", value: 40 })).rejects.toThrow("from 1 to 32");
  await page.getByRole("slider", { name: "Window", exact: true }).fill("2");
  await send(page, "finish");
  await expectState(page, { status: "converged", correct: 18 });
  expect((await state(page)).detectors).toHaveLength(126);

  await send(page, { type: "preset", name: "digits" });
  await send(page, { type: "digits", value: "0,1" });
  await send(page, { type: "hold-out", value: 0 });
  await send(page, "finish");
  const trained = { status: "converged", examples: 360, epochs: 3, updates: 11, bias: -1 };
  await expectState(page, trained);
  await page.reload();
  await ready(page);
  await expectState(page, trained);
});
