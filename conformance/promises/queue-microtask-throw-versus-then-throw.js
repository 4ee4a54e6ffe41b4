process.on('uncaughtException', e => console.log('uncaughtException', e.message));
process.on('unhandledRejection', e => console.log('unhandledRejection', e.message));

Promise.resolve().then(() => { throw new Error('then'); });
queueMicrotask(() => { throw new Error('queueMicrotask'); });
queueMicrotask(() => console.log('next microtask'));
setTimeout(() => {
  process.nextTick(() => { throw new Error('nextTick'); });
  console.log('timer');
}, 20);
