const cached = Promise.resolve();
async function plain() {
  return cached;
}
async function awaited() {
  return await cached;
}
plain().then(() => console.log('return'));
awaited().then(() => console.log('return await'));
