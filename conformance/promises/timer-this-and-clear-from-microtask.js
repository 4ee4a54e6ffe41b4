const clock = {
  label: 'kitchen',
  start() {
    setTimeout(function () { console.log('function:', this.label); }, 10);
    setTimeout(() => console.log('arrow:', this.label), 50);
    const doomed = setTimeout(() => console.log('never'), 0);
    Promise.resolve(doomed).then(clearTimeout).then(() => { this.label += ' (changed)'; });
  },
};
clock.start();
setTimeout(async (...args) => console.log(await Promise.all(args)), 90, 'x', Promise.resolve('y'));
