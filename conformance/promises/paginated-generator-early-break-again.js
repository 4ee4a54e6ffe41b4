const pages = { a: { items: [1, 2], next: 'b' }, b: { items: [3, 4], next: 'c' }, c: { items: [5] } }
async function* list(cursor) {
  try {
    while (cursor) {
      console.log('GET', cursor)
      const { items, next } = await pages[cursor]
      yield* items
      cursor = next
    }
  } finally {
    console.log('closing at', cursor)
  }
}
;(async () => {
  for await (const n of list('a')) {
    console.log('item', n)
    if (n === 3) break
  }
  console.log('done')
})()
;(async () => { for (let i = 0; i < 16; i++) { await 0; console.log('t' + i) } })()
