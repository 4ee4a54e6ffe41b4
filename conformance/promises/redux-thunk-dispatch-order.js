function createStore(reducer) {
  let state = reducer(undefined, {});
  const subs = [];
  const dispatch = action => {
    if (typeof action === 'function') return action(dispatch, () => state);
    state = reducer(state, action);
    subs.forEach(s => s(state, action.type));
    return action;
  };
  return { dispatch, subscribe: s => subs.push(s) };
}
const store = createStore((s = { loading: 0, todos: [] }, { type, todo }) => {
  switch (type) {
    case 'REQUEST': return { ...s, loading: s.loading + 1 };
    case 'SUCCESS': return { loading: s.loading - 1, todos: s.todos.concat(todo) };
    default: return s;
  }
});
store.subscribe((s, type) => console.log(type, s));
const add = source => async (dispatch, getState) => {
  dispatch({ type: 'REQUEST' });
  dispatch({ type: 'SUCCESS', todo: await source });
  return getState().todos.length;
};
store.dispatch(add(Promise.resolve('milk').then(s => s + '!'))).then(n => console.log('count', n));
store.dispatch(add('eggs')).then(n => console.log('count', n));
