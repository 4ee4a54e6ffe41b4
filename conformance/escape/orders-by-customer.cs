using BenchmarkDotNet.Attributes;

public record Order(int Customer, decimal Total);

[MemoryDiagnoser]
public class OrdersByCustomerBenchmarks
{
    Order[] _orders = [new(1, 5m), new(2, 7m), new(1, 9m)];
    [Benchmark] public decimal Grouped() => _orders.GroupBy(o => o.Customer).Select(g => g.Sum(o => o.Total)).Max();
}
