const list = document.createElement('ul');
const mo = new MutationObserver(records => {
  console.log('observer:', records.map(r => `${r.type}+${r.addedNodes.length}-${r.removedNodes.length}`));
});
mo.observe(list, { childList: true });

Promise.resolve().then(() => console.log('before'));
for (const text of ['one', 'two']) {
  const li = document.createElement('li');
  li.textContent = text;
  list.append(li);
}
Promise.resolve().then(() => {
  console.log('after', list.children.length);
  list.firstChild.remove();
}).then(() => console.log('chain', list.textContent));
