const yieldToLoop = () => new Promise(r => setTimeout(r));
async function countPrimes(limit, chunk) {
  const sieve = new Uint8Array(limit + 1);
  let count = 0;
  for (let n = 2; n <= limit; n++) {
    if (!sieve[n]) {
      count++;
      for (let m = n * n; m <= limit; m += n) sieve[m] = 1;
    }
    if (n % chunk === 0) {
      console.log(`${Math.round((n / limit) * 100)}%`, count);
      await yieldToLoop();
    }
  }
  return count;
}
countPrimes(20000, 5000).then(n => console.log(n.toLocaleString('en-US'), 'primes'));
console.log('still responsive');
