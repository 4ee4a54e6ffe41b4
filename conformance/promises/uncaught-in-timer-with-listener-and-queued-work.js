process.on('uncaughtException', error => console.log('caught', error.message));
const fail = name => () => {
  process.nextTick(() => console.log('tick from', name));
  Promise.resolve().then(() => console.log('promise from', name));
  throw new Error(name);
};
setTimeout(fail('timer'), 20);
setTimeout(() => console.log('second timer'), 20);
setTimeout(() => {
  setImmediate(fail('immediate'));
  setImmediate(() => console.log('second immediate'));
}, 150);
setTimeout(() => {
  process.nextTick(fail('tick'));
  process.nextTick(() => console.log('second tick'));
}, 250);
for (const end = Date.now() + 30; Date.now() < end; );
fail('script')();
