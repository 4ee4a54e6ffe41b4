const db = { 1: { name: 'Ada', roles: ['admin'] } }

async function findUser (id) {
  return db[id]
}

async function isAdmin (id) {
  const user = findUser(id)
  console.log('user is', user)
  return user.roles.includes('admin')
}

isAdmin(1)
  .then(ok => console.log('admin?', ok))
  .catch(e => console.log(`${e.name}: ${e.message}`))
