async function* inner() {
  try {
    yield 'i1';
    yield 'i2';
    return 'inner result';
  } catch (e) {
    console.log('inner caught', e);
    return 'inner recovered';
  }
}
async function* outer() {
  const r = yield* inner();
  yield r;
}
async function drive(tag, second) {
  const g = outer();
  console.log(tag, await g.next());
  console.log(tag, await g[second]('signal'));
  console.log(tag, await g.next());
}
drive('A', 'next');
drive('B', 'throw');
drive('C', 'return');
