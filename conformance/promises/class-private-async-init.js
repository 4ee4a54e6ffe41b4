class Connection {
  static #count = 0;
  #ready;
  #log = [];
  id = ++Connection.#count;
  constructor() { this.#ready = this.#open(); }
  async #open() { await null; this.#log.push('open'); }
  async query(sql, ...params) {
    await this.#ready;
    this.#log.push(sql.replace(/\?/g, () => JSON.stringify(params.shift() ?? null)));
    return this.#log.at(-1);
  }
  static async create() { const c = new this(); await c.#ready; return c; }
}
const c = new Connection();
c.query('SELECT ? , ?', 'a').then(console.log);
Connection.create().then(other => console.log(other?.id, other.missing?.()));
const { query } = c;
query('oops').catch(e => console.log(e.constructor.name, e.message));
