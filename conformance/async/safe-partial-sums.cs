async Task<(int Count, double Sum)> Observe(double[] samples)
{
    var stats = (Count: 0, Sum: 0.0);
    foreach (var sample in samples) { var (count, sum) = stats; await Task.Yield(); stats = (count + 1, sum + sample); }
    return stats;
}
var parts = await Task.WhenAll(Observe([1, 2]), Observe([3, 6]));
Console.WriteLine(parts.Sum(p => p.Sum) / parts.Sum(p => p.Count));
