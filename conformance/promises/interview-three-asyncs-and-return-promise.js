async function first() {
  console.log('first start');
  const v = await second();
  console.log('first got', v);
  return 'first done';
}
async function second() {
  console.log('second start');
  return third();
}
async function third() {
  await undefined;
  console.log('third resumed');
  return 3;
}
setTimeout(() => console.log('timeout'));
first().then(console.log);
new Promise(r => { console.log('executor'); r(); })
  .then(() => console.log('a'))
  .then(() => console.log('b'))
  .then(() => console.log('c'))
  .then(() => console.log('d'))
  .then(() => console.log('e'));
console.log('end');
