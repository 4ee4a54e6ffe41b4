const { on, EventEmitter } = require('events');
const feed = new EventEmitter();
const ac = new AbortController();

(async () => {
  try {
    for await (const [sym, px] of on(feed, 'quote', { signal: ac.signal })) console.log(sym, px.toFixed(1));
  } catch (e) {
    console.log(e.name, feed.listenerCount('quote'));
  }
})();
feed.emit('quote', 'AAA', 1.25);
feed.emit('quote', 'BBB', 20);
setImmediate(() => { feed.emit('quote', 'CCC', 3); setImmediate(() => ac.abort()); });
console.log('emitted');
