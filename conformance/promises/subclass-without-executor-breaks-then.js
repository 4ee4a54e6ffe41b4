class Delay extends Promise {
  constructor(ms) {
    super(resolve => setTimeout(resolve, typeof ms === 'number' ? ms : 0));
    console.log('constructed with', typeof ms);
  }
}
const d = new Delay(10);
try {
  d.then(() => console.log('done'));
} catch (e) {
  console.log(e.name, e.message);
}
(async () => {
  await d;
  console.log('awaited');
})().catch(e => console.log('await failed too:', e.message));
