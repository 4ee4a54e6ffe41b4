setTimeout(() => {
  console.log('timer A');
  Promise.resolve().then(() => console.log('then'));
});
setTimeout(() => console.log('timer B'));
