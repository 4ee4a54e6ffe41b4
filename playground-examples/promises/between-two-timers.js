setTimeout(() => {
  console.log('timer A');
  Promise.resolve().then(() => console.log('promise'));
});
setTimeout(() => console.log('timer B'));
