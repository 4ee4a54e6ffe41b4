async function* tickets() {
  try {
    const note = yield 'A1';
    console.log('note', note);
    yield Promise.resolve('A2');
  } finally {
    yield 'last call';
  }
}
const g = tickets();
g.next('lost').then(r => console.log(1, r));
g.next('hi').then(r => console.log(2, r));
g.return('shut').then(r => console.log(3, r));
g.next().then(r => console.log(4, r));
g.throw('boom').catch(e => console.log(5, e));
Promise.resolve().then(() => console.log('a')).then(() => console.log('b')).then(() => console.log('c')).then(() => console.log('d'));
