// Errors print as their stack, whose frames the recording drops.
class Plain extends Error {}
class NotFoundError extends Error {}
class HttpError extends Error {
  constructor(message) { super(message); this.name = 'HttpError'; this.status = 404; }
}
function Legacy(message) { this.name = 'Legacy'; this.message = message; }
Legacy.prototype = Object.create(Error.prototype, { constructor: { value: Legacy } });
const bare = new Error('bare');
bare.stack = 'Error: bare';
const all = [new Error('a'), new TypeError(''), new Plain('b'), new NotFoundError('c'), new HttpError('d'), new Legacy('e'), bare];
all.forEach(error => console.log(error));
all.forEach(error => console.log('caught', { status: 'rejected', reason: error }));
console.log([new Error('first'), 2, new RangeError('two\nlines')]);
console.log(Object.assign(new Error('coded'), { code: 'E', details: { a: 1 } }));
console.log('%s', new Error('specifier'));
const rejected = Promise.reject(new Error('inside'));
rejected.catch(() => {});
console.log(rejected);
const changed = new Error('before');
changed.message = 'after';
changed.name = 'Renamed';
console.log(changed);
const cause = new Error('inner');
console.log(new Error('outer', { cause }), new Error('text', { cause: 'why' }));
setTimeout(() => console.log(new Error('later', { cause })));
if (Promise.any) {
  Promise.any([Promise.reject(1), rejected]).catch(error => console.log(error));
  (async () => { try { await Promise.any([Promise.reject(2)]); } catch (error) { console.log(error); } })();
  console.log(new AggregateError([cause], 'many'));
}
