const step = (v, n) => n ? step(v, n - 1).then(x => x) : Promise.resolve(v)

async function viaForAwait () {
  for await (const v of [step('a', 3), 'b', step('c', 0)]) console.log('for await', v)
}
async function viaForOf () {
  for (const p of [step('x', 3), 'y', step('z', 0)]) console.log('for of', await p)
}

viaForAwait().then(() => console.log('for await finished'))
viaForOf().then(() => console.log('for of finished'))
