const list = document.createElement('ul');
const item = text => Object.assign(document.createElement('li'), { textContent: text });
const [a, b, c] = [...'abc'].map(item);
list.append('<', a, b, '-', c, a, '>');
list.insertBefore(item('d'), c);
console.log(list.textContent, list.childElementCount, [...list.children].map(it => it.textContent).join());
console.log(list.firstElementChild === b, list.lastElementChild === a, list.children[4], list.lastChild.data);
console.log(list.children === list.children, list.childNodes === list.childNodes);
list.replaceChildren();
console.log(list.firstChild, list.lastChild, list.lastElementChild);

for (let i = 0; i < 8000; i++) list.prepend(item(i));
let sum = 0;
for (let node = list.firstChild; node; node = node.nextSibling) sum += Number(node.textContent);
list.querySelectorAll('li').forEach((node, i) => i % 2 && node.remove());
console.log(sum, list.children.length, list.children[1234].textContent);
while (list.firstChild) list.removeChild(list.firstChild);
console.log(list.hasChildNodes());
