const vars = new Map([['name', 'Noor'], ['city', 'Oslo']]);
const lookup = async key => { console.log('lookup', key); return vars.get(key) || `?${key}?`; };
const template = 'Hi {name} from {city}, {age}';

console.log(template.replace(/\{(\w+)\}/, (_, k) => lookup(k)));

async function replaceAsync(str, re, fn) {
  const jobs = [];
  str.replace(re, (...m) => { jobs.push(fn(...m)); });
  const values = await Promise.all(jobs);
  return str.replace(re, () => values.shift());
}
replaceAsync(template, /\{(\w+)\}/g, (_, k) => lookup(k)).then(console.log);
const tag = async (parts, ...vals) => String.raw({ raw: parts }, ...await Promise.all(vals));
tag`${lookup('name')} lives in ${lookup('city')}`.then(console.log);
