const view = { naive: null, guarded: null };
const fetchTab = (name, ms) => new Promise(r => setTimeout(() => r(`<${name}/>`), ms));
let latest = 0;

async function select(name, ms) {
  const mine = ++latest;
  const html = await fetchTab(name, ms);
  view.naive = html;
  if (mine !== latest) return console.log('dropping stale', name);
  view.guarded = html;
  console.log('showing', name);
}
Promise.all([select('inbox', 90), select('drafts', 10), select('sent', 50)])
  .then(results => console.log(view, results));
