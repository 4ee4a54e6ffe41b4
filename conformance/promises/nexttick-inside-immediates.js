setImmediate(() => {
  console.log('immediate 1');
  process.nextTick(() => console.log('tick from 1'));
  Promise.resolve().then(() => console.log('promise from 1'));
});
setImmediate(() => {
  console.log('immediate 2');
  setImmediate(() => console.log('immediate 3'));
});
Promise.resolve().then(() => {
  process.nextTick(() => console.log('tick from promise'));
  console.log('promise');
}).then(() => console.log('promise 2'));
process.nextTick((a, b) => console.log('tick', a + b), 1, 2);
