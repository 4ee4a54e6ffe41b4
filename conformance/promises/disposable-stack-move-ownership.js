async function connect() {
  await using stack = new AsyncDisposableStack();
  stack.defer(async () => console.log('close socket'));
  const session = stack.adopt({ id: 7 }, s => console.log('logout', s));
  const owned = stack.move();
  console.log('moved', stack.disposed);
  return { session, [Symbol.asyncDispose]: () => owned.disposeAsync() };
}
(async () => {
  {
    await using c = await connect();
    await using nothing = null;
    console.log('using', c.session.id);
  }
  console.log('left block');
})();
(async () => { for (let i = 0; i < 9; i++) console.log('tick', await i); })();
