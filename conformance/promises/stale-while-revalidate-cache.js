const cache = new Map();
let version = 0;
const origin = key => new Promise(r => setTimeout(() => r(`${key}@v${++version}`), 10));

async function swr(key) {
  const fresh = origin(key).then(v => { cache.set(key, v); console.log('stored', v); return v; });
  return cache.has(key) ? cache.get(key) : fresh;
}
(async () => {
  console.log('1st', await swr('news'));
  console.log('2nd', await swr('news'));
  await new Promise(r => setTimeout(r, 50));
  console.log('3rd', await swr('news'), cache);
})();
