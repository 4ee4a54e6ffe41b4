using BenchmarkDotNet.Attributes;

public record Order(int Id, string Region, decimal Total);

[MemoryDiagnoser]
public class Reports
{
    private readonly List<Order> _orders = [new(1, "EU", 20m), new(2, "US", 35m), new(3, "EU", 15m), new(4, "APAC", 50m), new(5, "US", 5m)];

    [Benchmark] public int GroupBy() => _orders.GroupBy(o => o.Region).Select(g => g.Count()).Max();
    [Benchmark] public int CountBy() => _orders.CountBy(o => o.Region).Max(pair => pair.Value);
    [Benchmark] public int DistinctRegions() => _orders.DistinctBy(o => o.Region).Count();
}
