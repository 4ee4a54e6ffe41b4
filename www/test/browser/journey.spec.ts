import { expect } from '@playwright/test';
import { AWAIT_FIRST, AWAIT_LAST, PATCHED_THEN, RACE } from '../snippets.ts';
import { Playground, test } from './playground.ts';

test('paste, pick runtimes, step to where they part, read why, and send a link', async ({
  playground,
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await playground.open({ runtimes: ['node20'] });
  await playground.paste(RACE);
  for (const [column, label] of ['Node 8', 'Node 10', 'Node 26'].entries()) {
    if (column > 0) await playground.button('Add runtime').click();
    await playground.runtime(column).selectOption({ label });
  }
  await playground.expectOutputs(AWAIT_FIRST, AWAIT_LAST, AWAIT_FIRST);
  await expect(playground.finding).toContainText('Node 10');
  await expect(page.getByRole('row', { name: /^Why/ }).getByRole('cell').nth(1)).toContainText('wrap');

  await playground.button('First step').click();
  await expect(playground.sentence).toContainText('Step 1 of');
  await playground.button('Jump to first difference').click();
  await expect(page.getByRole('heading', { name: /Microtask 1 first difference/ })).toBeVisible();
  const justRan = page.getByRole('row', { name: /^Just ran/ }).getByRole('cell');
  await expect(justRan.nth(0).getByRole('img', { name: 'extra work' })).toHaveCount(0);
  await justRan.nth(1).getByRole('img', { name: 'extra work' }).click();
  await playground.button('Next step').click();
  await expect(playground.sentence).toContainText('Node 10:');
  const sentence = await playground.sentence.innerText();

  const link = await playground.share();
  await expect(page.getByText('The link is copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  const friend = new Playground(await browser.newPage(), playground.url);
  await friend.page.goto(link);
  await friend.expectOutputs(AWAIT_FIRST, AWAIT_LAST, AWAIT_FIRST);
  await expect(friend.sentence).toHaveText(sentence);
  await friend.page.close();
});

test('Chrome 71 calls a patched then, Chrome 73 does not, and neither has recordings', async ({ playground, page }) => {
  await playground.open({ source: PATCHED_THEN, runtimes: ['chrome71', 'chrome73'] });
  await playground.expectOutputs(['then called', 'value'], ['value']);
  await expect(page.locator('.provenance span').last()).toHaveText(
    /^Simulated\. For Chrome 71 and Chrome 73 it follows published sources/,
  );
});

test('the sweep names the upstream change, and a group becomes a column', async ({ playground, page }) => {
  await playground.open({ source: RACE });
  const sweep = page.locator('cutaway-sweep');
  await expect(sweep.getByRole('link', { name: 'V8 7.2' }).first()).toHaveAttribute('href', /^https:/);
  await sweep.getByRole('button', { name: /Node 10/ }).click();
  await playground.expectOutputs(AWAIT_FIRST, AWAIT_LAST);
  await playground.button('Remove column 1').click();
  await playground.expectOutputs(AWAIT_LAST);
});

test('a toggle changes its own column only', async ({ playground, page }) => {
  const source = "process.nextTick(() => console.log('tick')); queueMicrotask(() => console.log('micro'));";
  await playground.open({ source, runtimes: ['node26', 'node26'] });
  await page.getByRole('switch', { name: 'module' }).nth(1).click();
  await playground.expectOutputs(['tick', 'micro'], ['micro', 'tick']);
});

test('the site works from a sub-path', async ({ playground, page, context }) => {
  await context.route('**/*', async (route) => {
    const url = route.request().url();
    if (url.includes('/deep/path/'))
      await route.fulfill({ response: await route.fetch({ url: url.replace('/deep/path/', '/') }) });
    else await route.abort();
  });
  await page.goto((await playground.link({ source: RACE })).replace('/#', '/deep/path/#'));
  await playground.expectOutputs(AWAIT_FIRST);
  expect(await playground.share()).toContain('/deep/path/#');
  await context.unrouteAll({ behavior: 'ignoreErrors' });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the answers stay side by side and act as tabs', async ({ playground, page }) => {
    await playground.open({ source: RACE, runtimes: ['node8', 'node10', 'node26'] });
    await playground.expectOutputs(AWAIT_FIRST, AWAIT_LAST, AWAIT_FIRST);
    await playground.button('Node 10').tap();
    await expect(playground.sentence).toContainText('Node 10:');
    await expect(page.locator('cutaway-promise-graph')).toHaveCount(1);
    await expect(playground.button('Next step')).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
