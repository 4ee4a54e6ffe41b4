const root = document.createElement('div');
root.append('text');
new MutationObserver(() => console.log('observer')).observe(root, { attributes: true, subtree: true });
root.firstChild.remove();
Promise.resolve().then(() => console.log('then'));
root.id = 'changed';
