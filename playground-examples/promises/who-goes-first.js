setTimeout(() => console.log('timer'));
Promise.resolve().then(() => console.log('then'));
process.nextTick(() => console.log('nextTick'));
console.log('script');
