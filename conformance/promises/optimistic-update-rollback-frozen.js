'use strict';
let state = Object.freeze({ likes: 10, liked: false });
const api = ok => ok ? Promise.resolve() : Promise.reject(new Error('rate limited'));

async function like(ok) {
  const snapshot = state;
  state = Object.freeze({ ...state, likes: state.likes + 1, liked: true });
  console.log('optimistic', state);
  try {
    await api(ok);
  } catch (e) {
    console.log('rollback:', e.message);
    state.likes = snapshot.likes;
  }
}
like(false).catch(e => console.log(e.message));
like(true).then(() => console.log('final', state));
