/** Node 10 and 11 print `after await` last. The others print it first. */
export const RACE = `const done = Promise.resolve();
(async function racer() {
  await done;
  console.log('after await');
})();
done.then(() => console.log('one')).then(() => console.log('two'));`;

export const AWAIT_FIRST = ['after await', 'one', 'two'];
export const AWAIT_LAST = ['one', 'two', 'after await'];

/** Only an `await` that wraps its operand calls this `then`. */
export const PATCHED_THEN = `const watched = Promise.resolve('value');
watched.then = function (...handlers) {
  console.log('then called');
  return Promise.prototype.then.apply(this, handlers);
};
(async () => console.log(await watched))();`;
