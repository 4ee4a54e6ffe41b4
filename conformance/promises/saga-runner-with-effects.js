const call = (fn, ...args) => ({ type: 'call', fn, args });
const all = effects => ({ type: 'all', effects });

function runEffect(effect) {
  if (effect.type === 'all') return Promise.all(effect.effects.map(runEffect));
  return Promise.resolve().then(() => effect.fn(...effect.args));
}

function runSaga(saga) {
  const it = saga();
  return new Promise((resolve, reject) => {
    (function step(method, arg) {
      let result;
      try { result = it[method](arg); } catch (e) { return reject(e); }
      if (result.done) return resolve(result.value);
      runEffect(result.value).then(v => step('next', v), e => step('throw', e));
    })('next');
  });
}

const getUser = async id => {
  if (id > 2) throw new RangeError(`no user ${id}`);
  return { id, name: ['Ann', 'Bob'][id - 1] };
};

runSaga(function* () {
  const users = yield all([call(getUser, 1), call(getUser, 2)]);
  console.log(users);
  try { yield call(getUser, 3); } catch (e) { console.log(e.name, e.message); }
  return users.map(u => u.name).join(' & ');
}).then(console.log);
Promise.resolve().then(() => console.log('a')).then(() => console.log('b')).then(() => console.log('c')).then(() => console.log('d')).then(() => console.log('e'));
