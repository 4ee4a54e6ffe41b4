let token = 'old', refreshing;
const server = async (path, t) => {
  if (t !== 'new') throw Object.assign(new Error('Unauthorized'), { status: 401 });
  return { path, ok: true };
};
function refresh() {
  return refreshing ??= (async () => {
    console.log('refreshing');
    token = await 'new';
  })().finally(() => { refreshing = undefined; console.log('slot cleared'); });
}
async function api(path) {
  try { return await server(path, token); } catch (e) {
    if (e?.status !== 401) throw e;
    console.log(path, 'got 401');
    await refresh();
    return api(path);
  }
}
api('/me').then(console.log);
api('/inbox').then(console.log);
Promise.resolve('/late').then(x => x).then(api).then(console.log);
