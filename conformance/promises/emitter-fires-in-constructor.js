const EventEmitter = require('events');

class Conn extends EventEmitter {
  constructor() {
    super();
    console.log('sync emit heard?', this.emit('ready', 'sync'));
    Promise.resolve().then(() => this.emit('ready', 'microtask'));
    process.nextTick(() => this.emit('ready', 'tick'));
    setImmediate(() => this.emit('error', new Error('socket hang up')));
  }
}
const c = new Conn();
c.on('ready', how => console.log('on', how));
c.prependOnceListener('ready', async how => {
  await null;
  console.log('once', how, c.listenerCount('ready'));
});
process.on('exit', code => console.log('exit', code));
