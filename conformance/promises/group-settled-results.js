const job = (name, ms, ok) => new Promise((res, rej) => setTimeout(ok ? res : rej, ms, ok ? { name, ms } : `${name} failed`));
Promise.allSettled([job('css', 30, true), job('js', 10, false), 42, job('img', 20, true)]).then(results => {
  console.log(results);
  const groups = results.reduce((acc, { status, value, reason }) => ({ ...acc, [status]: [...(acc[status] || []), value || reason] }), {});
  console.log(Object.entries(groups).map(([k, v]) => `${k}: ${v.length}`).join(', '));
  console.log(JSON.stringify(groups, null, 2));
});
