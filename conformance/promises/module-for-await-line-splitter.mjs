async function* chunks() {
  yield 'id,name\n1,Ad';
  yield 'a\n2,Linus\n3';
  yield ',Grace';
}
async function* lines(source) {
  let rest = '';
  for await (const chunk of source) {
    const parts = (rest + chunk).split('\n');
    rest = parts.pop();
    yield* parts;
  }
  if (rest) yield rest;
}
const it = lines(chunks());
const head = (await it.next()).value.split(',');
for await (const line of it) {
  console.log(Object.fromEntries(line.split(',').map((v, i) => [head[i], v])));
}
console.log(await it.next());
