const texts = [
  '', '{', '{a', '{"a"', '{"a" 1}', '{"a":', '{"a":1', '{"a":1,}', '{"a":1 "b":2}', "{'a':1}", '[1,', '[1,]', '[1 2]', '[', '"abc',
  '"a\\x"', '"a\\u12"', '"a\nb"', '-', '1.', '1e', '01', '1 2', 'tru', 'trux', 'nul1', 'not json', 'abc', undefined, {},
  '<!DOCTYPE html><html><body>Not found</body></html>', '{"name": "a long enough text", "age": oops, "more": "after it"}',
  '{"name": "a long enough text", "age": x}', '{\n  "a": 1,\n  b: 2\n}', '{"a":1}}', '{ invalid json }', '{"a" "b"}', '{"a":1, "b" 2}',
];
for (const text of texts) {
  try {
    JSON.parse(text);
  } catch (error) {
    console.log(JSON.stringify(error.message));
  }
}
