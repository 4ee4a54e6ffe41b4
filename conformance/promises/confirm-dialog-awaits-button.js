const dialog = document.createElement('div');
const button = dialog.appendChild(document.createElement('button'));
button.textContent = 'OK';
const waitFor = (el, type) => new Promise(r => el.addEventListener(type, r, { once: true }));
dialog.addEventListener('click', () => console.log('capture'), true);
button.addEventListener('click', () => { throw new Error('analytics blocked'); });
(async () => {
  const { target } = await waitFor(dialog, 'click');
  console.log('pressed', target.textContent);
  const { detail } = await waitFor(dialog, 'closed');
  console.log('closed', detail);
})();
button.click();
dialog.dispatchEvent(new CustomEvent('closed', { detail: 'missed' }));
setTimeout(() => dialog.dispatchEvent(new CustomEvent('closed', { detail: { ok: true } })), 10);
