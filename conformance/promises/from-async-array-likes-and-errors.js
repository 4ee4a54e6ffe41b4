async function* countdown(n) {
  try {
    while (n) yield n--;
  } finally {
    console.log('generator closed at', n);
  }
}
Array.fromAsync(countdown(2)).then(console.log);
Array.fromAsync({ length: 2, 0: Promise.resolve('x'), 1: 'y' }).then(console.log);
Array.fromAsync(countdown(5), n => { if (n === 4) throw new Error('unlucky'); }).catch(e => console.log(e.message));
Array.fromAsync(new Map([['k', 1]])).then(console.log);
console.log(Array.from(countdown(3)));
