let total = 0;
const price = async n => n;

async function addBad(n) { total += await price(n); console.log('bad', total); }
async function addGood(n) { const p = await price(n); total += p; console.log('good', total); }

(async function () {
  await Promise.all([1, 2, 3].map(addBad));
  total = 0;
  await Promise.all([1, 2, 3].map(addGood));
  const obj = { before: total, mid: await (total = 99), after: total };
  console.log(obj);
})();
total += 10;
