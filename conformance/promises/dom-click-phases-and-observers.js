const log = console.log;
const outer = document.body.appendChild(document.createElement('div'));
outer.innerHTML = '<button>go</button><input value="a">';
const [button, input] = outer.children;
for (const [name, target] of Object.entries({ window, document, outer, button })) {
  target.addEventListener('click', event => log(name, 'bubble', event.eventPhase, event.composedPath().length));
  target.addEventListener('click', event => log(name, 'capture', event.eventPhase), true);
}
button.onclick = () => { button.click(); outer.id = 'clicked'; return false; };
outer.onclick = event => { log(event.defaultPrevented, event.isTrusted, String(event)); event.stopPropagation(); };
const early = new MutationObserver(records => { log('early', records.length); queueMicrotask(() => log('from early')); });
new MutationObserver(records => log('late', records.map(record => record.attributeName))).observe(outer, { attributeFilter: ['id'] });
early.observe(outer, { attributes: true, subtree: true });
Promise.resolve().then(() => log('before'));
button.click();
Promise.resolve().then(() => { log('after'); outer.title = 'again'; });
button.disabled = true;
button.click();
input.value += 'b';
log(input.value, input.getAttribute('value'), input.dispatchEvent(new MouseEvent('click')));
try { new MutationObserver(log).observe(document.querySelector('.none'), { childList: true }); } catch (error) { log(error); }
