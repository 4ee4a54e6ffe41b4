function createStore(reducer, state) {
  const listeners = [];
  const store = {
    getState: () => state,
    subscribe: fn => listeners.push(fn),
    dispatch(action) {
      if (typeof action === 'function') return action(store.dispatch, store.getState);
      state = Object.freeze(reducer(state, action));
      listeners.forEach(fn => fn());
      return action;
    },
  };
  return store;
}
const store = createStore((s, { type, payload }) => {
  switch (type) {
    case 'pending': return { ...s, loading: s.loading + 1 };
    case 'loaded': return { ...s, loading: s.loading - 1, todos: s.todos.concat(payload) };
    default: return { ...s, loading: s.loading - 1, error: payload };
  }
}, { loading: 0, todos: [], error: null });
store.subscribe(() => console.log(store.getState()));
const load = text => async dispatch => {
  dispatch({ type: 'pending' });
  try {
    dispatch({ type: 'loaded', payload: await Promise.resolve(text).then(JSON.parse) });
  } catch (e) {
    dispatch({ type: 'failed', payload: e.message });
  }
};
store.dispatch(load('[{"id":1,"title":"write the docs","done":false}]'));
store.dispatch(load('<!DOCTYPE html>'));
