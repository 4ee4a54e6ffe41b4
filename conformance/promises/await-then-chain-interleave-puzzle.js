async function foo() {
  console.log('foo 1');
  await bar().then(v => { console.log('then', v); return v; });
  console.log('foo 2');
  await await baz();
  console.log('foo 3');
}
async function bar() { console.log('bar'); return 'B'; }
function baz() { console.log('baz'); return Promise.resolve().finally(() => console.log('baz finally')); }

foo();
let chain = Promise.resolve();
for (let i = 1; i <= 8; i++) chain = chain.then(() => console.log(i));
