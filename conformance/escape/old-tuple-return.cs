using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class OldTupleReturnBenchmarks
{
    static Tuple<int, int> Divide(int a, int b) => Tuple.Create(a / b, a % b);
    int _n = 17;
    [Benchmark] public int Reference() { var (q, r) = Divide(_n, 5); return q + r; }
}
