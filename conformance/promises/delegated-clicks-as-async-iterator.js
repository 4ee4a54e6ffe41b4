const menu = document.createElement('ul');
['cut', 'copy', 'paste'].forEach(name => {
  const li = document.createElement('li');
  li.dataset.action = name;
  menu.appendChild(li);
});
async function* clicks(el) {
  while (true) yield new Promise(r => el.addEventListener('click', e => r(e.target.dataset.action), { once: true }));
}
(async () => {
  for await (const action of clicks(menu)) {
    console.log('action', action);
    if (action === 'paste') break;
  }
  console.log('menu closed');
})();
menu.children[0].click();
menu.children[1].click();
setTimeout(() => menu.lastElementChild.click(), 10);
