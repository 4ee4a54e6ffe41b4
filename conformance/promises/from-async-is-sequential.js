function* requests(tag) {
  for (const id of [1, 2, 3]) {
    console.log(tag, 'start', id);
    yield Promise.resolve(id * 10);
  }
}

Array.fromAsync(requests('fromAsync'), async (v, i) => `${i}:${v}`)
  .then(r => console.log('fromAsync', r));
Promise.all(requests('all')).then(r => console.log('all', r));
console.log('sync end');
