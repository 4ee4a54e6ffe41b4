let tick = 0;
(function count() { if (++tick < 60) Promise.resolve().then(count); })();
const watch = (name, promise) => promise.then(
  result => console.log(`${name} @${tick}: ${result.value} ${result.done}`),
  error => console.log(`${name} @${tick}: rejected ${error.name || error}`));
const bare = { [Symbol.asyncIterator]: () => ({ next: () => ({ value: 'bare', done: false }) }) };
async function* through(source) { return yield* source; }
for (const [name, make] of [['bare', () => bare], ['array', () => [1, 2]], ['sync', function* () { yield 1; }]]) {
  for (const method of ['return', 'throw']) {
    const generator = through(make());
    watch(`${name} next`, generator.next());
    watch(`${name} ${method}`, generator[method](Promise.resolve('x')).catch(e => Promise.reject(e instanceof Promise ? 'promise' : e)));
    watch(`${name} after`, generator.next());
  }
}
const fresh = through([]);
watch('rejected return', fresh.return(Promise.reject('no')));
watch('then next', fresh.next());
