Promise.resolve('kept')
  .finally(() => 'ignored')
  .then(v => console.log(1, v))

Promise.reject(new Error('original'))
  .finally(() => { throw new Error('replacement') })
  .catch(e => console.log(2, e.message))

Promise.resolve('slow')
  .finally(async () => { await 1 })
  .then(v => console.log(3, v))

Promise.resolve('no callback')
  .finally()
  .then(v => console.log(4, v))
