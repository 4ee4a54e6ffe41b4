const replica = (name, ms) => {
  let id;
  const p = new Promise(r => { console.log('ask', name); id = setTimeout(r, ms, name); });
  return Object.assign(p, { cancel() { clearTimeout(id); console.log('cancel', name); } });
};
async function hedged() {
  const calls = [replica('primary', 200)];
  const quick = await Promise.race([calls[0], new Promise(r => setTimeout(r, 20))]);
  if (quick) return quick;
  calls.push(replica('backup', 20));
  try { return await Promise.race(calls); } finally { calls.forEach(c => c.cancel()); }
}
const answer = hedged();
answer.then(who => console.log('answered by', who, typeof answer.cancel));
