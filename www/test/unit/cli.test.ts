import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { closeSync, mkdirSync, mkdtempSync, openSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { decodeLink } from 'cutaway';
import { afterAll, expect, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { CLI } from '../../../scripts/support/site.mjs';
import { AWAIT_FIRST, AWAIT_LAST, RACE } from '../snippets.ts';

const folder = mkdtempSync(path.join(tmpdir(), 'cutaway-'));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name: string, content: string | Buffer): string {
  writeFileSync(path.join(folder, name), content);
  return name;
}

function cutaway(args: string[], input = ''): SpawnSyncReturns<string> {
  const env = { ...process.env, COLUMNS: '100' };
  return spawnSync(process.execPath, [CLI, ...args], { cwd: folder, encoding: 'utf8', input, env });
}

const race = save('race.js', RACE);
mkdirSync(path.join(folder, 'folder.js'));

test('run sets the outputs side by side, under the finding', () => {
  const { stdout, status } = cutaway(['run', race, '--runtime', 'node10', '--runtime', 'chrome73']);
  expect(stdout.split('\n')[0]).toContain('`after await`');
  expect(stdout).toMatch(/^Node 10 +Chrome 73\n[─ ]+\none +after await.*\ntwo +one\nafter await.* two$/m);
  expect(stdout).toContain('For Chrome 73 it follows published sources');
  expect(status).toBe(0);
});

test('--json prints one report, or an array of them', () => {
  expect(JSON.parse(cutaway(['run', race, '-r', 'node10', '--json']).stdout).facts.output).toEqual(AWAIT_LAST);
  const several = JSON.parse(cutaway(['run', race, '-r', 'node8', '-r', 'node10', '--json']).stdout);
  expect(several).toMatchObject([{ facts: { output: AWAIT_FIRST } }, { facts: { output: AWAIT_LAST } }]);
});

test('a file longer than any string is a limit', () => {
  truncateSync(path.join(folder, save('vast.js', '')), 2 ** 30);
  const { stdout, status } = cutaway(['run', 'vast.js', '-r', 'node26', '--json']);
  expect([status, JSON.parse(stdout).diagnostics[0].code]).toEqual([1, 'limit-source']);
});

test('a file in another encoding runs, with a warning', () => {
  const { stderr, status } = cutaway(['run', save('latin.js', Buffer.from('// café', 'latin1'))]);
  expect([status, stderr]).toEqual([0, expect.stringContaining('is not UTF-8')]);
  expect(cutaway(['run', race]).stderr).toBe('');
});

test('standard input is not compared with what is left of it', () => {
  const { stderr, status } = cutaway(['run', '-', '--variant', '-', '--lab', 'promises'], RACE);
  expect([status, stderr]).toEqual([2, expect.stringContaining('only one')]);
});

test('output that cannot be written is a failure', () => {
  const readOnly = openSync(path.join(folder, race), 'r');
  const { stderr, status } = spawnSync(process.execPath, [CLI, 'run', race], {
    cwd: folder,
    encoding: 'utf8',
    stdio: ['ignore', readOnly, 'pipe'],
  });
  closeSync(readOnly);
  expect([status, stderr]).toEqual([2, expect.stringContaining('Cannot write')]);
});

test('however a file is saved, the report is the same', () => {
  const report = (file: string, input?: string): string =>
    cutaway(['run', file, '--json', ...(input ? ['--lab', 'promises'] : [])], input).stdout;
  const clean = report(race);
  const windows = `\ufeff${RACE.replaceAll('\n', '\r\n')}`;
  expect(clean).toContain('after await');
  expect(report(save('My Café.JS', windows))).toBe(clean);
  expect(report(save('wide.js', Buffer.from(windows, 'utf16le')))).toBe(clean);
  expect(report('-', RACE)).toBe(clean);
});

test('.mjs implies +module, unless the runtime says otherwise', () => {
  const { stdout } = cutaway(['run', save('module.MJS', ''), '-r', 'node26', '-r', 'node26-module', '--json']);
  expect(JSON.parse(stdout)).toMatchObject([{ runtime: 'node26+module' }, { runtime: 'node26' }]);
});

test('a diagnostic has its place, and no answer exits with 1', () => {
  const { stdout, status } = cutaway([
    'run',
    save('modern.js', '\nconsole.log(globalThis?.x);'),
    '-r',
    'node12',
    '-r',
    'node26',
  ]);
  expect(stdout).toMatch(/^modern\.js:2:\d+: error \[[\w-]+\] on Node 12$/m);
  expect(stdout).toContain('Refused by the runtime');
  expect(status).toBe(1);
});

test("a snippet's own exception is an answer", () => {
  const { stdout, status } = cutaway(['run', save('throws.js', 'throw new Error("mine")'), '-r', 'node26']);
  expect(stdout).toContain('✕ Uncaught Error: mine');
  expect(status).toBe(0);
});

test('control characters never reach the terminal', () => {
  const text = '\x1b[2J\x07\r\x9b\u202e';
  const file = save('escapes.js', `const text = ${JSON.stringify(text)}; console.log(text); throw new Error(text);`);
  const [table, json] = [[], ['--json']].map((flags) => cutaway(['run', file, '-r', 'node26', ...flags]).stdout);
  expect(`${table}${json}`.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  expect(table).toContain('\\u001b[2J');
  expect(JSON.parse(json ?? '').facts.output).toEqual([text]);
});

test('link prints an address that holds the file', async () => {
  const { stdout } = cutaway(['link', race, '-r', 'node11', '--base', 'https://example.org/play/#old']);
  expect(stdout).toMatch(/^https:\/\/example\.org\/play\/#v1\./);
  expect(await decodeLink(stdout)).toEqual({ lab: 'promises', source: RACE, runtimes: ['node11'] });
});

test('--help and --version', () => {
  expect(cutaway(['run', '--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('cutaway serve') });
  expect(cutaway(['--version']).stdout).toBe(`${manifest.version}\n`);
});

test.each([
  [[], /Usage/],
  [['walk'], /Valid commands: run, link, serve/],
  [['run'], /Expected one FILE/],
  [['run', 'missing.js'], /Cannot read "missing.js": no such file/],
  [['run', 'folder.js'], /Cannot read "folder.js"/],
  [['run', save('notes.txt', '')], /--lab promises/],
  [['run', race, '--lab', 'cobol'], /Valid labs: promises/],
  [['run', race, '--fast'], /--fast/],
  [['run', race, '-r', 'node9'], /Valid runtimes: node8/],
  [['link', race, '-r', 'node9'], /Valid runtimes: node8/],
  [['link', race, '--base', 'example.org'], /--base needs/],
  [['serve', '--port', '70000'], /--port needs/],
])('a wrong command exits with 2: %j', (args, message) => {
  const { status, stdout, stderr } = cutaway(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('a Ruby file goes to the caches lab, with its option', () => {
  const file = save('using.rb', 'using Module.new');
  const { stdout, status } = cutaway(['run', file, '-r', 'ruby3.2', '--option', 'heapObjects=1_000_000']);
  expect([status, stdout]).toEqual([0, expect.stringContaining('1 heap walk, 1,030,500 slots')]);
  const wrong = cutaway(['run', file, '--option', 'heapObjects=many']);
  expect([wrong.status, wrong.stderr]).toEqual([2, expect.stringContaining('must be a whole number')]);
});
