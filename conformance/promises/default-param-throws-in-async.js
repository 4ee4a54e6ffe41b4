const required = name => { throw new Error(`${name} is required`); };

function syncFn(id = required('id')) { return Promise.resolve(id); }
async function asyncFn(id = required('id')) { return id; }
async function* genFn(id = required('id')) { yield id; }
async function options({ retries }) { return retries; }

for (const fn of [syncFn, asyncFn, genFn, options]) {
  try {
    fn().catch(e => console.log(fn.name, 'rejected:', e.message));
  } catch (e) {
    console.log(fn.name, 'threw:', e.message);
  }
}
