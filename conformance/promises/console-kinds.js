// Every kind of object that has a printed form of its own.
class Animal { constructor() { this.legs = 4; } }
class List extends Array {}
class MyPromise extends Promise {}
function Old() { this.a = 1; }
const log = value => console.log(value);
[Animal, List, Old, () => {}, async function load() {}, function* steps() {}, Object.assign(() => {}, { a: 1 }), Old.bind(null)].forEach(log);
[new Animal(), new Old(), Animal.prototype, new (class {})(), List.from([1, 2]), Object.create(null), Object.create({ a: 1 })].forEach(log);
[new Map(), new Map([['a', { b: 1 }], [[1], new Set([1, 'x'])]]), new WeakMap(), new Map([[1, 2]]).entries(), new Map([[1, 2]]).values()].forEach(log);
[new Set([1]).entries(), new Set().values(), [1][Symbol.iterator](), (function* () {})(), (function () { return arguments; })(1, 'a')].forEach(log);
[new Number(-0), new String('ab'), new Boolean(true), Object(Symbol('s')), new Date(0), new Date(NaN), /a\/b/gi, Math, JSON].forEach(log);
[new Uint8Array(3), new Float64Array(0), new ArrayBuffer(2), [1, , , 4, ,], new Array(5), Object.assign([1], { k: 2 })].forEach(log);
log({ get a() { return 1; }, set b(x) {}, get c() { return 1; }, set c(x) {}, [Symbol('s')]: 1, 'a-b': 2, 3: "it's", $: '\0\n\x7f\'"' });
log({ [Symbol.toStringTag]: 'Own' });
log(new (class Tagged { get [Symbol.toStringTag]() { return 'Tag'; } })());
log(new Proxy({ a: 1 }, { set() {} }));
[Promise.resolve(4), new Promise(() => {}), MyPromise.resolve({ a: [1] }), Object.assign(Promise.resolve('s'), { id: 1 })].forEach(log);
const rejected = Promise.reject('no');
rejected.catch(() => {});
log([rejected, Promise.resolve(Promise.resolve(undefined))]);
log({ a: { b: { c: { d: 1 }, list: [1], map: new Map([[1, 1]]), animal: new Animal(), p: rejected, f() {}, empty: {}, bare: Object.assign(Object.create(null), { a: 1 }) } } });
const cycle = { name: 'a', list: [] };
cycle.self = cycle;
cycle.list.push(cycle.list, cycle);
log(cycle);
log({ old: { inspect: () => 'by name' } });
