const btn = document.createElement('button');
window.onerror = (message, src, line, col, error) => { console.log('onerror', error.message); return true; };

btn.onclick = () => { console.log('onclick'); undefinedHelper(); };
btn.addEventListener('click', async () => { console.log('async listener'); throw new Error('async boom'); });
btn.addEventListener('click', e => { console.log('third', e.isTrusted); e.stopImmediatePropagation(); });
btn.addEventListener('click', () => console.log('fourth'));

try { btn.click(); console.log('click returned'); } catch (e) { console.log('caught'); }
btn.disabled = true;
btn.click();
