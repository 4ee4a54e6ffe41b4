#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { messageOf } from '../wording/english.ts';
import { EXIT, HELP } from './help.ts';
import { printable } from './terminal.ts';

type Command = (args: string[]) => Promise<number>;

// Each command loads only its own code.
const COMMANDS = new Map<string, () => Promise<{ default: Command }>>([
  ['run', () => import('./run.ts')],
  ['link', () => import('./link.ts')],
  ['serve', () => import('./serve.ts')],
]);

async function main(argv: string[]): Promise<number> {
  const [name, ...args] = argv;
  if (name === undefined) {
    console.error(HELP);
    return EXIT.wrongCall;
  }
  if (name === 'help' || argv.includes('--help') || argv.includes('-h')) {
    console.log(HELP);
    return EXIT.ok;
  }
  if (name === '--version' || name === '-v') {
    console.log(JSON.parse(readFileSync(new URL('../../../package.json', import.meta.url), 'utf8')).version);
    return EXIT.ok;
  }
  const load = COMMANDS.get(name);
  if (!load) throw new Error(`Unknown command "${name}". Valid commands: ${[...COMMANDS.keys()].join(', ')}.`);
  const command = (await load()).default;
  // V8 would start to optimise an engine's huge interpreter at once, and Node would wait for that before it exits.
  // With five hundred times the usual budget, only a run long enough to gain from it does.
  setFlagsFromString('--wasm-tiering-budget=900000000');
  return command(args);
}

// `console.log` hides a failed write. A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  console.error(`cutaway: Cannot write the output: ${error.message}`);
  process.exitCode = EXIT.wrongCall;
});

main(process.argv.slice(2))
  .catch((error: unknown) => {
    console.error(`cutaway: ${printable(messageOf(error))}\nTry "cutaway --help".`);
    return EXIT.wrongCall;
  })
  .then((status) => {
    process.exitCode ??= status;
  });
