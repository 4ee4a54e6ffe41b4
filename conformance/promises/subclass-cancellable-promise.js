class Cancellable extends Promise {
  constructor(executor) {
    let cancel;
    super((resolve, reject) => {
      cancel = why => reject({ cancelled: true, why });
      executor(resolve, reject);
    });
    this.cancel = cancel;
    Cancellable.made = (Cancellable.made || 0) + 1;
  }
}
const download = new Cancellable(r => setTimeout(r, 20, 'file'));
const chained = download.then(f => f.toUpperCase());
console.log(chained instanceof Cancellable, Cancellable.made);
(async () => {
  try { await chained; } catch (e) { console.log(e, Cancellable.made); }
  console.log(await Cancellable.all([1, Promise.resolve(2)]), Cancellable.made);
})();
download.cancel('user left');
