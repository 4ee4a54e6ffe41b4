async function* subscribe(topic) {
  try {
    for (let i = 1; ; i++) yield `${topic}#${i}`;
  } finally {
    await null;
    console.log('unsubscribed', topic);
  }
}
async function main() {
  {
    await using news = subscribe('news');
    console.log((await news.next()).value);
    console.log('leaving block');
  }
  console.log('after block');
}
main().catch(e => console.log(e.message));
(async () => { for (const t of 'abcdefg') console.log(await t); })();
