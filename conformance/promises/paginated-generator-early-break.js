const PAGES = [[1, 2], [3, 4], [5, 6]];
const getPage = async n => ({ items: PAGES[n], next: n + 1 < PAGES.length ? n + 1 : null });

async function* all() {
  let cursor = 0;
  try {
    while (cursor !== null) {
      console.log('fetching page', cursor);
      const { items, next } = await getPage(cursor);
      yield* items;
      cursor = next;
    }
  } finally {
    console.log('closing at cursor', cursor);
  }
}

(async () => {
  for await (const n of all()) {
    console.log('item', n);
    if (n === 3) break;
  }
  console.log('done');
})();
(async () => { for (let t = 1; t <= 14; t++) { await 0; console.log('  tick', t); } })();
