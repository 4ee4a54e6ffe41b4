const callbacks = [];
const node = document.createTextNode('0');
new MutationObserver(records => {
  console.log('flush', records.length);
  callbacks.splice(0).forEach(cb => cb());
}).observe(node, { characterData: true });
function nextTick(cb) { callbacks.push(cb); node.data = String(+node.data + 1); }
Promise.resolve().then(() => { console.log('promise 1'); nextTick(() => console.log('tick C')); });
nextTick(() => { console.log('tick A'); nextTick(() => console.log('tick D', node.data)); });
nextTick(() => console.log('tick B'));
Promise.resolve().then(() => console.log('promise 2')).then(() => console.log('promise 3'));
setTimeout(() => console.log('timeout'));
