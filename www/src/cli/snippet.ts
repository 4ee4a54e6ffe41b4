// Turns the arguments that `run` and `link` share into a request.
import { extname, parse } from 'node:path';
import { type CompareRequest, catalog } from '../api/calls.ts';
import { assertLab, LABS, type LabId } from '../api/labs.ts';
import { parseOptions, spelledToggle, withToggle } from '../api/spelling.ts';
import { readSource } from './source.ts';

export const SNIPPET_OPTIONS = {
  lab: { type: 'string', short: 'l' },
  runtime: { type: 'string', short: 'r', multiple: true },
  option: { type: 'string', short: 'o', multiple: true },
  variant: { type: 'string' },
  caption: { type: 'string' },
  base: { type: 'string' },
} as const;

const EXTENSIONS: Record<string, { lab: LabId; implies?: string }> = {
  '.js': { lab: 'promises' },
  '.cjs': { lab: 'promises' },
  '.mjs': { lab: 'promises', implies: 'module' },
  '.cs': { lab: 'escape' },
  '.rb': { lab: 'caches' },
};

/** C# without a `[Benchmark]` goes to the async lab. */
const BENCHMARK = /[[,.]\s*Benchmark(Attribute)?\s*[\](,]/;

export interface SnippetFiles extends CompareRequest {
  /** Of the snippet, and of its variant. */
  files: string[];
  caption?: string;
}

export async function readSnippet(
  files: string[],
  flags: { lab?: string; runtime?: string[]; option?: string[]; variant?: string; caption?: string },
): Promise<SnippetFiles> {
  const [file] = files;
  if (file === undefined || files.length > 1) throw new Error(`Expected one FILE, but got ${files.length}.`);
  if (file === '-' && flags.variant === '-') throw new Error('Standard input can hold only one of the two snippets.');
  const source = await readSource(file);

  const kind = EXTENSIONS[extname(file).toLowerCase()];
  const lab = flags.lab ?? (kind?.lab === 'escape' && !BENCHMARK.test(source) ? 'async' : kind?.lab);
  if (lab === undefined) {
    const known = Object.keys(EXTENSIONS).join(', ');
    throw new Error(`Cannot tell the lab of "${file}". Use one of ${known}, or --lab ${Object.keys(LABS).join('|')}.`);
  }
  assertLab(lab);

  const names = await catalog(lab);
  const implied = kind?.lab === lab ? kind.implies : undefined;
  const runtimes = (flags.runtime ?? LABS[lab].defaultRuntimes).map((runtime) =>
    implied && spelledToggle(runtime, implied) === undefined ? withToggle(names, runtime, implied, true) : runtime,
  );
  const options = flags.option && parseOptions(flags.option);
  const snippet = { files, lab, source, runtimes, options, caption: flags.caption };
  if (flags.variant === undefined) return snippet;
  const variant = { source: await readSource(flags.variant), names: variantNames(file, flags.variant) };
  return { ...snippet, files: [file, flags.variant], variant };
}

/** The files' bare names, if those tell them apart. */
function variantNames(...files: [string, string]): [string, string] {
  const [first, second] = [parse(files[0]).name, parse(files[1]).name];
  return first === second ? files : [first, second];
}
