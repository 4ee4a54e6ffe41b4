function* naturals() { for (let n = 1; ; n++) yield n; }
const square = async n => { console.log('square', n); return n * n; };

const lazy = naturals().filter(n => n % 2).map(square).take(3);
Array.fromAsync(lazy).then(xs => console.log('one by one', xs));

Promise.all(naturals().drop(9).take(2).map(square)).then(xs => console.log('at once', xs));

Promise.resolve()
  .then(() => console.log('t1'))
  .then(() => console.log('t2'))
  .then(() => console.log('t3'));
