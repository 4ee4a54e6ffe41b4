const mirror = (name, ms, up) => new Promise((ok, no) =>
  setTimeout(() => up ? ok(name) : no(new Error(name + ' is down')), ms));
async function main() {
  console.log(await Promise.any([mirror('eu', 0, false), mirror('us', 40, true)]));
  try {
    await Promise.any([mirror('eu', 40, false), mirror('us', 0, false)]);
  } catch (err) {
    console.log(err.constructor.name, err.message, err.errors.map(e => e.message));
  }
  await Promise.any([]);
}
main().catch(e => console.log('outer', e.message, e.errors));
