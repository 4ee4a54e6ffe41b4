const job = Promise.resolve('done');
job.then = (...handlers) => {
  console.log('spy saw it');
  return Promise.resolve('done').then(...handlers);
};
async function main() {
  console.log(await job);
}
main();
