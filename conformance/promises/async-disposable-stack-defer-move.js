async function connect(fail) {
  await using stack = new AsyncDisposableStack();
  stack.defer(() => console.log('release lock', fail));
  const sock = stack.adopt({ fd: fail ? 4 : 3 }, async s => console.log('close fd', s.fd));
  if (fail) throw new Error('handshake failed');
  return { sock, resources: stack.move() };
}
connect(true).catch(e => console.log(e.message));
connect(false).then(async ({ sock, resources }) => {
  console.log('connected', sock, resources.disposed);
  await resources.disposeAsync();
  console.log('disposed', resources.disposed);
});
