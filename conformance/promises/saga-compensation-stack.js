const step = (name, fail) => ({
  do: () => fail ? Promise.reject({ step: name, code: 402 }) : Promise.resolve(name + '-id'),
  undo: async id => console.log('undo', id),
});
async function book(steps) {
  const undo = [];
  try {
    for (const s of steps) undo.push(s.undo.bind(null, await s.do()));
    return 'booked';
  } catch (err) {
    await undo.reduceRight((p, f) => p.then(f), Promise.resolve());
    throw err;
  } finally {
    console.log('steps done:', undo.length);
  }
}
book([step('flight'), step('hotel'), step('card', true)]).catch(e => console.log('failed %o', e.step, e));
book([step('train'), step('bus'), step('ferry'), step('taxi')]).then(console.log);
