const api = { get: url => Promise.resolve({ data: { url, items: [1, 2] } }) };

const a = () => { api.get('/a'); };
const b = async () => { api.get('/b'); };
const c = () => api.get('/c').then(res => { res.data; });

try { a().then(console.log); } catch (e) { console.log('a:', e.message); }

(async () => {
  const { data } = await b();
  console.log(data);
})().catch(e => console.log('b:', e.message));

c().then(({ items }) => console.log(items)).catch(e => console.log('c:', e.message));
(async () => { const [x] = await api.get('/d'); })().catch(e => console.log('d:', e.message));
