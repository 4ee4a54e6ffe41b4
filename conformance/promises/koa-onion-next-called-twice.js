const compose = mws => ctx => {
  let index = -1
  const dispatch = i => {
    if (i <= index) return Promise.reject(new Error('next() called multiple times'))
    index = i
    if (!mws[i]) return Promise.resolve()
    try {
      return Promise.resolve(mws[i](ctx, dispatch.bind(null, i + 1)))
    } catch (err) {
      return Promise.reject(err)
    }
  }
  return dispatch(0)
}

const app = compose([
  async (ctx, next) => {
    console.log('-->', ctx.url)
    try { await next() } catch (e) { ctx.status = 500; ctx.body = e.message }
    console.log('<--', ctx)
  },
  async (ctx, next) => { await next(); if (ctx.url === '/twice') await next() },
  ctx => { if (ctx.url === '/user') ctx.body = ctx.state.user; ctx.status = 200 }
])
;['/twice', '/', '/user'].forEach(url => app({ url }))
