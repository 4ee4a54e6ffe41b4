class Scheduler {
  constructor (max) {
    this.max = max
    this.count = 0
    this.queue = []
  }
  async add (creator) {
    if (this.count >= this.max) await new Promise(resolve => this.queue.push(resolve))
    this.count++
    const res = await creator()
    this.count--
    this.queue.length && this.queue.shift()()
    return res
  }
}
const s = new Scheduler(2)
const timeout = t => new Promise(r => setTimeout(r, t))
const addTask = (t, order) => s.add(() => timeout(t)).then(() => console.log(order, 'running:', s.count))
addTask(170, '1')
addTask(20, '2')
addTask(20, '3')
addTask(20, '4')
