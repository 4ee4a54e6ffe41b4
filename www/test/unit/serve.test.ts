import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { get } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { CLI, serveSite } from '../../../scripts/support/site.mjs';

const site = await serveSite();
const { port } = new URL(site.url);
afterAll(site.stop);

/** `fetch` would tidy the path before sending it. */
function statusOf(path: string, headers: Record<string, string> = {}): Promise<number | undefined> {
  return new Promise((resolve, reject) => {
    get({ host: '127.0.0.1', port, path, headers }, (response) => resolve(response.resume().statusCode)).on(
      'error',
      reject,
    );
  });
}

test('it serves the page and the engine to any origin', async () => {
  expect(await (await fetch(site.url)).text()).toContain('<cutaway-app>');
  const wasm = readdirSync(new URL('../../dist/assets', import.meta.url)).find((file) => file.endsWith('.wasm'));
  const { headers } = await fetch(`${site.url}assets/${wasm}`, { method: 'HEAD' });
  expect(headers.get('content-type')).toBe('application/wasm');
  expect(headers.get('access-control-allow-origin')).toBe('*');
});

test.each(['/../index.html', '/%2e%2e/%2e%2e/package.json', '/..%2f..%2fpackage.json', '/%00', '/%'])(
  'it serves nothing outside the site: %s',
  async (path) => expect(await statusOf(path)).toBe(404),
);

test('it survives odd requests', async () => {
  expect(await statusOf('/', { range: 'bytes=9-2' })).toBe(200);
  expect((await fetch(site.url, { method: 'POST' })).status).toBe(405);
});

test('a port in use gets a clear message', () => {
  const { status, stderr } = spawnSync(process.execPath, [CLI, 'serve', '--port', port], { encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, expect.stringContaining(`Port ${port} is in use`)]);
});
