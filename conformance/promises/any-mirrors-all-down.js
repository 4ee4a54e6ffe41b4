const mirror = (name, hops) => {
  let p = Promise.resolve();
  while (hops--) p = p.then();
  return p.then(() => {
    console.log(name, 'is down');
    throw name + ' 503';
  });
};

Promise.any([mirror('eu', 3), mirror('us', 0), mirror('asia', 1)])
  .catch(e => {
    console.log(e.constructor.name, e.message);
    console.log(e.errors);
  });
Promise.any([]).catch(({ errors }) => console.log('empty', errors));
