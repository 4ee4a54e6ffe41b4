const barrier = n => {
  let waiting = [];
  return () => new Promise(go => {
    waiting.push(go);
    if (waiting.length === n) {
      waiting.reverse().forEach((g, i) => g(i));
      waiting = [];
    }
  });
};
const sync = barrier(3);
const runner = async name => {
  for (let lap = 1; lap <= 2; lap++) {
    for (const _ of name) await _;
    console.log(`${name} finished lap ${lap}`);
    if (await sync() === 0) console.log(`${name} was last`);
  }
};
['Maria', 'Jo', 'Sam'].map(runner);
