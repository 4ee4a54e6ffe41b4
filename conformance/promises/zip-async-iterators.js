const range = (from, to) => ({
  [Symbol.asyncIterator]: () => ({
    async next() { return from <= to ? { value: from++, done: false } : { done: true }; },
    async return() { console.log('range closed at', from); return { done: true }; },
  }),
});
async function* words() { try { yield* ['uno', 'dos']; } finally { console.log('words finished'); } }

async function* zip(...iterables) {
  const its = iterables.map(i => i[Symbol.asyncIterator]());
  try {
    while (true) {
      const rs = await Promise.all(its.map(i => i.next()));
      if (rs.some(r => r.done)) return;
      yield rs.map(r => r.value);
    }
  } finally {
    await Promise.all(its.map(i => i.return()));
  }
}
(async () => { for await (const [n, w] of zip(range(1, 9), words())) console.log(n, w); console.log('end'); })();
