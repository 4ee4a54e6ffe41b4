class Form extends EventTarget {
  submit() {
    const ev = new Event('submit', { cancelable: true });
    console.log('go ahead?', this.dispatchEvent(ev));
    return ev;
  }
}
const form = new Form();
form.addEventListener('submit', async e => {
  await Promise.resolve();
  e.preventDefault();
  console.log('prevented too late');
}, { once: true });
form.addEventListener('submit', { handleEvent(e) { queueMicrotask(() => console.log('audit', e.defaultPrevented)); } });
form.submit();
form.submit();
