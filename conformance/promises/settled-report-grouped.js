const checks = {
  db: () => Promise.resolve({ latency: 12, replicas: ['a', 'b'] }),
  cache: () => Promise.reject('ECONNREFUSED'),
  queue: async () => { throw { code: 42, retry: true }; },
  disk: () => 'ok',
};

async function health() {
  const names = Object.keys(checks);
  const results = await Promise.allSettled(names.map(n => checks[n]()));
  console.log(results);
  return Object.fromEntries(results.map((r, i) => [names[i], r.status === 'fulfilled']));
}
health().then(console.log, e => console.log('health crashed:', e.message));
