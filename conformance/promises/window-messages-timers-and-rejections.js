const log = console.log;
window.onmessage = event => log('window', event.data, event.source === window);
addEventListener('unhandledrejection', event => {
  log('unhandled', event.reason, event.cancelable);
  queueMicrotask(() => log('between listeners'));
  if (event.reason === 'a') event.promise.catch(() => {});
  if (event.reason === 'b') setTimeout(() => event.promise.catch(() => {}), 20);
});
onunhandledrejection = () => log('handler');
onrejectionhandled = event => log('handled', event.reason);
const { port1, port2 } = new MessageChannel();
port1.onmessage = event => log('port', event.data);
const unstarted = new MessageChannel();
unstarted.port1.addEventListener('message', event => log('started', event.data));
unstarted.port2.postMessage(0);
setTimeout(() => {
  setTimeout(() => log('timer 1'));
  port2.postMessage(1);
  postMessage(2, '*');
  port2.postMessage(3);
  setTimeout(() => log('timer 2'));
  Promise.reject('a');
  Promise.reject('b');
  Promise.resolve().then(() => setTimeout(() => log('timer 3')));
}, 100);
setTimeout(() => unstarted.port1.start(), 200);
setTimeout(() => {}, 250);
