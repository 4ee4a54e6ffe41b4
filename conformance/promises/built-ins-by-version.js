const present = {
  asyncIterator: Symbol.asyncIterator, asyncDispose: Symbol.asyncDispose, matchAll: Symbol.matchAll, description: Symbol('d').description,
  flat: [].flat, at: [].at, findLast: [].findLast, toSorted: [].toSorted, replaceAll: ''.replaceAll, fromEntries: Object.fromEntries,
  hasOwn: Object.hasOwn, groupBy: Object.groupBy, union: new Set().union, take: (function* () {})().take, isError: Error.isError,
};
for (const name of Object.keys(present)) console.log(name + ' ' + typeof present[name]);
console.log([typeof globalThis, typeof BigInt, typeof AggregateError, typeof WeakRef, typeof InternalError, typeof Iterator].join());
console.log(String(Symbol('named')) + ' ' + (Symbol.for('a') === Symbol.for('a')) + ' ' + (Symbol().constructor === Symbol));
const wrapped = new Error('outer', { cause: 'inner' });
console.log(wrapped.cause + ' ' + Object.getOwnPropertyNames(wrapped));
