process.on('unhandledRejection', r => console.log('unhandled:', r.message));
process.on('rejectionHandled', () => console.log('handled after all'));
process.on('uncaughtException', e => console.log('uncaught:', e.message));
process.on('exit', code => console.log('exit', code));
const late = Promise.reject(new Error('late'));
const soon = Promise.reject(new Error('soon'));
process.nextTick(() => soon.catch(() => console.log('soon caught')));
setTimeout(() => late.catch(() => console.log('late caught')), 20);
new Promise(() => {
  setTimeout(() => { throw new Error('in timer'); }, 70);
}).catch(() => console.log('never'));
