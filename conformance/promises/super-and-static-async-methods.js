class Model {
  static async create(attrs) {
    const m = new this();
    Object.assign(m, attrs);
    return m.save();
  }
  async save() { await this.validate(); console.log('saved', this.constructor.name); return this; }
  validate() {}
}
class User extends Model {
  async validate() { if (!/^\S+@\S+$/.test(this.email)) throw new TypeError(`invalid email "${this.email}"`); }
  async save() { console.log('before save'); await super.save(); console.log('after save'); return this; }
}
User.create({ email: 'a@b.c' }).then(console.log);
User.create({}).catch(e => console.log(e.toString()));
Model.create({ id: 1 }).then(console.log);
const { create } = User;
create({}).catch(e => console.log(e.message));
