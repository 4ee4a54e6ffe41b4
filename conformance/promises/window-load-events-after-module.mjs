console.log(document.readyState);
document.onreadystatechange = () => console.log('state', document.readyState);
for (const target of [window, document]) {
  target.addEventListener('DOMContentLoaded', () => {
    console.log('content loaded', target === window);
    Promise.resolve().then(() => console.log('microtask'));
  });
}
window.onload = event => console.log('load', event.target === document);
Promise.resolve().then(() => console.log('script microtask'));
