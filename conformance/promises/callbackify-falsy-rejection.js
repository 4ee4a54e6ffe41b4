const util = require('util');

const lookup = util.callbackify(async id => {
  if (id === 0) return Promise.reject(null);
  if (id < 0) throw new RangeError('negative id');
  return { id };
});
[0, -1, 5].forEach(id => lookup(id, (err, row) => {
  console.log(id, err ? [err.message, err.reason] : row);
}));
Promise.resolve().then(() => {}).then(() => {}).then(() => {}).then(() => console.log('promises drain first'));
