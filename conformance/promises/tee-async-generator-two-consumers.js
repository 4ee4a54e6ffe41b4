async function* jobs() {
  for (let i = 1; i <= 5; i++) {
    console.log('produce', i);
    yield i;
  }
}
const shared = jobs();
async function consume(name, quitAt) {
  const mine = [];
  for await (const j of shared) {
    mine.push(j);
    if (j >= quitAt) break;
  }
  console.log(name, mine);
}
consume('first', 3);
consume('second', 99);
