async function* ticket() {
  console.log('body starts');
  const reply = yield 'A';
  console.log('reply', reply);
  yield Promise.resolve('B');
  return 'C';
}
const g = ticket();
g.next('dropped').then(r => console.log(r));
g.next('hello').then(r => console.log(r));
g.next().then(r => console.log(r));
g.return('bye').then(r => console.log(r));
g.throw(new Error('after end')).catch(e => console.log(e.message));
let p = Promise.resolve();
for (const n of [1, 2, 3, 4, 5, 6]) p = p.then(() => console.log('t' + n));
