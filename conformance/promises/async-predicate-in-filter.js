const nums = [1, 2, 3, 4, 5, 6]
const isEven = async n => n % 2 === 0

console.log(nums.filter(isEven))
console.log(nums.find(isEven), nums.every(isEven))

const filterAsync = (arr, pred) =>
  Promise.all(arr.map(pred)).then(keep => arr.filter((_, i) => keep[i]))

filterAsync(nums, isEven).then(console.log)
nums.reduce(async (sum, n) => sum + n, 0).then(s => console.log('wrong sum:', s))
nums.reduce(async (sum, n) => await sum + n, 0).then(s => console.log('right sum:', s))
