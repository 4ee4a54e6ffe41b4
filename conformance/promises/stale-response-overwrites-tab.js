const view = { tab: null, body: null };
const fakeFetch = (tab, ms) => new Promise(r => setTimeout(() => r({ json: async () => ({ tab, rows: [ms] }) }), ms));
let latest = Symbol('none');
async function open(tab, ms) {
  const mine = (latest = Symbol(tab));
  view.tab = tab;
  const data = await (await fakeFetch(tab, ms)).json();
  if (mine !== latest) return console.log('dropping', mine, 'for', latest);
  view.body = data;
  console.log(view);
}
open('inbox', 100);
open('spam', 55);
open('sent', 10).then(() => fakeFetch('x', 0).json()).catch(e => console.log(e.message));
