function limiter(perWindow, ms) {
  let tokens = perWindow, timer = null, round = 0;
  const queue = [];
  const drain = () => {
    while (tokens && queue.length) { tokens--; queue.shift()(round); }
    if (!queue.length && timer) { clearInterval(timer); timer = null; }
    else if (queue.length && !timer) timer = setInterval(() => { tokens = perWindow; round++; drain(); }, ms);
  };
  return () => new Promise(r => { queue.push(r); drain(); });
}
const slot = limiter(2, 35);
Promise.all([...'abcde'].map(async id => {
  const round = await slot();
  console.log(`request ${id} in window ${round}`);
  return [id, round];
})).then(pairs => console.log(new Map(pairs)));
