let made = 0;
class Cancellable extends Promise {
  constructor(executor) {
    let cancel;
    super((res, rej) => { cancel = rej; executor(res, rej); });
    this.id = ++made;
    this.cancel = () => cancel(new Error('cancelled #' + this.id));
  }
}
const job = new Cancellable(() => {});
const derived = job.then(() => 'never');
derived.catch(e => console.log('derived:', e.message, made));
(async () => {
  try { await job; } catch (e) { console.log('await:', e.message, made); }
})();
Cancellable.race([job, 1]).then(v => console.log('race', v, made));
job.cancel();
console.log(made, derived instanceof Cancellable, Promise.resolve(job) === job);
