const log = console.log;
const box = document.createElement('div');
const observer = new MutationObserver(() => {});
observer.observe(box, { attributeOldValue: true, childList: true, characterDataOldValue: true, subtree: true });
const edits = [
  () => box.textContent = 'a', () => box.textContent = 'a', () => box.firstChild.data = 'b', () => box.innerText = 'c',
  () => box.textContent = '', () => box.textContent = '', () => box.classList.remove('x'), () => box.classList.add('x', 'y'),
  () => box.classList.add('x'), () => box.classList.toggle('x', true), () => box.classList.toggle('x'),
  () => box.classList.replace('y', 'z'), () => box.style.fontSize = '2px', () => box.style.fontSize = '2px',
  () => box.dataset.userId = 7, () => delete box.dataset.userId, () => box.hidden = true, () => box.removeAttribute('none'),
  () => box.append('a', 'b'), () => void box.appendChild(box.firstChild), () => void box.replaceChild(new Text('x'), box.firstChild),
  () => box.replaceChildren('c', 'd'), () => box.lastChild.before('e'), () => box.firstChild.after('f'), () => box.prepend('g'),
  () => { const part = document.createDocumentFragment(); part.append('h', 'i'); box.insertBefore(part, box.lastChild); },
  () => box.innerHTML = '<ul id=list class="a b"><li data-n="1">1 &lt; 2</li> <li><b>x</b><br></li></ul><button disabled>go</button>',
];
for (const edit of edits) {
  const result = edit();
  const records = observer.takeRecords();
  log(result, records.map(r => [r.type, r.attributeName, r.oldValue, r.addedNodes.length, r.removedNodes.length].join()), box.outerHTML);
}
document.body.append(box);
const count = selector => box.querySelectorAll(selector).length;
log(['li', 'ul > li b', 'div > li', '.a.b', '#list [data-n="1"]', 'b, br', 'body *'].map(count), document.querySelector('#none'));
const list = document.getElementById('list'), live = list.children, items = box.getElementsByTagName('li');
list.lastChild.remove();
log(live.length, items.length, [...list.childNodes].map(node => node.nodeName), [...list.classList], live[0].closest('div') === box);
for (const misuse of [() => box.removeChild(box), () => list.append(box), () => box.appendChild('text')]) {
  try { misuse(); } catch (error) { log(error.name, error instanceof DOMException); }
}
