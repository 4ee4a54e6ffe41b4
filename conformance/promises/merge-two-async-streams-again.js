async function* merge(...sources) {
  const pull = it => it.next().then(r => ({ it, ...r }));
  const live = new Map(sources.map(it => [it, pull(it)]));
  while (live.size) {
    const { it, value, done } = await Promise.race(live.values());
    if (done) { live.delete(it); continue; }
    live.set(it, pull(it));
    yield value;
  }
}
async function* letters() { yield 'a'; yield 'b'; yield 'c'; }
async function* digits() { for (let i = 1; i < 4; i++) { await i; await i; yield i; } }
(async () => {
  const seen = [];
  for await (const x of merge(digits(), letters())) seen.push(x);
  console.log(seen);
})();
