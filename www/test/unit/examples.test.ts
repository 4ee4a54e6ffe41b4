import { readdirSync, readFileSync } from 'node:fs';
import { compare } from 'cutaway';
import { expect, test } from 'vitest';
import examples from '../../../playground-examples/promises/index.json' with { type: 'json' };

const folder = new URL('../../../playground-examples/promises/', import.meta.url);

test('every example is in the index', () => {
  expect(['index.json', ...examples.map(({ file }) => file)].sort()).toEqual(readdirSync(folder).sort());
});

test.each(examples)('$file runs to its end, and its columns have something to compare', async ({ file, runtimes }) => {
  const { columns } = await compare({ lab: 'promises', source: readFileSync(new URL(file, folder), 'utf8'), runtimes });
  expect(columns.map(({ report }) => report.status)).toEqual(runtimes.map(() => 'complete'));
  const answers = new Set(columns.map(({ report }) => JSON.stringify([report.facts, report.detail.totals])));
  expect(answers.size).toBeGreaterThanOrEqual(Math.min(2, runtimes.length));
});
