const files = ['c.txt', 'a.txt', 'b.txt'];
const cost = { 'a.txt': 10, 'b.txt': 50, 'c.txt': 90 };
const upload = f => new Promise(ok => setTimeout(ok, cost[f], f.replace(/\.txt$/, '.gz')));

async function uploadAll() {
  const done = [];
  await files.forEach(async (f, i) => {
    done[i] = await upload(f);
    console.log('uploaded', done);
  });
  console.log('all done?', done.length);
  return done;
}
uploadAll().then(d => console.log('caller gets', d));
