// What holds in every lab, checked on the built WebAssembly, whose stack and memory are the ones that users have.
import { readdirSync, readFileSync } from 'node:fs';
import { type AnyReport, type LabId, run } from 'cutaway';
import { describe, expect, test } from 'vitest';
import { randomSource } from '../../../conformance/tools/random.mjs';
import { engineOf } from '../../src/api/engines.ts';
import { SAYING } from '../snippets.ts';

const DEEP = 100_000;
const CSHARP = {
  runtime: 'net10',
  sum: 'var word = "x";\nif (word != null)\n  Console.WriteLine(word + (3 - 1));\n',
  floods: ['while (true) Console.WriteLine(new string((char)120, 999));', 'var text = "x"; while (true) text += text;'],
  nest: (open: string, close: string) => `var x = ${open.repeat(DEEP)}1${close.repeat(DEEP)};`,
  statement: (index: number) => `class C${index} { public int Get() => ${index}; }\n`,
};
const LABS = {
  promises: {
    runtime: 'node26',
    sum: 'const word = "x";\nif (word)\n  console.log(word + (3 - 1));\n',
    floods: [
      "for (;;) console.log('x'.repeat(999));",
      "/^(a+)+$/.test('a'.repeat(99) + 'b');",
      "for (let all = []; ; ) all.push('x'.repeat(1e6));",
      "for (const a = 'x'.repeat(4e6), b = 'x'.repeat(4e6); a === b; );",
      "let a = 'x'; for (let i = 0; i < 28; i++) a += a; while (a <= a);",
    ],
    nest: CSHARP.nest,
    statement: (index: number) => `function f${index}() { return ${index}; }\n`,
  },
  escape: CSHARP,
  async: CSHARP,
  caches: {
    runtime: 'ruby3.4',
    sum: 'word = "x"\nif word\n  puts word + (3 - 1).to_s\nend\n',
    floods: [
      "loop { puts 'x' * 999 }",
      "p(/^(a+)+\\1$/.match?('a' * 99_999 + 'b'))",
      "text = 'x'; loop { text += text }",
    ],
    nest: (open: string, close: string) => `x = ${open.repeat(DEEP)}1${close.repeat(DEEP)}`,
    statement: (index: number) => `def m${index} = ${index}\n`,
  },
};

const PASTINGS: [string, (source: string) => string, RegExp][] = [
  ['no-break spaces', (source) => source.replaceAll(' ', '\u00a0'), /no-break/],
  ['a no-break indent', (source) => source.replaceAll('  ', '\u00a0\u00a0'), /no-break/],
  ['curly quotes', (source) => source.replace('"x"', '“x”'), /curly quote/],
  [
    'line numbers',
    (source) =>
      source
        .trimEnd()
        .split('\n')
        .map((line, index) => `${index + 9}.\t${line}`)
        .join('\n'),
    /line number/,
  ],
  ['a dash', (source) => source.replace(' - ', ' – '), /dash/],
  ['a space of no width', (source) => source.replace('word +', '\u200bword +'), /zero width/],
  ['entities', (source) => source.replaceAll('"', '&quot;'), /entity/],
];

/** Every span in a report, wherever it stands. */
function spansOf(value: unknown): { line: number; start: number; end: number }[] {
  if (typeof value !== 'object' || value === null) return [];
  return 'column' in value && 'start' in value ? [value as never] : Object.values(value).flatMap(spansOf);
}

describe.each(Object.entries(LABS))('%s', (id, { runtime, sum, floods, nest, statement }) => {
  const lab = id as LabId;
  const report = (source: string): Promise<AnyReport & { facts: { output: string[] } }> =>
    run({ lab, source, runtime });
  const folder = new URL(`../../../playground-examples/${lab}/`, import.meta.url);
  const examples = readdirSync(folder).flatMap((name) =>
    name === 'index.json' ? [] : readFileSync(new URL(name, folder), 'utf8'),
  );

  test('a prefix, or a snippet with a piece cut out, gives one report, with its spans in bounds', async () => {
    const random = randomSource(1);
    for (let round = 0; round < 300; round++) {
      const whole = examples[random(examples.length)] ?? '';
      const cut = random(whole.length);
      const source = whole.slice(0, cut) + (round % 2 ? whole.slice(cut + 1 + random(12)) : '');
      const first = await report(source);
      expect(
        first.diagnostics.map(({ code }) => code),
        source,
      ).not.toContain('internal-error');
      expect(
        spansOf(first).filter(({ line, start, end }) => line < 1 || start > end || end > source.length),
        source,
      ).toEqual([]);
      if (round % 10 === 1) expect(await report(source), source).toEqual(first);
    }
  });

  test.each([...floods, nest('(', ')'), nest('[', ']'), `"${'x'.repeat(600_000)}";`])(
    'runaway %# ends as a limit that it names',
    async (source) => {
      const { status, diagnostics } = await report(source);
      expect([status, diagnostics[0]?.code]).toEqual(['limit', expect.stringContaining('limit')]);
    },
  );

  test('a source of 256 KB runs', async () => {
    let source = `${SAYING[lab].source('large')}\n`;
    for (let index = 0; source.length < 256 * 1024; index++) source += statement(index);
    expect(await report(source)).toMatchObject({ status: 'complete', facts: { output: ['large'] } });
  });

  test.each(PASTINGS)('code pasted with %s runs, or the cause is named', async (_, damage, cause) => {
    const { facts, diagnostics } = await report(damage(sum));
    if (facts.output.join() !== 'x2') expect(`${diagnostics[0]?.message} ${diagnostics[0]?.hint}`).toMatch(cause);
  });

  test('ten thousand runs leave the memory flat', async () => {
    const edge = await engineOf(lab).load();
    // Starting an engine that has started gives its instance.
    const memory = () =>
      (edge.initSync({ module: new Uint8Array() }) as { memory: WebAssembly.Memory }).memory.buffer.byteLength;
    const repeat = (from: number, to: number) => {
      for (let round = from; round < to; round++)
        edge.run(lab, `${SAYING[lab].source(`n${round}`)}\n${statement(round)}`, runtime, []);
    };
    edge.__wbg_reset_state();
    repeat(0, 1000);
    const settled = memory();
    repeat(1000, 10_000);
    expect(memory() - settled).toBeLessThan(2 ** 20);
  });
});
