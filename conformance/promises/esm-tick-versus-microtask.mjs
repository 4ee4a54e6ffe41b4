import { readFile } from 'node:fs/promises';
process.nextTick(() => console.log('tick 1'));
queueMicrotask(() => console.log('micro 1'));
await null;
console.log('after await');
try {
  await readFile('no-such-settings.json', 'utf8');
} catch ({ code, syscall }) {
  console.log({ code, syscall });
}
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick 2'));
queueMicrotask(() => console.log('micro 2'));
