let spinner = false;
function track(promise) {
  spinner = true;
  promise.finally(() => {
    spinner = false;
    console.log('spinner off');
  });
  return promise;
}
track(Promise.reject(new Error('502 Bad Gateway')))
  .catch(e => console.log('toast:', e.message, spinner));
setTimeout(() => console.log('app continues'), 30);
