const id = Symbol('id');
const keys = { shared: Symbol.for('app.shared') };
let nothing;
const attempts = [
  () => nothing[id],
  () => nothing.id,
  () => nothing[keys.shared],
  () => nothing[Symbol.toPrimitive],
  () => (null[id] = 1),
  () => nothing[0],
];
for (const attempt of attempts) {
  try {
    attempt();
  } catch (error) {
    console.log(error.message);
  }
}
