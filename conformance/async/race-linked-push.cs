Node? head = null;
async Task<int> Fetch(int id) { await Task.Delay(id * 100); return id; }
async Task Push(int id) => head = new Node(head, await Fetch(id));
await Task.WhenAll(Push(1), Push(2));
for (var node = head; node is not null; node = node.Next) Console.WriteLine(node.Id);
record Node(Node? Next, int Id);
