'use strict';
const { promisify } = require('util');

const client = {
  store: { greeting: 'hi' },
  get(key, cb) {
    const v = this.store[key];
    process.nextTick(cb, v ? null : new Error('no key ' + key), v, 'extra');
  }
};
const broken = promisify(client.get);
const get = promisify(client.get).bind(client);

get('greeting').then(console.log);
get('nope').catch(e => console.log(e.message));
broken('greeting').catch(e => console.log(e.name, e.message));
