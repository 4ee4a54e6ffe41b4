const tree = { name: 'src', kids: [{ name: 'lib', kids: [{ name: 'a.js' }, { name: 'b.js' }] }, { name: 'index.js' }, { name: 'test', kids: [] }] };
const ls = async node => node.kids;

async function parallel(node, path = '') {
  const kids = await ls(node);
  console.log('P', path + node.name);
  if (!kids) return 1;
  const counts = await Promise.all(kids.map(k => parallel(k, `${path}${node.name}/`)));
  return counts.reduce((a, b) => a + b, 0);
}
async function serial(node, depth = 0) {
  console.log('S', ' '.repeat(depth * 2) + node.name);
  for (const k of (await ls(node)) || []) await serial(k, depth + 1);
}
parallel(tree).then(n => console.log(n, 'files'));
serial(tree);
