const score = async name => name.length;
const names = ['Charlotte', 'Al', 'Mina'];

async function main() {
  const wrong = [...names].sort(async (a, b) => await score(a) - await score(b));
  console.log('wrong', wrong);

  const keyed = await Promise.all(names.map(async name => ({ name, key: await score(name) })));
  console.log('right', keyed.sort((a, b) => a.key - b.key).map(x => x.name));

  if (score('')) console.log('a promise is always truthy', score('abc') + 1, score('abc') > 1);
  console.log(await score('abc').toFixed(1));
}
main().catch(e => console.log(e.message));
