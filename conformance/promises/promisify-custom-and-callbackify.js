const util = require('util');
const db = {
  rows: { 1: 'one' },
  get(id, cb) { setImmediate(() => (id in this.rows ? cb(null, this.rows[id]) : cb(Object.assign(new Error('not found'), { code: 'ENOENT' })))); },
};
const get = util.promisify(db.get).bind(db);
const wait = util.promisify(setTimeout);
const lookup = util.callbackify(async id => (await get(id)).toUpperCase());
lookup(1, (err, v) => console.log('cb', err, v));
lookup(2, err => console.log('cb', err.code));
wait(40, 'waited').then(v => console.log(util.format('%s %o', v, [1, 'a'])));
get(1).then(v => console.log(util.inspect({ v, nested: { a: { b: { c: 1 } } } }, { depth: 0 })));
