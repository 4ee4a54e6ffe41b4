class Channel {
  #takers = [];
  #putters = [];
  put(v) {
    return new Promise(done => {
      const t = this.#takers.shift();
      if (t) { t(v); done(); } else this.#putters.push([v, done]);
    });
  }
  take() {
    const next = this.#putters.shift();
    if (!next) return new Promise(r => this.#takers.push(r));
    next[1]();
    return Promise.resolve(next[0]);
  }
}
const table = new Channel();
async function player(name) {
  for (;;) {
    const ball = await table.take();
    console.log(name, ++ball.hits);
    if (ball.hits >= 5) return name;
    await table.put(ball);
    console.log(name, 'ready');
  }
}
Promise.race([player('ping'), player('pong')]).then(w => console.log('winner', w));
table.put({ hits: 0 }).then(() => console.log('served'));
