const connect = async attempt => {
  await new Promise(r => setTimeout(r, 5));
  throw new Error(`refused (attempt ${attempt})`);
};
let db;
try {
  db = await connect(1);
} catch ({ message }) {
  console.log('retrying after', message);
}
db ||= await connect(2).finally(() => console.log('second attempt over'));
console.log('never printed', db);
