const { promisify } = require('util');
const sleep = promisify(setTimeout);
const nextTurn = promisify(setImmediate);

function geolocate(success, failure) { setImmediate(success, { lat: 51.5, lon: -0.12 }); }
const naive = promisify(geolocate);

(async () => {
  console.log(await sleep(10, 'slept'), await nextTurn('turned'));
  await naive().catch(e => console.log('success treated as error', e));
  geolocate[promisify.custom] = () => new Promise(geolocate);
  console.log(await promisify(geolocate)());
  promisify(geolocate.missing);
})().catch(e => console.log(e.code));
