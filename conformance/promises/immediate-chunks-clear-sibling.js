function sumChunks(list, cb, total = 0) {
  if (!list.length) return process.nextTick(cb, null, total);
  console.log('chunk', list.slice(0, 2));
  setImmediate(sumChunks, list.slice(2), cb, total + list[0] + (list[1] || 0));
}
sumChunks([1, 2, 3, 4, 5], (err, total) => console.log('total', total));
setImmediate(async () => {
  console.log('watchdog');
  await null;
  clearImmediate(sibling);
  console.log('cleared');
});
const sibling = setImmediate(() => console.log('sibling ran'));
