process.on('exit', code => console.log('exit', code));
console.log(JSON.stringify(JSON.parse('[1.0]', (key, value, context) => (key ? typeof context : value))));
await new Promise(() => {});
console.log('unreachable');
