let n = 0
const flaky = () => ++n < 4 ? Promise.reject(new Error('flake ' + n)) : Promise.resolve({ n })

const retry = (fn, left, errors = []) =>
  fn().catch(e => {
    errors.push(e.message)
    if (!left) throw errors
    return retry(fn, left - 1, errors)
  })

retry(flaky, 1).then(v => console.log('A', v), e => console.log('A failed', e))
retry(flaky, 3).then(v => console.log('B', v), e => console.log('B failed', e))

const once = Promise.reject(new Error('same promise'))
retry(() => once, 2).catch(e => console.log('C failed', e))
