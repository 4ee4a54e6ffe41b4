const actor = (state, behaviour) => {
  let box = Promise.resolve(state);
  return msg => new Promise((reply, fail) => {
    box = box.then(async s => {
      try { const n = await behaviour(s, msg); reply(n); return n; } catch (e) { fail(e); return s; }
    });
  });
};
const counter = actor(1n, (n, { op, by }) => op === 'mul' ? n * by : n + by);

counter({ op: 'add', by: 9n }).then(v => console.log('add', v));
counter({ op: 'mul', by: 2 }).catch(e => console.log(e.message));
counter({ op: 'mul', by: 10n ** 20n }).then(v => console.log('mul', v));
Promise.resolve().then().then().then().then(() => console.log('bystander'));
