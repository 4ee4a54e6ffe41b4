let beats = 0;
const watchdog = setTimeout(function () {
  console.log('watchdog fired after', beats, 'beats', this === watchdog);
}, 90);

(function beat() {
  console.log('beat', ++beats, watchdog.hasRef());
  watchdog.refresh();
  if (beats < 3) setTimeout(beat, 10);
})();
const im = setImmediate(() => console.log('cancelled'));
process.nextTick(clearImmediate, im);
