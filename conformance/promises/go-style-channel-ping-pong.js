const chan = () => {
  const takers = [], putters = [];
  return {
    put: v => new Promise(done => takers.length ? (takers.shift()(v), done()) : putters.push([v, done])),
    take: () => new Promise(got => {
      if (!putters.length) return takers.push(got);
      const [v, done] = putters.shift();
      done(); got(v);
    }),
  };
};
const table = chan();
async function player(name) {
  for (;;) {
    const ball = await table.take();
    console.log(name, ++ball.hits);
    if (ball.hits >= 4) return name;
    await table.put(ball);
    console.log(name, 'passed');
  }
}
Promise.race([player('ping'), player('pong')]).then(w => console.log('winner', w));
table.put({ hits: 0 }).then(() => console.log('served'));
