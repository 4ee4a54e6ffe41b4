class Query {
  constructor(table) { this.table = table; this.filters = []; this.runs = 0; }
  where(k, v) { this.filters.push(`${k} = '${v}'`); return this; }
  toString() {
    return `SELECT * FROM ${this.table}` + (this.filters.length ? ' WHERE ' + this.filters.join(' AND ') : '');
  }
  then(ok, fail) {
    console.log(`run ${++this.runs}: ${this}`);
    return Promise.resolve([{ id: this.runs }]).then(ok, fail);
  }
}
async function base() { return new Query('users').where('active', 1); }

(async () => {
  const q = new Query('posts').where('tag', 'js');
  console.log(await q);
  console.log(await q);
  const users = await base();
  users.where('name', 'bob');
})().catch(e => console.log(String(e)));
console.log('sync');
