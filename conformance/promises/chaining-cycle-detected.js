const p = Promise.resolve().then(() => p);
p.catch(e => console.log('then:', e.name, e.message));

let resolveSelf;
const q = new Promise(r => (resolveSelf = r));
resolveSelf(q);
q.catch(e => console.log('resolve:', e instanceof TypeError));

const r = (async () => { await null; return r; })();
r.catch(e => console.log('async:', e.message));

const stuck = (async () => { await null; await stuck; })();
stuck.then(() => console.log('never'));
setTimeout(() => console.log('the last one just hangs'), 10);
