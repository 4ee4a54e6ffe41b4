const db = { users: [{ id: 1, name: 'Ida', roles: ['admin'] }] };
const findUser = async id => db.users.find(u => u.id === id);

async function handler(id) {
  const user = findUser(id);
  console.log('user is', user);
  return user.roles.includes('admin');
}
async function handler2(id) {
  const { name } = await findUser(id);
  return name;
}
handler(1).catch(e => console.log(e.name, e.message));
handler2(7).catch(e => console.log(e.name, e.message));
handler2(1).then(console.log);
