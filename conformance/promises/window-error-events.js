const log = console.log;
addEventListener('error', event => { log('listener', event.message); queueMicrotask(() => log('its microtask')); });
window.onerror = (message, file, line, column, error) => { log('onerror', String(error)); return error !== 'shown'; };
Promise.resolve().then(() => log('microtask'));
setTimeout(() => { Promise.resolve().then(() => log('after timer')); throw 'shown'; }, 30);
setTimeout(() => { queueMicrotask(() => { throw new RangeError('in microtask'); }); queueMicrotask(() => log('next')); }, 60);
setTimeout(() => { reportError(new TypeError('reported')); log('goes on'); }, 90);
log(window instanceof EventTarget, window.dispatchEvent(new Event('other')));
throw new Error('in script');
