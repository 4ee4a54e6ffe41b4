var ids = new List<int>();
async Task<int> Fetch(int id) { await Task.Delay(id * 100); return id; }
async Task Push(int id) => ids.Add(await Fetch(id));
await Task.WhenAll(Push(1), Push(2));
ids.ForEach(Console.WriteLine);
