const EventEmitter = require('events');
class Orders extends EventEmitter {
  constructor() { super({ captureRejections: true }); }
}
const orders = new Orders();
orders.on('placed', async o => { await null; console.log('email', o.customer.email); });
orders.prependOnceListener('placed', function (o) { console.log('first order', o, this === orders); });
orders.on('error', e => console.log('error event:', e.message));
console.log(orders.emit('placed', { id: 1 }));
console.log(orders.emit('shipped'));
process.nextTick(() => console.log('tick'));
setImmediate(() => console.log('immediate'));
