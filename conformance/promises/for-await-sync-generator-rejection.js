function* uploads() {
  try {
    yield Promise.resolve('a.txt');
    yield Promise.reject(new Error('b.txt too large'));
    yield 'c.txt';
  } finally {
    console.log('generator cleanup');
  }
}
(async function () {
  try {
    for await (const f of uploads()) console.log('sent', f);
  } catch (e) { console.log('caught', e.message); }
  const pendingList = Promise.resolve([1]);
  for await (const x of pendingList) console.log(x);
})().catch(e => console.log(e.message));
