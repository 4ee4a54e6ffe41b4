Promise.myAll = function (iterable) {
  return new Promise((resolve, reject) => {
    const out = []
    let left = 0, i = 0
    for (const p of iterable) {
      const at = i++
      left++
      Promise.resolve(p).then(v => {
        out[at] = v
        console.log('so far', out)
        if (!--left) resolve(out)
      }, reject)
    }
    if (!i) resolve(out)
  })
}
Promise.mySettled = ps => Promise.myAll(ps.map(p => Promise.resolve(p).then(value => ({ value }), reason => ({ reason }))))
Promise.myAll([Promise.resolve().then(() => 'slow'), Promise.resolve().then(() => 'mid'), 'now']).then(r => console.log('all', r))
Promise.mySettled([Promise.reject('no'), 1]).then(r => console.log('settled', r))
Promise.myAll(42).catch(e => console.log(e.message))
Promise.myAll('').then(r => console.log('empty', r))
