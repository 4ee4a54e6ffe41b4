const machine = {
  state: 'idle',
  table: { idle: { FETCH: 'loading' }, loading: { OK: 'ready', FAIL: 'idle' }, ready: { RESET: 'idle' } },
  async send(event) {
    const next = this.table[this.state][event];
    if (!next) throw new Error(`${event} not allowed in ${this.state}`);
    await this.onExit(this.state);
    console.log(`${this.state} -${event}-> ${next}`);
    this.state = next;
    return next;
  },
  onExit: s => s === 'idle' ? Promise.resolve().then(() => console.log('leaving idle')) : undefined,
};
machine.send('FETCH').then(() => machine.send('OK')).then(s => console.log('final', s));
machine.send('OK').catch(e => console.log(e.message));
machine.send('FETCH').then(s => console.log('double fetch', s));
