class Bag {}
const attempts = [
  () => [...new Bag()],
  () => { for (const item of new Bag()); },
  () => { const [first] = new Bag(); },
];
for (const attempt of attempts) {
  try {
    attempt();
  } catch (error) {
    console.log(error.message);
  }
}
