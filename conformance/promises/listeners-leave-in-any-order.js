const EventEmitter = require('events');
const emitter = new EventEmitter().setMaxListeners(0);
const heard = [];
const [a, b, c, d, e] = [...'abcde'].map(name => () => heard.push(name));
const round = () => {
  emitter.emit('x');
  console.log(heard.splice(0).join(''), emitter.listenerCount('x'));
};
[a, b, a, c, d, e].forEach(listener => emitter.on('x', listener));
emitter.removeListener('x', a);
round();
emitter.once('x', b).prependOnceListener('x', e).removeListener('x', c);
round();
emitter.once('x', a).removeListener('x', a).removeListener('x', b).removeListener('x', c);
round();
emitter.prependOnceListener('x', () => emitter.removeListener('x', d).on('x', c));
round();
round();

let calls = 0;
for (let i = 0; i < 12000; i++) emitter.once('many', () => calls++);
emitter.emit('many');
console.log(calls, emitter.eventNames());
