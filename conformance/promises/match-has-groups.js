console.log(Object.keys(/(b)/.exec('abc')), 'groups' in 'abc'.match(/b/), 'abc'.match(/x/));
console.log('abab'.match(/b/g), 'abab'.replace(/b/g, (...args) => args.length));
