async function* inner() {
  yield 1;
}
async function* outer() {
  yield* inner();
}
outer().next().then(() => console.log('value'));
Promise.resolve()
  .then(() => {})
  .then(() => {})
  .then(() => console.log('three ticks'));
