const ids = [1, 2, 3];
const load = id => Promise.resolve({ id });

async function main() {
  console.log('loading');
  ids.forEach(function (id) {
    const row = await load(id);
    console.log(row);
  });
}
main();
