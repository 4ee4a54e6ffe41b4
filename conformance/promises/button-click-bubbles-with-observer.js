const panel = document.createElement('div');
const button = document.createElement('button');
panel.appendChild(button);
document.body.appendChild(panel);

new MutationObserver(list => console.log('mutations', list.length)).observe(panel, { attributes: true });

function onClick(e) {
  const tag = e.currentTarget.tagName;
  console.log('click', tag, e.eventPhase);
  Promise.resolve().then(() => console.log('promise', tag));
  panel.setAttribute('data-last', tag);
  setTimeout(() => console.log('timeout', tag), 0);
}
button.addEventListener('click', onClick);
panel.addEventListener('click', onClick);
button.click();
console.log('after click()');
