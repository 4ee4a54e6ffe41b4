// The page says so whenever it has no full answer, and shows a snippet's text as text.
import { expect } from '@playwright/test';
import { test } from './playground.ts';

for (const [label, source] of [
  ['Refused by the runtime', 'let a = ;'],
  ['No answer: not modelled', "require('node:net').connect(1);"],
  ['Cut short at a limit', "console.log('before'); while (true);"],
] as const) {
  test(`a run with no full answer says "${label}", and points at its line`, async ({ playground, page }) => {
    await playground.open({ source: `\n${source}` });
    await expect(page.getByRole('row', { name: /^Status/ })).toContainText(label);
    await expect(page.locator('.cm-lintRange-error, .cm-lintPoint-error').first()).toBeAttached();
    await expect(page.getByRole('row', { name: /^Totals/ })).toHaveCount(0);
    await playground.button('Line 2').click();
    await expect(playground.editor).toBeFocused();
  });
}

test('a race is flagged beside the answer', async ({ playground, page }) => {
  await playground.open({ source: "setTimeout(() => console.log('a'), 0); setImmediate(() => console.log('b'));" });
  await expect(page.locator('cutaway-diagnostics .warning')).toBeInViewport();
});

test('a link to a runtime that does not exist names those that do', async ({ playground, page }) => {
  await page.goto(await playground.link({ source: "console.log('ok');", runtimes: ['node99'] }));
  await expect(page.locator('.failure')).toContainText('Valid runtimes: node8');
  await playground.button('Use the default runtimes').click();
  await playground.expectOutputs(['ok'], ['ok'], ['ok']);
});

test('a failed download of the engine can be tried again', async ({ playground, page, context }) => {
  await context.route('**/*.wasm', (route) => route.abort());
  await page.goto(await playground.link({ source: "console.log('ok');" }));
  await expect(playground.finding).toHaveText('There is no answer.');
  await context.unroute('**/*.wasm');
  await playground.button('Try again').click();
  await playground.expectOutputs(['ok']);
});

test('markup in a snippet and its output stays text', async ({ playground, page }) => {
  const markup = '<img src=x>`<marquee>`';
  const source = `const text = '${markup}';
    (async () => { await Promise.resolve('${markup}'); console.log(text); throw new Error(text); })();
    Promise.resolve().then(() => console.log('next'));`;
  await playground.open({ source: '' });
  await playground.paste(source);
  await playground.button('Add runtime').click();
  await playground.runtime(1).selectOption('node10');
  await playground.expectOutputs([markup, 'next'], ['next', markup]);
  await expect(playground.finding).toContainText('<img src=x>');
  await playground.button('Examples').click();
  await expect(page.locator('.drafts')).toContainText(markup);
  await expect(page.locator('marquee, img[src]')).toHaveCount(0);
});
