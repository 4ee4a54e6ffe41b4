const callbacks = [];
const node = document.createTextNode('0');
let flip = 0;
new MutationObserver(() => callbacks.splice(0).forEach(cb => cb())).observe(node, { characterData: true });

function asap(cb) {
  if (callbacks.push(cb) === 1) node.data = String(flip ^= 1);
}
setTimeout(() => console.log('timeout'));
asap(() => { console.log('asap 1'); asap(() => console.log('asap 3')); });
Promise.resolve().then(() => console.log('promise 1')).then(() => console.log('promise 2'));
asap(() => console.log('asap 2'));
