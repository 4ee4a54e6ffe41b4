process.once('uncaughtException', err => {
  console.log('recovered from', err.message);
  Promise.resolve().then(() => console.log('promise in handler'));
});
process.nextTick(() => console.log('tick 1'));
process.nextTick(() => { throw new Error('first'); });
process.nextTick(() => console.log('tick 3'));
Promise.resolve().then(() => console.log('promise'));
setTimeout(() => {
  Promise.resolve().then(() => console.log('too late?'));
  console.log('timer');
  undefinedFunction();
}, 40);
