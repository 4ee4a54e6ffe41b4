const fetchJson = async () => ({ json: async () => ({ users: [{ name: 'Ann' }] }) });
const attempts = {
  a: async () => fetchJson().json(),
  b: async () => { const res = await fetchJson(); return res.json().users.length; },
  c: async () => { const [first] = fetchJson(); return first; },
  d: async () => { for (const u of (await fetchJson()).json()) console.log(u); },
  e: async () => { const { users: [{ name }] } = await (await fetchJson()).json(); return name; },
  f: () => Promise.all(fetchJson(), fetchJson()),
  g: async () => new Promise(),
  h: async () => { const { id } = await Promise.resolve(); return id; },
};
for (const key in attempts) attempts[key]().then(v => console.log(key, v), e => console.log(key, e.message));
