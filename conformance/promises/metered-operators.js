let factorial = 1n;
for (let i = 2n; i <= 3000n; i++) factorial *= i;
console.log(`${factorial}`.length, String(factorial / (factorial / 7n ** 300n) % 1000003n));

const modulus = 2n ** 1279n - 1n;
let [power, base] = [1n, 3n];
for (let exponent = modulus - 1n; exponent; exponent >>= 1n) {
  if (exponent & 1n) power = power * base % modulus;
  base **= 2n;
  base %= modulus;
}
console.log(String(power), 2 ** 3 ** 2 * -power.toString() / 4);

let scope = { depth: 0 };
for (let i = 0; i < 500; i++) scope = i % 2 ? Object.create(scope) : { __proto__: scope };
console.log(scope.depth, String.raw`a\n${1}b${2}`, String.raw({ raw: 'xyz' }, 0, 1, 2));
