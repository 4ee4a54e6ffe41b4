const http = {
  req: [], res: [],
  send(config) {
    const adapter = c => c.url === '/fail' ? Promise.reject({ status: 500, config: c }) : Promise.resolve({ status: 200, config: c });
    const chain = [adapter, undefined];
    this.req.forEach(pair => chain.unshift(...pair));
    this.res.forEach(pair => chain.push(...pair));
    let p = Promise.resolve(config);
    while (chain.length) p = p.then(chain.shift(), chain.shift());
    return p;
  }
};
http.req.push([c => { console.log('auth', c.url); return { ...c, auth: true }; }, null]);
http.req.push([async c => { console.log('trace', c.url); if (c.url !== '/oops') return c; }, null]);
http.res.push([r => r.status, e => e.status ? http.send({ url: '/fallback' }) : Promise.reject(e)]);

for (const url of ['/fail', '/ok', '/oops']) {
  http.send({ url }).then(v => console.log(url, v), e => console.log(url, e.message));
}
