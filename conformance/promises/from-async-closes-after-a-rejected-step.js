let tick = 0;
(function count() { if (++tick < 20) Promise.resolve().then(count); })();
const source = (name, next) => ({ [Symbol.asyncIterator]: () => ({ next, return() { console.log(`${name} closed @${tick}`); return {}; } }) });
const inputs = {
  array: [Promise.reject('no')],
  generator: (function* () { try { yield Promise.reject('no'); } finally { console.log(`generator closed @${tick}`); } })(),
  rejects: source('rejects', () => Promise.reject('no')),
  throws: source('throws', () => { throw 'no'; }),
  primitive: source('primitive', () => 1),
};
for (const name in inputs) Array.fromAsync(inputs[name]).catch(() => console.log(`${name} failed @${tick}`));
