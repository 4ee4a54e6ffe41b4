const pending = ['a', 'b'];
process.on('beforeExit', async () => {
  if (!pending.length) return console.log('nothing to flush');
  await new Promise(setImmediate);
  console.log('flushed', pending.shift());
});
process.on('exit', () => {
  console.log('exit');
  setTimeout(() => console.log('never'), 0);
});
setTimeout(() => console.log('unref never fires'), 5000).unref();
new Promise(() => {}).then(() => console.log('never settles'));
console.log('main done');
