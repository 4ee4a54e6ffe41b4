const v = (label, x) => { console.log('eval', label); return Promise.resolve(x); };
queueMicrotask(() => console.log('first microtask'));

const { a = await v('default', 1), b = await v('unused', 0) } = { b: 2 };
class Settings {
  static level = a + b;
  [await v('key', 'describe')]() { return `level ${Settings.level}`; }
}
switch (await v('switch', Settings.level)) {
  case await v('case', 3): console.log(new Settings().describe()); break;
  default: console.log('other');
}
export default (await v('left', 0)) && (await v('right', 1));
