const attempt = (label, fn) => {
  try {
    const r = fn();
    if (r && r.catch) r.catch(e => console.log(label, 'rejects:', e.message));
  } catch (e) {
    console.log(label, 'throws:', e.message);
  }
};
attempt('no new', () => Promise(r => r()));
attempt('no executor', () => new Promise());
attempt('new resolve', () => new Promise.resolve(1));
attempt('all varargs', () => Promise.all(1, 2));
attempt('race nothing', () => Promise.race());
attempt('detached', () => [1].map(Promise.resolve));
attempt('jquery habit', () => Promise.resolve().done(() => {}));
