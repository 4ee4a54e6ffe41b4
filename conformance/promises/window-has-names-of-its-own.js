var name = 5, status = true, top = 1;
console.log(typeof name, typeof status, top === window, String(window));
