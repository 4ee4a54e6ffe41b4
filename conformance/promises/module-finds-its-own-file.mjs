import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
console.log(readFileSync(fileURLToPath(import.meta.url), 'utf8').slice(0, 6));
console.log([1234567.5, -1000, 12, 0.125].map(number => number.toLocaleString()).join(' '));
if (typeof WeakRef === 'function') {
  const reference = new WeakRef({ name: 'kept' });
  setTimeout(() => console.log(reference.deref().name));
}
