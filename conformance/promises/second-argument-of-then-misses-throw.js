const ok = () => Promise.resolve({ status: 404, json: async () => ({}) })
const check = res => {
  if (res.status >= 400) throw Object.assign(new Error('Not Found'), { status: res.status })
  return res.json()
}

ok().then(check, e => console.log('same then', e.message))
  .catch(e => console.log('next catch', e.status))
  .then(v => console.log('recovered with', v))

ok().catch(() => console.log('too early')).then(check).then(null, e => Object.keys(e))
  .then(keys => console.log(keys))

ok().then(res => res.json).then(json => json.items.length).catch(e => console.log(e.message))
