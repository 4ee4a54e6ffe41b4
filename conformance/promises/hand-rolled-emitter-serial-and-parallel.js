class Hooks {
  constructor() { this.map = Object.create(null); }
  tap(name, fn) { (this.map[name] = this.map[name] || []).push(fn); return this; }
  async waterfall(name, v) { for (const fn of this.map[name]) v = await fn(v); return v; }
  parallel(name, v) { return Promise.all(this.map[name].map(fn => fn(v))); }
}
const h = new Hooks()
  .tap('css', async s => { await 0; console.log('minify', s); return s.replace(/\s/g, ''); })
  .tap('css', s => { console.log('banner', s); return '/*!*/' + s; });

h.waterfall('css', 'a { }').then(r => console.log('waterfall', r));
h.parallel('css', 'b { }').then(r => console.log('parallel', r));
h.waterfall('js', '').catch(e => console.log(e.message));
