const ready = Promise.resolve();
async function waiter() {
  await ready;
  console.log('resumed');
}
waiter();
ready
  .then(() => console.log('first then'))
  .then(() => console.log('second then'));
