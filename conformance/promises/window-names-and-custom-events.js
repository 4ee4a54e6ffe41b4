var name = 'outer';
function fetch() { return 1; }
const MessageChannel = 2;
let event = 3;
var online = 1, once = 2;
console.log(window.name, fetch(), MessageChannel, event, typeof requestAnimationFrame, typeof document, 'onclick' in window, window.online);
const el = document.createElement('div');
el.custom = 1; el.addEventListener('ping', e => console.log(e.detail, e.target === el, el.custom));
el.dispatchEvent(new CustomEvent('ping', { detail: { a: 1 }, bubbles: true }));
let n = 0; const text = document.createTextNode(String(n));
new MutationObserver((r, o) => { console.log('mo', r[0].type, r[0].target.data); o.disconnect(); }).observe(text, { characterData: true });
text.data = 1;
console.log(el instanceof HTMLElement, el instanceof Node, el instanceof EventTarget, el.classList === el.classList, el.tagName, String(el), Array.from(document.querySelectorAll('li')));
