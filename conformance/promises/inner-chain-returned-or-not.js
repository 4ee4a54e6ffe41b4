new Promise(resolve => {
  console.log('outer promise');
  resolve();
}).then(() => {
  console.log('outer 1');
  Promise.resolve().then(() => console.log('loose 1')).then(() => console.log('loose 2')).then(() => console.log('loose 3'));
  return new Promise(r => r()).then(() => console.log('returned 1'));
}).then(async () => {
  console.log('outer 2');
  await { then: r => (console.log('thenable'), r()) };
}).then(() => console.log('outer 3'));
(function count(n) {
  if (n < 8) Promise.resolve().then(() => { console.log(n); count(n + 1); });
})(0);
