let token = 'expired', refreshing = null;

const server = async (path, t) => t === 'fresh' ? { status: 200, path } : { status: 401 };
function refresh() {
  refreshing ??= (async () => {
    console.log('refreshing token');
    await null;
    token = 'fresh';
  })().finally(() => { refreshing = null; console.log('lock released'); });
  return refreshing;
}
async function request(path, retried = false) {
  const res = await server(path, token);
  console.log(path, res.status);
  if (res.status === 401 && !retried) {
    await refresh();
    return request(path, true);
  }
  return res;
}
Promise.all(['/me', '/feed'].map(p => request(p))).then(console.log);
Promise.resolve().then().then().then(() => request('/late')).then(console.log);
