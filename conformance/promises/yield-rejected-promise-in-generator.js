async function* source() {
  try {
    yield Promise.reject(new Error('yielded'));
  } catch (e) {
    console.log('generator caught', e.message);
    yield 'fallback';
  }
  try {
    return Promise.reject(new Error('returned'));
  } catch (e) {
    console.log('generator caught', e.message);
  }
  throw new Error('thrown');
}
(async () => {
  try { for await (const v of source()) console.log('value', v); }
  catch (e) { console.log('consumer caught', e.message); }
})();
Promise.resolve().then(() => console.log('x')).then(() => console.log('y')).then(() => console.log('z'));
