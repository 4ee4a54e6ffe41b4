const getOrder = id => Promise.resolve({ id, customerId: 9 });
const getCustomer = id => Promise.resolve({ id, name: 'Zed' });

getOrder(1)
  .then(order => getCustomer(order.customerId))
  .then(customer => console.log(customer.name, order.id))
  .catch(err => console.log(`${err}`));

getOrder(2)
  .then(order => Promise.all([order, getCustomer(order.customerId)]))
  .then(([order, customer]) => console.log(customer.name, order.id));

(async () => {
  try { const order = await getOrder(3); } finally { console.log(typeof order); }
})();
