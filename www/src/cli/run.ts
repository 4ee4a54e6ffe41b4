import { parseArgs } from 'node:util';
import { catalog, compare } from '../api/calls.ts';
import type { Catalog, Comparison } from '../api/generated.ts';
import type { LabId, Reports } from '../api/labs.ts';
import { EXIT } from './help.ts';
import { readSnippet, SNIPPET_OPTIONS, type SnippetFiles } from './snippet.ts';
import { printable } from './terminal.ts';

type Printer = (
  comparison: Comparison<Reports[LabId]>,
  snippet: SnippetFiles,
  catalog: Catalog,
) => Promise<string> | string;

export default async function runCommand(args: string[]): Promise<number> {
  const options = { ...SNIPPET_OPTIONS, json: { type: 'boolean' }, markdown: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (values.json && values.markdown) throw new Error('Choose one of --json and --markdown.');
  // The printer loads while another thread checks the engine's code.
  const [snippet, print] = await Promise.all([readSnippet(positionals, values), printer(values)]);
  const comparison = await compare(snippet);
  console.log(await print(comparison, snippet, await catalog(snippet.lab)));
  return comparison.columns.every(({ report }) => report.status === 'complete') ? EXIT.ok : EXIT.noAnswer;
}

async function printer(flags: { json?: boolean; markdown?: boolean; base?: string }): Promise<Printer> {
  if (flags.json) {
    return ({ columns }) => {
      const reports = columns.map((column) => column.report);
      return printable(JSON.stringify(reports.length === 1 ? reports[0] : reports, null, 2));
    };
  }
  if (!flags.markdown) return (await import('./describe.ts')).describe;
  const [{ markdown }, { linkTo }] = await Promise.all([import('../wording/markdown.ts'), import('./link.ts')]);
  return async (comparison, snippet, catalog) =>
    printable(markdown(snippet, comparison, catalog, await linkTo(snippet, flags.base)));
}
