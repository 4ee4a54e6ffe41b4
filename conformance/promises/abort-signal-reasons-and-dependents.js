const controller = new AbortController();
const { signal } = controller;
const any = AbortSignal.any ? AbortSignal.any([signal, AbortSignal.any([signal])]) : new AbortController().signal;
any.onabort = () => console.log('dependent', any.reason === signal.reason);
signal.onabort = () => console.log('replaced');
signal.addEventListener('abort', event => console.log('listener', any.aborted, event.isTrusted));
signal.onabort = () => console.log('handler');
controller.abort();
controller.abort('again');
const { reason } = signal;
console.log(String(reason), reason.code, reason instanceof Error, Object.keys(reason), reason.constructor.name);
try { AbortSignal.abort('why').throwIfAborted(); } catch (error) { console.log(error); }
const timeout = AbortSignal.timeout(10);
for (const name of ['first', 'second']) {
  timeout.addEventListener('abort', () => {
    console.log(name, String(timeout.reason), timeout.reason.code);
    queueMicrotask(() => console.log('microtask of', name));
  });
}
setTimeout(() => console.log('timer'), 50);
if (typeof process === 'object') {
  console.log(controller, new EventTarget(), [signal]);
  AbortSignal.timeout(5000).onabort = () => console.log('never');
}
if (typeof DOMException === 'function') console.log(new DOMException('gone', 'NotFoundError'), new DOMException().code);
