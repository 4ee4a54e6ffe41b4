process.on('unhandledRejection', reason => console.log('unhandled', reason));

Promise.resolve().then(() => Promise.reject('deep'));
(async () => { throw undefined; })();
Promise.all([Promise.reject(1), Promise.reject(2)]);
Promise.race([Promise.resolve('win'), Promise.reject('loser')]).then(console.log);

const base = Promise.reject({ shared: true });
base.then(() => {});
base.then(() => {});
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));
