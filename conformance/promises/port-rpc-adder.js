const { port1, port2 } = new MessageChannel();
const waiting = new Map();
let seq = 0;
port2.onmessage = ({ data: { id, args } }) => {
  console.log('server', id, args);
  port2.postMessage({ id, sum: args.reduce((a, b) => a + b, 0) });
};
port1.onmessage = e => waiting.get(e.data.id)(e.data.sum);
const call = (...args) => new Promise(r => { waiting.set(++seq, r); port1.postMessage({ id: seq, args }); });
(async () => {
  const a = await call(1, 2);
  console.log('result', await call(a, 10));
  port1.close();
})();
Promise.resolve().then(() => console.log('microtask first'));
