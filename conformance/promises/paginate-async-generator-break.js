const PAGES = { start: [['a', 'b'], 'p2'], p2: [['c', 'd'], 'p3'], p3: [['e'], null] };
const fetchPage = cursor => new Promise(r => setTimeout(() => { console.log('fetched', cursor); r(PAGES[cursor]); }, 5));
async function* pages() {
  let cursor = 'start';
  try {
    while (cursor) {
      const [items, next] = await fetchPage(cursor);
      yield* items;
      cursor = next;
    }
  } finally {
    await null;
    console.log('closed at', cursor);
  }
}
async function* enumerate(source, i = 0) { for await (const x of source) yield [i++, x]; }
(async () => {
  const seen = new Map();
  for await (const [i, item] of enumerate(pages())) {
    seen.set(item, i);
    if (i === 2) break;
  }
  console.log(seen);
})();
