const compose = stack => ctx => {
  let last = -1;
  const dispatch = i => {
    if (i <= last) return Promise.reject(new Error('next() called multiple times'));
    last = i;
    try {
      return Promise.resolve(stack[i] && stack[i](ctx, dispatch.bind(null, i + 1)));
    } catch (e) {
      return Promise.reject(e);
    }
  };
  return dispatch(0);
};
const app = compose([
  async (ctx, next) => { ctx.log.push('1 in'); try { await next(); } catch (e) { ctx.status = 500; ctx.body = e.message; } ctx.log.push('1 out'); },
  (ctx, next) => { ctx.log.push('2 in'); if (ctx.url === '/forgot') { next(); return; } return next().then(() => ctx.url === '/twice' && next()); },
  async ctx => { await null; await null; await null; ctx.status = 200; ctx.body = ctx.url.slice(1).toUpperCase(); },
]);
for (const url of ['/ok', '/forgot', '/twice']) {
  const ctx = { url, status: 404, log: [] };
  app(ctx).then(() => console.log(JSON.stringify(ctx)));
}
