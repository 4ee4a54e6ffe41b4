const list = document.createElement('ul');
const item = document.createElement('li');
list.appendChild(item);
new MutationObserver(rs => console.log('mutations', rs.map(r => r.type)))
  .observe(list, { attributes: true, childList: true, subtree: true });
async function onClick(e) {
  const tag = e.currentTarget.tagName;
  console.log('click', tag, e.eventPhase);
  item.setAttribute('data-by', tag);
  await null;
  console.log('after await', tag, e.currentTarget);
}
item.addEventListener('click', onClick);
list.addEventListener('click', onClick);
setTimeout(() => { item.remove(); console.log('removed'); });
item.click();
console.log('clicked');
