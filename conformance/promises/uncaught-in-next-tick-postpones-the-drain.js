process.on('uncaughtException', error => console.log('caught ' + error));
setImmediate(() => console.log('immediate'));
process.nextTick(() => { throw 'first'; });
process.nextTick(() => console.log('second tick'));
Promise.resolve().then(() => console.log('promise'));
