const { port1, port2 } = new MessageChannel();
const payload = { n: 1, tags: new Set(['x']) };

port2.onmessage = ({ data }) => {
  console.log('received', data, data === payload);
  Promise.resolve().then(() => console.log('microtask after', data.n));
  if (data.n === 2) port2.close();
};
port1.postMessage(payload);
payload.n++;
payload.tags.add('y');
port1.postMessage(payload);
queueMicrotask(() => console.log('microtask first'));
