const inflight = new Map(), cache = new Map();
let version = 0;
const origin = key => new Promise(r => setTimeout(() => r(`${key}@v${++version}`), 10));
function revalidate(key) {
  if (!inflight.has(key)) inflight.set(key, origin(key).then(v => (cache.set(key, v), v)).finally(() => inflight.delete(key)));
  return inflight.get(key);
}
async function get(key) {
  const fresh = revalidate(key);
  return cache.has(key) ? cache.get(key) : fresh;
}
(async () => {
  console.log(await Promise.all([get('a'), get('a'), get('b')]));
  console.log(await get('a'), [...inflight.keys()]);
  await inflight.get('a');
  console.log(cache, inflight.size);
})();
