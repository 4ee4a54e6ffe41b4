import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { MARKUP, RACE, SAYING } from '../snippets.ts';
import { test } from './playground.ts';

async function download(page: Page, format: string): Promise<Buffer> {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: `Download ${format}` }).click(),
  ]);
  return readFileSync(await file.path());
}

/** Parsed as a viewer would, apart from the page and its policy. */
async function readSvg(page: Page, svg: Buffer) {
  const viewer = await page.context().newPage();
  return viewer.evaluate((text) => {
    const drawing = new DOMParser().parseFromString(text, 'image/svg+xml');
    const names = [...drawing.querySelectorAll('*')].map(({ localName }) => localName);
    return { names, texts: [...drawing.querySelectorAll('text')].map(({ textContent }) => textContent) };
  }, String(svg));
}

test('a figure is SVG with real text, or PNG, and markup in it stays text', async ({ playground, page }) => {
  await playground.open({ source: `${SAYING.promises.source(MARKUP)}console.log('\\0');`, caption: MARKUP });
  await expect(page.locator('.title strong')).toHaveText(MARKUP);
  await expect(page.locator('img')).toHaveCount(0);
  await playground.button('Export').click();
  const { names, texts } = await readSvg(page, await download(page, 'SVG'));
  expect(texts.filter((text) => text === MARKUP)).toHaveLength(2);
  expect(names.filter((name) => /img|script|foreign|parsererror/.test(name))).toEqual([]);
  const png = await download(page, 'PNG');
  expect([png.toString('ascii', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1440]);
});

test("a row of the page is a figure too, under its columns' titles", async ({ playground, page }) => {
  await playground.open({ source: RACE, runtimes: ['node10', 'node26'] });
  await playground.button('Export').click();
  await page.getByRole('combobox', { name: 'Figure' }).selectOption('Promises');
  await expect(page.getByRole('img', { name: 'Promises, simulated by Cutaway' })).toBeVisible();
  const { names, texts } = await readSvg(page, await download(page, 'SVG'));
  expect(texts).toEqual(expect.arrayContaining(['Node 10', 'Node 26', 'wrapper', 'Simulated by Cutaway']));
  expect(names).toContain('marker');
});

test('a figure that is one row on the page stays one row', async ({ playground, page }) => {
  await page.goto(`${playground.url}#caches`);
  await expect(page.locator('cutaway-sweep button')).toHaveCount(3);
  await playground.button('Export').click();
  await page.getByRole('combobox', { name: 'Figure' }).selectOption('All versions');
  await expect(page.getByRole('img', { name: 'All versions, simulated by Cutaway' })).toBeVisible();
  const svg = String(await download(page, 'SVG'));
  const heights = Array.from(svg.matchAll(/<text[^>]* y="([\d.]+)"[^>]*>Ruby \d/g), ([, y]) => Math.round(Number(y)));
  expect(heights).toEqual([heights[0], heights[0], heights[0]]);
});

test('the Markdown has a link that opens the same comparison', async ({ playground, page }) => {
  await playground.open({ source: 'console.log(6 * 7);' });
  await playground.button('Export').click();
  await playground.button('Markdown').click();
  const field = page.getByRole('textbox', { name: 'Markdown table' });
  await expect(field).toHaveValue(/\| Answer \| 42 \|/);
  const link = /\(<(.*)>\)/.exec(await field.inputValue())?.[1] ?? '';
  await page.goto('about:blank');
  await page.goto(link);
  await playground.expectOutputs(['42']);
});

test('the site has every recorder that the commands fetch, and the docs that each lab links to', async ({
  playground,
  page,
}) => {
  const recorders = [];
  for (const [lab, { runtimes, source }] of Object.entries(SAYING)) {
    await playground.open({ lab, runtimes, source: source(lab) });
    await playground.button('Export').click();
    await playground.button('Check it yourself').click();
    const field = page.getByRole('textbox', { name: 'Script' });
    await expect(field).toHaveValue(new RegExp(`${lab}['"][^]*micromamba`));
    recorders.push(...((await field.inputValue()).match(/http:[^']+/g) ?? []));
    await page.keyboard.press('Escape');
    for (const name of ['accuracy', 'limits']) {
      const [address = '', anchor = `the-${lab}-lab`] =
        (await page.getByRole('link', { name, exact: true }).getAttribute('href'))?.split('#') ?? [];
      expect(await (await page.request.get(address)).text()).toContain(`id="${anchor}"`);
    }
  }
  expect(recorders).not.toEqual([]);
  for (const address of recorders) expect((await page.request.get(address)).status(), address).toBe(200);
});

test('a presentation has large type, and a clicker steps it', async ({ playground, page }) => {
  await playground.open({ source: RACE, step: 0 });
  const lineHeight = async (selector: string) => (await page.locator(selector).first().boundingBox())?.height ?? 0;
  const usual = await lineHeight('.cm-line');
  await playground.button('Present').click();
  const sentence = page.getByRole('dialog').locator('.sentence');
  await expect(sentence).toContainText('Step 1 of');
  expect(await lineHeight('cutaway-source .line')).toBeGreaterThan(1.2 * usual);
  for (const key of ['PageDown', 'PageDown', 'ArrowRight', 'PageUp']) await page.keyboard.press(key);
  await expect(sentence).toContainText('Step 3 of');
  await playground.button('End the presentation').click();
  await expect(page.locator('cutaway-stage')).toHaveCount(0);
  await expect(playground.sentence).toContainText('Step 3 of');
});

test('the tour goes on by stable addresses, and its explanation goes when the columns change', async ({
  playground,
  page,
}) => {
  await playground.open();
  const lesson = page.getByRole('complementary', { name: 'Explanation' });
  await expect(lesson).toContainText('Tour, 1 of');
  await playground.button('Next example').click();
  await expect(page).toHaveURL(/#promises\/three-promises-for-one$/);
  await page.reload();
  await expect(lesson).toContainText('Node 12 makes neither');
  await playground.runtime(1).selectOption('node8');
  await expect(lesson).not.toContainText('Node 12 makes neither');
  await page.goto(`${playground.url}#caches/no-such-thing`);
  await expect(page.getByRole('alert')).toContainText('no example of that name');
});
