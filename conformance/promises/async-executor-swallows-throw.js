function loadSettings(text) {
  return new Promise(async (resolve, reject) => {
    const raw = await text;
    resolve(JSON.parse(raw));
  });
}

loadSettings('{"theme":"dark","sizes":[1,2]}').then(s => console.log(s));
loadSettings('{theme: dark}')
  .then(s => console.log(s))
  .catch(e => console.log('you would expect to land here'));
setTimeout(() => console.log('second promise is pending forever'), 30);
