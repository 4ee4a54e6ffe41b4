const later = (ms, fn) => new Promise(r => setTimeout(r, ms)).then(fn);
async function page() {
  const header = later(60, () => '<h1>');
  const body = later(10, () => { throw new Error('body 503'); });
  try {
    console.log(await header, await body);
  } catch (e) {
    console.log('caught', e.message);
  }
}
page().then(() => console.log('rendered'));
console.log('loading');
