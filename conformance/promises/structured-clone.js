// What a structured clone keeps, and what it refuses.
// Not on: node8, node10, node11, node12, node14, node16
class Point { constructor() { this.x = 1; } }
const shared = { n: 1 };
const original = { list: [shared, shared], map: new Map([[shared, new Set([1])]]), point: new Point(), get read() { return 2; } };
const copy = structuredClone(original);
console.log(copy, copy.list[0] === copy.list[1], copy.list[0] === shared);
original.self = original;
const [date, pattern, error, cycle] = structuredClone([new Date(5), /a/g, Object.assign(new RangeError('far'), { code: 1 }), original]);
console.log(+date, String(pattern), String(error), error.code, cycle.self === cycle, structuredClone(1n));
const { port1, port2 } = new MessageChannel();
port2.onmessage = ({ data }) => { console.log(data, data === shared); port2.close(); };
port1.postMessage(shared);
shared.n = 2;
try { port1.postMessage({ f() {} }); } catch (error) { console.log(error.name, error.message); }
for (const value of [() => 1, { async load() {} }, Promise.resolve(), Symbol('s'), new WeakMap()]) {
  try { structuredClone(value); } catch (error) { console.log(error.name, error.message, error.code); }
}
