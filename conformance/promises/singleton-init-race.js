let created = 0;
const connect = async () => ({ id: ++created });

let conn;
async function getRacy() {
  if (!conn) conn = await connect();
  return conn;
}
let connPromise;
const getSafe = () => connPromise || (connPromise = connect());

Promise.all([getRacy(), getRacy(), getRacy()]).then(cs => console.log('racy', cs, conn));
Promise.all([getSafe(), getSafe()]).then(([a, b]) => console.log('safe', a, a === b));
