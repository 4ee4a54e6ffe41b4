class Cart {
  constructor() { this.items = []; }
  add(item) { this.items.push(item); return this; }
  static async create() { return new this(); }
}
const cart = new Cart();
Promise.resolve('tea').then(cart.add).catch(e => console.log('1', e.message));
Promise.resolve('jam').then(cart.add.bind(cart)).then(c => console.log('2', c));
const { create } = Cart;
create().catch(e => console.log('3', e.message));
try { ['a'].map(Promise.resolve); } catch (e) { console.log('4', e.message); }
try { new Cart.create(); } catch (e) { console.log('5', e.message); }
