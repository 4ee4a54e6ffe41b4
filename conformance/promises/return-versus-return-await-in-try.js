async function save() { throw new Error('disk full'); }

async function without() {
  try { return save(); }
  catch (e) { return 'recovered'; }
  finally { console.log('finally (no await)'); }
}
async function withAwait() {
  try { return await save(); }
  catch (e) { return 'recovered'; }
  finally { console.log('finally (await)'); }
}
for (const f of [without, withAwait]) {
  f().then(v => console.log(f.name, 'resolved', v), e => console.log(f.name, 'rejected', e.message));
}
