function channel() {
  const values = [], waiters = [];
  let closed = false;
  return {
    push(value) { waiters.length ? waiters.shift()({ value, done: false }) : values.push(value); },
    close() { closed = true; waiters.splice(0).forEach(w => w({ done: true })); },
    [Symbol.asyncIterator]() { return this; },
    next() {
      if (values.length) return Promise.resolve({ value: values.shift(), done: false });
      return closed ? Promise.resolve({ done: true }) : new Promise(r => waiters.push(r));
    },
  };
}
const ch = channel();
async function consume(name) {
  for await (const line of ch) {
    const [, level, text] = /^\[(\w+)\] (.*)$/.exec(line);
    console.log(name, { level: level.toLowerCase(), text });
  }
  console.log(name, 'done');
}
ch.push('[INFO] boot');
consume('x');
consume('y');
ch.push('[WARN] disk');
ch.push('[INFO] up');
setTimeout(() => { ch.push('[ERROR] down'); ch.close(); console.log('closed'); }, 0);
