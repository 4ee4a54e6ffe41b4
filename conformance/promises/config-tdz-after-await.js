async function early() { return settings.port; }
async function late() { await undefined; return settings.port; }
async function typo() { await late(); return setings.port; }
async function reassign() { await 0; settings = {}; }

for (const fn of [typo, reassign, late, early]) {
  fn().then(
    v => console.log(fn.name, '=>', v),
    e => console.log(fn.name, 'threw', e.toString())
  );
}
const settings = { port: 8080 };
