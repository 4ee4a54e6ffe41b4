const tree = { name: '/', kids: [{ name: 'src', kids: [{ name: 'a.js' }, { name: 'b.js' }] }, { name: 'README' }] };
async function* walk({ name, kids = [] }, depth = 0) {
  yield '  '.repeat(depth) + name;
  let count = 1;
  for (const k of kids) count += yield* walk(k, depth + 1);
  return count;
}
async function size({ name, kids = [] }) {
  const sizes = await Promise.all(kids.map(size));
  console.log('sized', name);
  return sizes.reduce((a, b) => a + b, 1);
}
(async () => { for await (const line of walk(tree)) console.log(line); })();
size(tree).then(n => console.log(n, 'nodes'));
try { [...walk(tree)]; } catch (e) { console.log(e.name); }
