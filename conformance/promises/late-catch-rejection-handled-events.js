const open = new Map();
process.on('unhandledRejection', (reason, p) => {
  open.set(p, reason);
  console.log('unhandled:', reason.message, '| open', open.size);
});
process.on('rejectionHandled', p => {
  console.log('handled late:', open.get(p).message);
  open.delete(p);
});
const a = Promise.reject(new Error('a'));
const b = Promise.reject(new Error('b'));
Promise.reject(new Error('c'));
process.nextTick(() => a.catch(() => console.log('caught a')));
setTimeout(() => b.catch(() => console.log('caught b')), 20);
process.on('exit', () => console.log('left', [...open.values()].map(String)));
