// The snippets in playground-examples/<lab>/, in the order of that folder's index.json.
import type { LabId } from '../../api/labs.ts';
import type { Setup } from '../setup.ts';

interface Entry {
  file: string;
  title: string;
  question: string;
  runtimes: string[];
  focus?: number;
}

export interface Example {
  title: string;
  question: string;
  setup: Setup;
}

const FOLDER = '../../../../playground-examples';
const indexes = import.meta.glob<Entry[]>('../../../../playground-examples/*/index.json', {
  eager: true,
  import: 'default',
});
const sources = import.meta.glob<string>(['../../../../playground-examples/*/*', '!**/index.json'], {
  eager: true,
  import: 'default',
  query: '?raw',
});

export function examplesOf(lab: LabId): Example[] {
  return (indexes[`${FOLDER}/${lab}/index.json`] ?? []).map(({ file, title, question, runtimes, focus }) => {
    const source = sources[`${FOLDER}/${lab}/${file}`]?.trimEnd() ?? '';
    return { title, question, setup: { lab, source, runtimes, focus } };
  });
}
