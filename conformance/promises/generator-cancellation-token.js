function task(genFn) {
  const it = genFn();
  let cancelled = false;
  const promise = (async () => {
    let input;
    while (!cancelled) {
      const { value, done } = it.next(input);
      if (done) return value;
      input = await value;
    }
    return it.return('cancelled').value;
  })();
  return { promise, cancel() { cancelled = true; } };
}
const t = task(function* () {
  try {
    for (let i = 0; i < 10; i++) console.log('step', yield Promise.resolve(i));
  } finally {
    console.log('cleanup');
  }
});
t.promise.then(console.log);
Promise.resolve().then().then().then().then(t.cancel);
