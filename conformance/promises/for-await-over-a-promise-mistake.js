const listFiles = async () => ['a.md', 'b.md'];
async function* gen() { yield 1; }
const report = n => e => console.log(n, e.name + ':', e.message);

(async () => { for await (const f of listFiles()) console.log(f); })().catch(report(1));
(async () => { for (const f of listFiles()) console.log(f); })().catch(report(2));
(async () => { for (const n of gen()) console.log(n); })().catch(report(3));
(async () => { for await (const n of gen) console.log(n); })().catch(report(4));
(async () => { await listFiles().map(f => f); })().catch(report(5));
(async () => { for (const f of await listFiles()) console.log(f); })();
