async function audit(event) {
  await null;
  event.user.id.toString();
}
async function checkout() {
  try {
    audit({ type: 'checkout' });
    console.log('order placed');
  } catch (e) {
    console.log('audit failed');
  }
  return 'ok';
}
checkout().then(console.log).then(() => setTimeout(console.log, 20, 'receipt sent'));
