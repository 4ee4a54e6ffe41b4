const { promisify, callbackify } = require('util');
const client = {
  prefix: 'app:',
  get(key, cb) { process.nextTick(cb, null, this.prefix + key, 'extra'); },
};
const get = promisify(client.get);
get.call(client, 'a').then(console.log);
get('b').then(console.log);
function pair(cb) { cb(null, 1, 2); }
pair[promisify.custom] = () => new Promise(r => pair((e, x, y) => r({ x, y })));
promisify(pair)().then(console.log);
callbackify(async () => { throw null; })(err => console.log(err.code, err.reason));
