class Subject {
  constructor() { this.buffer = []; this.readers = [] }
  push(value, done = false) {
    const r = this.readers.shift()
    r ? r({ value, done }) : this.buffer.push({ value, done })
  }
  [Symbol.asyncIterator]() {
    return {
      next: () => this.buffer.length ? this.buffer.shift() : new Promise(r => this.readers.push(r)),
      return: async () => { console.log('unsubscribed'); return { done: true } }
    }
  }
}
const s = new Subject()
async function reader(name, stopAt) {
  for await (const v of s) { console.log(name, v); if (v >= stopAt) return v }
}
reader('A', 3).then(v => console.log('A ended', v))
reader('B', 99).then(v => console.log('B ended', v))
for (let i = 1; i <= 6; i++) s.push(i)
s.push(undefined, true)
