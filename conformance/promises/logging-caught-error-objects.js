async function validate(form) {
  const err = new Error('validation failed');
  err.fields = Object.keys(form).filter(k => !form[k]);
  if (err.fields.length) throw err;
  return form;
}
validate({ name: '', age: 30, email: null }).catch(err => console.error(err));
validate(null).catch(err => console.error('Unexpected:', err));
validate({ name: 'ok' }).then(console.info);
Promise.reject(404).catch(err => console.log(err.message, typeof err));
