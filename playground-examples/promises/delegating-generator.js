async function* inner() {
  yield 'value';
}
async function* outer() {
  yield* inner();
}
outer().next().then(({ value }) => console.log(value));
Promise.resolve()
  .then(() => {})
  .then(() => {})
  .then(() => console.log('three ticks'));
