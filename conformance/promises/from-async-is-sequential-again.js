function* jobs(tag) {
  for (let i = 0; i < 3; i++) {
    console.log(tag, 'creates', i);
    yield Promise.resolve(i);
  }
}
Promise.all(jobs('all')).then(r => console.log('all', r));
Array.fromAsync(jobs('fromAsync'), async (n, i) => n * 10 + i).then(r => console.log('fromAsync', r));
Array.fromAsync({ length: 2, 0: 'a', 1: Promise.resolve('b') }).then(console.log);
console.log('sync end');
