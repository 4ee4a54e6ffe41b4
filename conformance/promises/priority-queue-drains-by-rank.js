class TaskQueue {
  constructor() { this.items = []; this.busy = false; this.idle = []; }
  add(name, priority, fn = () => name) {
    return new Promise((resolve, reject) => {
      this.items.push({ name, priority, fn, resolve, reject });
      this.items.sort((a, b) => b.priority - a.priority);
      this.next();
    });
  }
  next() {
    if (this.busy) return;
    const t = this.items.shift();
    if (!t) return this.idle.splice(0).forEach(f => f());
    this.busy = true;
    console.log('run', t.name);
    Promise.resolve().then(t.fn).then(t.resolve, t.reject).then(() => { this.busy = false; this.next(); });
  }
  onIdle() { return new Promise(r => this.idle.push(r)); }
}
const q = new TaskQueue();
q.add('low', 1).then(v => { console.log('ok', v); q.add('urgent', 9); });
q.add('mid', 3, () => missingFn()).catch(e => console.log(e.message));
q.add('high', 5, async () => 'HIGH').then(v => console.log('ok', v));
q.onIdle().then(() => console.log('idle'));
