const el = document.createElement('div');
const describe = r => `${r.attributeName}: ${r.oldValue}`;
const observer = new MutationObserver(rs => console.log('callback', rs.map(describe)));
observer.observe(el, { attributes: true, attributeOldValue: true, attributeFilter: ['class', 'data-step'] });

(async () => {
  el.classList.add('a');
  el.id = 'ignored';
  console.log('taken', observer.takeRecords().map(describe));
  el.classList.toggle('b');
  el.dataset.step = 1;
  await null;
  console.log('resumed', el.className);
  el.dataset.step = 2;
  observer.disconnect();
})();
