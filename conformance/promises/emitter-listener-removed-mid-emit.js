var EventEmitter = require('events').EventEmitter;
var util = require('util');

function Door() { EventEmitter.call(this); }
util.inherits(Door, EventEmitter);
Door.prototype.open = function (who) { process.nextTick(this.emit.bind(this), 'open', who); };

var door = new Door();
function bell(who) { console.log('ring for', who); }
door.on('removeListener', function (name, fn) { console.log('removed', name, fn.name); });
door.on('open', function (who) {
  console.log('hello', who, this === door);
  this.removeListener('open', bell);
  Promise.resolve(who).then(function (w) { console.log('bye', w); });
});
door.on('open', bell);
door.open('Ann');
door.open('Bob');
console.log(door.eventNames(), door.listeners('open').length);
