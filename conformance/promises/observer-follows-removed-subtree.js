const [root, branch, leaf] = ['div', 'ul', 'li'].map(tag => document.createElement(tag));
root.append(branch);
branch.append(leaf);
const observer = new MutationObserver(records => {
  console.log(records.map(({ type, target }) => `${type} ${target.nodeName}`).join());
  leaf.id = 'in callback';
});
observer.observe(root, { childList: true, attributes: true, subtree: true });
branch.remove();
leaf.id = 'just removed';
leaf.remove();
leaf.id = 'removed twice';
setTimeout(() => {
  branch.id = 'too late';
  root.id = 'still watched';
});
