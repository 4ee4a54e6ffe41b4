let x = 1;
const say = v => (console.log('eval', v), v);
async function sum() {
  const obj = { before: x, [await say('key')]: x, after: (await say(0)) + x };
  console.log(obj);
  x += await say(100);
  console.log(`x=${x} then ${await x} then ${x}`);
}
sum();
x = 2;
Promise.resolve().then(() => x++).then(() => x++).then(() => x++).then(() => x++).then(() => console.log('final', x));
