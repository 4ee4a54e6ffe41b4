let open;
const gate = new Promise(r => { open = r; });

gate.then(() => {
  console.log('A');
  gate.then(() => console.log('A-inner'));
}).then(() => console.log('A-next'));
gate.then(() => console.log('B'));
(async () => { await gate; console.log('C'); await gate; console.log('C again'); })();

setTimeout(() => {
  Promise.resolve().then(() => console.log('before open'));
  open();
  gate.then(() => console.log('D'));
  console.log('opened');
}, 0);
