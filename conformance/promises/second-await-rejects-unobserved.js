const ok = ms => new Promise(r => setTimeout(r, ms, 'profile'));
const fail = ms => new Promise((_, r) => setTimeout(r, ms, new Error('orders unavailable')));

async function page() {
  const a = ok(90);
  const b = fail(20);
  try {
    console.log(await a);
    console.log(await b);
  } catch (e) {
    console.log('handled:', e.message);
  }
}
page().then(() => console.log('page rendered'));
