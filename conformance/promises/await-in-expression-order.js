let x = 0;
const log = v => (console.log('eval', v), v);
async function add() { x += await log(2); console.log('x', x); }
async function build() {
  const o = { [await log('k')]: log(1), ...(await log({ z: 26 })), list: [log('a'), await log('b'), ...(await log('cd'))] };
  console.log(o, `${await log('t')}-${x}`);
  switch (await log(3)) {
    case await log(1): console.log('one');
    case 3: console.log('three');
    default: console.log('default');
  }
}
add();
build();
x += 1;
console.log('sync x', x);
