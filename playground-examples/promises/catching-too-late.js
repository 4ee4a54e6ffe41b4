const request = Promise.reject(new Error('offline'));
setTimeout(() => {
  request.catch(() => console.log('caught'));
}, 10);
