import { catalog, compare, run, sweep } from 'cutaway';
import { describe, expect, test } from 'vitest';
import { AWAIT_FIRST, AWAIT_LAST, RACE } from '../snippets.ts';

const lab = 'promises';

test('run gives the facts and the trace of one runtime', async () => {
  const report = await run({ lab, source: RACE, runtime: 'node10', options: {} });
  expect(report).toMatchObject({ lab, runtime: 'node10', status: 'complete', facts: { output: AWAIT_LAST } });
  expect(report.trace.some(({ hidden }) => hidden)).toBe(true);
});

test('compare names the column that differs, and the row where it does', async () => {
  const { finding, columns, rows, firstDifference, agree } = await compare({
    lab,
    source: RACE,
    runtimes: ['node8', 'node10'],
  });
  expect(columns.map(({ report }) => report.facts.output)).toEqual([AWAIT_FIRST, AWAIT_LAST]);
  expect(finding).toContain('after await');
  expect(agree).toBe(false);
  expect(rows[firstDifference ?? -1]?.turn).toBe('Microtask 1');
});

test('sweep puts every runtime of the catalog in one group, with the toggles asked for', async () => {
  const ids = (await catalog(lab)).runtimes.map(({ id }) => id);
  const spellings = async (like?: string): Promise<string[]> =>
    (await sweep({ lab, source: RACE, like })).groups.flatMap(({ runtimes }) => runtimes);
  expect((await spellings()).sort()).toEqual(ids.toSorted());
  expect(await spellings('node8+hooks')).toContain('node26+hooks');
});

test('spans count UTF-16 units', async () => {
  const source = "'日本語🎉'; console.log('x');";
  const { detail } = await run({ lab, source, runtime: 'node26' });
  expect(source.slice(detail.lines[0]?.span.start, detail.lines[0]?.span.end)).toBe("console.log('x')");
});

describe('a wrong call rejects, and says what is valid', () => {
  const good = { lab, source: '', runtime: 'node26' };
  test.each([
    [{ lab: 'toString' }, /Valid labs: promises/],
    [{ runtime: 'node9' }, /"node9".*node8, node10/],
    [{ runtime: undefined }, /node8, node10/],
    [{ runtime: ['node26'] }, /node8, node10/],
    [{ runtime: 'node26+turbo' }, /"turbo".*hooks/],
    [{ options: { depth: 1 } }, /Unknown option "depth"/],
    [{ options: [] }, /"options" must be an object/],
    [{ source: 7 }, /"source" must be a string/],
  ])('%j', async (wrong, message) => {
    await expect(run({ ...good, ...wrong } as never)).rejects.toThrow(message);
  });

  test('compare with no runtimes', async () => {
    await expect(compare({ lab, source: '', runtimes: [] })).rejects.toThrow(/one or more runtimes/);
  });
});

test.each([
  ['a syntax error', 'let = = 1', 'invalid'],
  ['an uncaught exception', 'throw new Error("mine")', 'complete'],
  ['an endless loop', 'while (true);', 'limit'],
  [
    "data nested deeper than the host's stack",
    'let a = []; for (let i = 0; i < 1e5; i++) a = [a]; JSON.stringify(a);',
    'limit',
  ],
  ['100,000 brackets', `${'['.repeat(100_000)}${']'.repeat(100_000)}`, 'limit'],
])('%s gives a report, and does not spoil the next call', async (_, source, status) => {
  expect((await run({ lab, source, runtime: 'node26' })).status).toBe(status);
  expect((await run({ lab, source: RACE, runtime: 'node26' })).facts.output).toEqual(AWAIT_FIRST);
});
