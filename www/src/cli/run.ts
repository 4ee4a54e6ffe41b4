import { parseArgs } from 'node:util';
import { catalog, compare } from '../api/calls.ts';
import { EXIT } from './help.ts';
import { readSnippet, SNIPPET_OPTIONS } from './snippet.ts';
import { printable } from './terminal.ts';

export default async function runCommand(args: string[]): Promise<number> {
  const options = { ...SNIPPET_OPTIONS, json: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const snippet = await readSnippet(positionals, values);
  const comparison = await compare(snippet);
  const reports = comparison.columns.map((column) => column.report);

  if (values.json) {
    console.log(printable(JSON.stringify(reports.length === 1 ? reports[0] : reports, null, 2)));
  } else {
    const { describe } = await import('./describe.ts');
    console.log(describe(comparison, snippet, await catalog(snippet.lab)));
  }
  return reports.every((report) => report.status === 'complete') ? EXIT.ok : EXIT.noAnswer;
}
