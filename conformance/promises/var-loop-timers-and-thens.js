for (var i = 0; i < 3; i++) {
  setTimeout(function () { console.log('timer var', i) }, 0)
  Promise.resolve(i).then(function (v) { console.log('then', v, i) })
}
for (let j = 0; j < 3; j++) {
  setTimeout(() => {
    console.log('timer let', j)
  }, 40)
}
(function (i) {
  setTimeout(console.log, 80, 'iife', i)
})(i++)
console.log('i is', i)
