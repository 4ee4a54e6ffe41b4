const fs = require('fs');
const cache = {};

function size(name, cb) {
  if (name in cache) return cb(cache[name]);
  fs.readFile(__filename, (err, buf) => cb(cache[name] = Buffer.isBuffer(buf)));
}
function reader(name) {
  const listeners = [];
  size(name, v => listeners.forEach(l => l(v)));
  return { onData: l => listeners.push(l) };
}
reader('me').onData(v => {
  console.log('first', v);
  reader('me').onData(v => console.log('second', v));
  setImmediate(() => console.log('second never fired', cache));
});
