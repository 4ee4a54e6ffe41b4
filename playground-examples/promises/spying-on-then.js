const job = Promise.resolve('done');
job.then = (...handlers) => {
  console.log('spy saw it');
  return Promise.prototype.then.call(job, ...handlers);
};
async function main() {
  console.log(await job);
}
main();
