const compose = mw => ctx => {
  let last = -1
  const dispatch = i => {
    if (i <= last) return Promise.reject(new Error('next() called multiple times'))
    last = i
    try { return Promise.resolve(mw[i] && mw[i](ctx, () => dispatch(i + 1))) }
    catch (e) { return Promise.reject(e) }
  }
  return dispatch(0)
}
const ctx = { status: 404 }
compose([
  async (c, next) => { await next(); console.log('logger sees', c.status); await next() },
  async (c, next) => { next(); console.log('auth done') },
  async c => { await 1; await 2; c.status = 200; console.log('route done') },
])(ctx).catch(e => console.log(e.message, ctx))
