class Db {
  constructor(url) {
    this.url = url;
    return (async () => { this.conn = await { open: true }; return this; })();
  }
  async query(sql) { return [sql, this.conn.open]; }
}
class Logged extends Db {
  constructor(url) { super(url); this.verbose = true; }
  async query(sql) { console.log('verbose?', this.verbose); return super.query(sql); }
}
const p = new Logged('mem');
console.log(p instanceof Db, p);
p.then(db => (console.log(db), db.query('select 1'))).then(console.log);
Promise.resolve().then(() => p.query('select 2')).catch(e => console.log(e.message));
