class Cancellable extends Promise {
  constructor(executor) {
    let rej;
    super((resolve, reject) => { rej = reject; executor(resolve, reject); });
    this.cancel = why => rej(new Error(why));
    Cancellable.made++;
  }
}
Cancellable.made = 0;

const job = new Cancellable(res => setTimeout(res, 30, 'finished'));
const child = job.then(v => console.log('child sees', v));
child.catch(e => console.log('child:', e.message));
child.cancel('only the child is cancelled');

(async () => {
  console.log('await job:', await job);
  console.log('instances:', Cancellable.made);
})();
