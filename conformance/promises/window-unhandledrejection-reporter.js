window.addEventListener('unhandledrejection', event => {
  console.log('report:', event.reason.message || event.reason);
  event.preventDefault();
});
window.addEventListener('rejectionhandled', event => console.log('retract:', event.reason));

const shared = Promise.reject(new Error('shared'));
shared.catch(() => console.log('branch one handled'));
shared.then(() => console.log('branch two'));

const late = Promise.reject('late');
setTimeout(() => late.catch(() => console.log('caught late')), 60);
setTimeout(() => console.log('end'), 130);
