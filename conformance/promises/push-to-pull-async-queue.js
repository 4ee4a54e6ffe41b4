function createQueue() {
  const values = [], resolvers = [];
  const push = r => resolvers.length ? resolvers.shift()(r) : values.push(r);
  return {
    put: value => push({ value, done: false }),
    end: () => push({ done: true }),
    [Symbol.asyncIterator]() { return this; },
    next: () => values.length ? Promise.resolve(values.shift()) : new Promise(r => resolvers.push(r)),
    return() { console.log('consumer left,', values.length, 'unread'); return { done: true }; }
  };
}
const q = createQueue();
(async () => {
  for await (const msg of q) {
    console.log('got', msg);
    if (msg === 'STOP') return 'stopped';
  }
})().then(console.log);
(async () => {
  for (const m of ['hello', 'world', 'STOP', 'ignored']) { q.put(m); console.log('put', m); await m; }
  q.end();
})();
