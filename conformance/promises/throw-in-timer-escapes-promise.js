function getToken() {
  return new Promise((resolve, reject) => {
    setTimeout(() => {
      const body = null;
      resolve(body.token);
    }, 10);
  });
}
try {
  getToken().then(t => console.log(t)).catch(e => console.log('never here', e));
} catch (e) {
  console.log('nor here');
}
setTimeout(() => console.log('still alive'), 70);
console.log('waiting');
