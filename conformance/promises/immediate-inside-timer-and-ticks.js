setTimeout(() => {
  console.log('timer');
  setTimeout(() => console.log('inner timer'), 20);
  for (const n of [1, 2]) {
    setImmediate(async () => {
      console.log('immediate', n);
      process.nextTick(() => console.log('  tick', n));
      await undefined;
      console.log('  await', n);
      process.nextTick(() => console.log('  tick after await', n));
    });
  }
  clearImmediate(setImmediate(() => console.log('cleared')));
}, 0);
setTimeout(() => console.log('unref never fires'), 5000).unref();
process.once('beforeExit', () => Promise.resolve().then(() => console.log('beforeExit microtask')));
