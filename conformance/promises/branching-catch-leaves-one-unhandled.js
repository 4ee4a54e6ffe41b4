var request = Promise.reject({ status: 500, body: 'oops' });
request.catch(function (e) { console.log('logged', e); });
request
  .then(function () { console.log('skipped'); }, function (e) { throw new Error('status ' + e.status); })
  .then(null, function (e) { console.log(e.message); return new Error('returned, not thrown'); })
  .then(function (v) { console.log('fulfilled with', v.message); throw v.message.toUpperCase(); });
Promise.resolve()
  .then(function () { console.log('other 1'); })
  .then(function () { console.log('other 2'); });
setTimeout(function () { console.log('still alive'); }, 40);
