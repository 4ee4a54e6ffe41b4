const steps = [
  { name: 'flight', run: async () => 'FL1', undo: async id => console.log('cancel', id) },
  { name: 'hotel', run: async () => 'HT7', undo: async () => { throw new Error('non-refundable'); } },
  { name: 'car', run: () => Promise.reject(new Error('no cars')), undo() {} },
];

async function book() {
  const undo = [];
  try {
    for (const { name, run, undo: u } of steps) {
      const id = await run();
      console.log(`booked ${name}`);
      undo.push(() => u(id));
    }
  } catch (err) {
    const problems = [];
    while (undo.length) await undo.pop()().catch(e => problems.push(e.message));
    return { ok: false, reason: err.message, problems };
  }
  return { ok: true };
}
book().then(r => console.log(JSON.stringify(r, null, 2)));
