function* naturals() { let n = 1; try { while (true) yield n++; } finally { console.log('naturals closed'); } }
const slowSquare = n => new Promise(r => setTimeout(() => { console.log('squared', n); r(n * n); }, 60 - n * 10));
(async () => {
  const odd = () => naturals().filter(n => n % 2).take(3);
  console.log(await Array.fromAsync(odd().map(slowSquare)));
  const squares = await Promise.all(odd().map(slowSquare));
  console.log(Object.groupBy(squares, n => (n > 5 ? 'big' : 'small')), squares.toReversed());
})().catch(e => console.log(e.message));
