const to = p => p.then(data => [null, data], err => [err])

const getUser = async id => id ? { id, team: id > 1 ? null : 'core' } : Promise.reject(new Error('id required'))
const getTeam = async ({ team }) => team.toUpperCase()

async function describe (id) {
  let err, user, team
  ;[err, user] = await to(getUser(id))
  if (err) return `user error: ${err.message}`
  ;[err, team] = await to(getTeam(user))
  if (err) return `team error: ${err.message}`
  return `#${user.id} in ${team}`
}
for (const id of [1, 2, 0]) describe(id).then(console.log)
