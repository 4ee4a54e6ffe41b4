import { chromium } from '@playwright/test';
import { encodeLink } from 'cutaway';
import { chromiumOptions } from '../scripts/support/chromium.mjs';
import { serveSite } from '../scripts/support/site.mjs';
import { print } from './timing.mjs';

const LONG_RUN = '(async () => { for (let i = 0; i < 2000; i++) console.log(await Promise.resolve(i)); })();';
const PRESSES = 60;
/** A brisk typist. */
const PAUSE = 100;

/** @returns {Promise<void>} */
export async function page() {
  const site = await serveSite();
  const browser = await chromium.launch(chromiumOptions());
  /** @type {(fragment: string) => Promise<import('@playwright/test').Page>} */
  const open = async (fragment) => {
    const tab = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await tab.goto(site.url + fragment);
    await tab.locator('cutaway-sweep button').first().waitFor();
    return tab;
  };
  try {
    const first = await open('');
    await first.getByRole('textbox', { name: 'Snippet' }).press('ControlOrMeta+End');
    await first.keyboard.insertText("\nconsole.log('');");
    for (let back = 0; back < 3; back++) await first.keyboard.press('ArrowLeft');
    const typing = await timePresses(first, 'x', 'cutaway-output ol');

    const long = await open(
      `#${await encodeLink({ lab: 'promises', source: LONG_RUN, runtimes: ['node8', 'node10', 'node26'] })}`,
    );
    const stepping = await timePresses(long, 'ArrowRight', 'cutaway-stepper .sentence');
    print(`The page, in Chromium ${browser.version()}, with three columns`, {
      'keystroke to the painted answer': typing,
      'arrow key to the painted step, 1,000 steps': stepping,
    });
  } finally {
    await browser.close();
    site.stop();
  }
}

/**
 * From each key's event to the end of the first frame in which an element's text has changed.
 * @param {import('@playwright/test').Page} tab
 * @param {string} key
 * @param {string} selector
 * @returns {Promise<number[]>}
 */
async function timePresses(tab, key, selector) {
  const times = await tab
    .locator(selector)
    .first()
    .evaluateHandle((element) => {
      /** @type {number[]} */
      const times = [];
      let pressed = 0;
      addEventListener('keydown', (event) => (pressed = event.timeStamp), { capture: true });
      // A message posted from a frame's callback arrives right after that frame is painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => times.push(performance.now() - pressed);
      const observer = new MutationObserver(() => requestAnimationFrame(() => port2.postMessage(null)));
      observer.observe(element, { subtree: true, characterData: true });
      return times;
    });
  for (let press = 0; press < PRESSES; press++) await tab.keyboard.press(key, { delay: PAUSE });
  return times.jsonValue();
}
