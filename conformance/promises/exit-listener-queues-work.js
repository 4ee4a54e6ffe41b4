process.on('exit', () => {
  console.log('exit');
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('promise'));
  setTimeout(() => console.log('timer'));
});
process.once('beforeExit', () => Promise.resolve().then(() => console.log('before exit')));
