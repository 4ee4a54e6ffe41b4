class Db {
  constructor(url) {
    this.url = url;
    return (async () => {
      this.tables = await Promise.resolve(['users', 'posts']);
      return this;
    })();
  }
  count() { return this.tables.length; }
}
const pendingDb = new Db('mem://test');
console.log(pendingDb instanceof Db, pendingDb instanceof Promise);
try { pendingDb.count(); } catch (e) { console.log(e.message); }
pendingDb.then(db => console.log(db, db.count()));

async function Legacy() {}
try { new Legacy(); } catch (e) { console.log(e.message); }
