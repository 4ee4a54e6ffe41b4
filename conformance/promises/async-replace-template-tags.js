const dict = new Map([['name', 'Ola'], ['city', 'Oslo']]);
const lookup = async key => dict.get(key) || Promise.reject(new ReferenceError(`no value for "${key}"`));
async function replaceAsync(str, re, fn) {
  const jobs = [];
  str.replace(re, (_, k) => jobs.push(fn(k)));
  const values = await Promise.all(jobs);
  return str.replace(re, () => values.shift());
}
const tag = async (strings, ...vals) => String.raw(strings, ...await Promise.all(vals));
const re = /\{(\w+)\}/g;
console.log('Hi {name}'.replace(re, (_, k) => lookup(k)), JSON.stringify({ p: lookup('city') }));
replaceAsync('Age {age}', re, lookup).catch(e => console.log(e));
replaceAsync('{name} of {city}', re, lookup).then(console.log);
tag`${lookup('city')} has ${7e5} people`.then(console.log);
