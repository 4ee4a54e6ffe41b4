var buckets = new int[3];
async ValueTask<int> Weight(int n) { await Task.Delay(n * 40); return n; }
await Task.WhenAll(new[] { 1, 4, 2 }.Select(async n => buckets[n % 3] += await Weight(n)));
Console.WriteLine(string.Join(" ", buckets));
