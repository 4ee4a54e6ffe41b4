const bus = new EventTarget();

bus.addEventListener('save', async e => {
  console.log('validating');
  await null;
  e.preventDefault();
  console.log('prevented too late', e.defaultPrevented);
});
bus.addEventListener('save', { handleEvent(e) { console.log('audit', e.type, e.target === bus); } }, { once: true });

const go = bus.dispatchEvent(new Event('save', { cancelable: true }));
console.log('proceed?', go);
console.log('again?', bus.dispatchEvent(new Event('save')));
