async function grind() { return 'beans' }
async function plain() { return grind() }
async function awaited() { return await grind() }
function chained() { return grind().then(x => x) }

plain().then(v => console.log('plain', v))
awaited().then(v => console.log('awaited', v))
chained().then(v => console.log('chained', v))
grind().then(v => console.log('direct', v))

let p = Promise.resolve()
for (let i = 1; i <= 5; i++) p = p.then(() => console.log('-- tick', i))
