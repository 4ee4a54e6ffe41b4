console.log(Object.getOwnPropertyNames(Promise).join());
console.log(Reflect.ownKeys(Promise.prototype).map(String).join());
