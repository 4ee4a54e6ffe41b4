class Cart {
  constructor() { this.items = []; }
  add(item) {
    this.items.push(item);
    return this;
  }
  load() {
    return Promise.resolve({ sku: 'A-1', qty: 2 }).then(this.add);
  }
  loadBound() {
    return Promise.resolve({ sku: 'B-2', qty: 1 }).then(this.add.bind(this));
  }
}
const cart = new Cart();
cart.load().catch(err => console.log('load:', err.message));
cart.loadBound().then(c => console.log('bound:', JSON.stringify(c)));
