// util's bridges between callbacks and promises, and its small helpers.
const util = require('util');
const attempt = action => { try { action(); } catch (error) { console.log(String(error), error.code); } };
function read(id, callback) { if (id < 0) throw 'thrown'; callback(id ? null : 'failed', this && this.prefix + id, 'dropped'); }
const readAsync = util.promisify(read);
console.log(readAsync.name, readAsync.length, [readAsync], util.promisify(readAsync) === readAsync);
readAsync.call({ prefix: '#' }, 1).then(console.log);
readAsync(0).catch(console.log);
readAsync(-1).catch(console.log);
const custom = Object.assign(() => {}, { [util.promisify.custom]: () => 'custom' });
console.log(util.promisify(custom)());
attempt(() => util.promisify('text'));
const back = util.callbackify(async function load(value) { if (!value) throw value; return value; });
console.log(back.name, back.length);
back(1, (...args) => console.log('callback', args));
back(null, error => console.log(String(error), error.reason));
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('one')).then(() => console.log('two'));
function Base() {}
function Derived() {}
util.inherits(Derived, Base);
console.log(new Derived() instanceof Base, Derived);
process.on('warning', warning => console.log(warning.name, warning.message));
const old = util.deprecate(value => value * 2, 'use another');
console.log(old(1), old(2));
if (util.types) {
  const values = [readAsync(1), { then() {} }, async () => {}, function* () {}, new Error('e'), new Date(0), new Map()];
  for (const test of ['isPromise', 'isAsyncFunction', 'isGeneratorFunction', 'isNativeError', 'isDate', 'isMap']) {
    console.log(test, values.findIndex(value => util.types[test](value)));
  }
  const pairs = [[[1, [2]], [1, [2]]], [{ a: 1 }, { a: '1' }], [NaN, NaN], [new Set([{}, 1]), new Set([1, {}])], [new Base(), {}], [[,], [undefined]], [new Date(1), new Date(2)]];
  console.log(pairs.map(pair => util.isDeepStrictEqual(...pair)).join());
}
class Money { [util.inspect.custom](depth, options) { return `Money<${depth},${options.depth}>\n$`; } }
const deep = { b: { c: { d: { e: [1, 2] } } }, a: new Money() };
console.log(util.inspect(deep), util.inspect(deep, false, null), util.inspect('text'), util.format('%s:%d', 'a', 1, {}));
console.log(util.inspect(deep, { depth: 0, sorted: true }), util.inspect(deep, { compact: false, depth: 1 }));
console.log(util.inspect(deep, { breakLength: Infinity, depth: Infinity, compact: true }), util.inspect([1, 2, 3], { maxArrayLength: 1 }));
util.inspect.defaultOptions.depth = 0;
console.log(deep, typeof require('perf_hooks').performance.now());
