const load = async source => {
  if (source === 'remote') throw new Error('offline');
  return { source, debug: false };
};

setTimeout(() => console.log('timer'), 0);
Promise.resolve().then(() => console.log('m1')).then(() => console.log('m2')).then(() => console.log('m3'));

export const config = await load('remote').catch(e => {
  console.log('falling back:', e.message);
  return load('local');
});
console.log(config, typeof this);
