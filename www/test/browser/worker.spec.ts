import { expect, type Page } from '@playwright/test';
import { test } from './playground.ts';

declare global {
  /** The requests that were held back from the worker, each as a function that sends it. */
  var held: (() => void)[];
}

/** Holds back each request that mentions `word`, as a slow or hung engine would its answer. */
async function holdBack(page: Page, word: string): Promise<void> {
  await page.addInitScript((word) => {
    const send = Worker.prototype.postMessage;
    globalThis.held = [];
    Worker.prototype.postMessage = function (message: unknown): void {
      if (JSON.stringify(message).includes(word)) held.push(() => send.call(this, message));
      else send.call(this, message);
    };
  }, word);
}

test.beforeEach(async ({ playground, page }) => {
  await page.clock.install();
  await holdBack(page, 'held');
  await playground.open({ source: "console.log('start');" });
  await expect(page.locator('cutaway-sweep button')).toBeVisible();
  // From here on time moves only when a test says so. The pause must lie ahead, however slow the machine.
  await page.clock.pauseAt(Date.now() + 3_600_000);
});

test('a stale result is dropped, and only the latest request is run', async ({ playground, page }) => {
  for (const word of ['held first', 'held second', 'held last']) await playground.paste(`console.log('${word}');`);
  await page.evaluate(() => held[0]?.());
  // The next request leaves only once the first one's answer has come.
  await expect.poll(() => page.evaluate(() => held.length)).toBe(2);
  await playground.expectOutputs(['start']);
  await page.clock.runFor(300);
  await expect(page.locator('cutaway-grid')).toHaveClass('stale');
  await page.evaluate(() => held[1]?.());
  await playground.expectOutputs(['held last']);
});

test('a slow run that nobody wants does not hold up the next', async ({ playground, page }) => {
  await playground.paste("console.log('held');");
  await playground.paste("console.log('wanted');");
  await page.clock.runFor(500);
  await playground.expectOutputs(['wanted']);
});

test('a silent worker is ended and replaced, and its old answer goes', async ({ playground, page }) => {
  await playground.paste("console.log('held');");
  await page.clock.runFor(10_000);
  await expect(page.getByText(/silent for \d+ seconds/)).toBeVisible();
  await playground.expectOutputs();
  await playground.paste("console.log('again');");
  await playground.expectOutputs(['again']);
});
