const root = document.createElement('section');
const waitFor = selector => new Promise(resolve => {
  const found = root.querySelector(selector);
  if (found) return resolve(found);
  new MutationObserver((records, obs) => {
    const el = root.querySelector(selector);
    console.log('checked', records.length, !!el);
    if (el) { obs.disconnect(); resolve(el); }
  }).observe(root, { childList: true, subtree: true });
});
waitFor('.ready').then(el => console.log('found', el.textContent));
const box = root.appendChild(document.createElement('div'));
setTimeout(() => {
  const p = Object.assign(document.createElement('p'), { className: 'ready', textContent: 'loaded' });
  box.appendChild(p);
  Promise.resolve().then(() => console.log('promise after append'));
}, 10);
