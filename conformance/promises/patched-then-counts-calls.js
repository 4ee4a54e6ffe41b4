const original = Promise.prototype.then;
let calls = 0;
Promise.prototype.then = function (...args) {
  calls++;
  return original.apply(this, args);
};
(async () => {
  await Promise.resolve();
  console.log('await', calls);
  await Promise.resolve().catch(() => {});
  console.log('catch', calls);
  await Promise.all([1, 2, 3]);
  console.log('all', calls);
  await (async () => Promise.resolve())();
  console.log('return promise', calls);
  Promise.prototype.then = original;
})();
