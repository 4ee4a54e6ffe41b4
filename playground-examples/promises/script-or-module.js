process.nextTick(() => console.log('nextTick'));
queueMicrotask(() => console.log('microtask'));
