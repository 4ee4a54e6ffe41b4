async function* letters() { yield 'a'; await null; await null; yield 'b'; yield 'c'; }
async function* digits() { yield 1; yield 2; yield 3; }

async function* merge(...sources) {
  const pull = it => it.next().then(res => ({ it, res }));
  const pending = new Map(sources.map(it => [it, pull(it)]));
  while (pending.size) {
    const { it, res } = await Promise.race(pending.values());
    if (res.done) pending.delete(it);
    else {
      pending.set(it, pull(it));
      yield res.value;
    }
  }
}
(async () => {
  const seen = [];
  for await (const v of merge(letters(), digits())) seen.push(v);
  console.log(seen);
})();
