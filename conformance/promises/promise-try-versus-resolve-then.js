function parsePort(s) {
  console.log('parsing', s);
  const n = Number(s);
  if (!Number.isInteger(n)) throw new RangeError(`bad port: ${s}`);
  return n;
}
Promise.resolve('80').then(parsePort).then(n => console.log('then', n));
Promise.try(parsePort, '443').then(n => console.log('try', n));
Promise.try(parsePort, 'http').catch(e => console.log('try', String(e)));
Promise.try(async () => parsePort('22')).then(n => console.log('try async', n));
console.log('sync end');
