function createQueue(concurrency) {
  const jobs = []; let active = 0, idle = () => {}
  function pump() {
    if (!active && !jobs.length) return idle()
    while (active < concurrency && jobs.length) {
      const { fn, resolve } = jobs.sort((a, b) => b.priority - a.priority).shift()
      active++
      const result = (async () => fn())()
      resolve(result)
      result.catch(() => {}).then(() => { active--; pump() })
    }
  }
  return {
    add: (fn, priority) => new Promise(resolve => { jobs.push({ fn, priority, resolve }); pump() }),
    onIdle: () => new Promise(r => { idle = r })
  }
}
const q = createQueue(1)
for (const [name, pr] of [['low', 1], ['mid', 5], ['top', 9]])
  q.add(() => { console.log('run', name); if (pr > 8) throw name; return pr }, pr)
    .then(v => console.log('got', v), e => console.log('lost', e))
q.onIdle().then(() => console.log('idle'))
