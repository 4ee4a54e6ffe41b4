const library = { then: (resume) => resume() };
async function wait(name, value) {
  await value;
  console.log(name);
}
wait('thenable', library);
wait('native', Promise.resolve());
