const attempt = Promise.try ? Promise.try.bind(Promise) : (f, ...a) => Promise.resolve().then(() => f(...a));
const rules = {
  required: v => { if (!v) throw new TypeError('required'); return true; },
  unique: async v => v !== 'root',
  length: v => v.trim().length > 2,
  digits: v => v.toFixed(2),
};
for (const [name, rule] of Object.entries(rules)) {
  attempt(rule, 'root').then(ok => console.log(name, ok), e => console.log(name, 'crashed:', e.message));
}
Promise.resolve().then(() => console.log('marker 1')).then(() => console.log('marker 2'));
