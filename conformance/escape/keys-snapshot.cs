using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class KeysSnapshotBenchmarks
{
    Dictionary<string, int> _stock = new Dictionary<string, int> { ["a"] = 1, ["b"] = 0, ["c"] = 2 };
    [Benchmark] public int Snapshot() => _stock.Keys.ToList().Count;
    [Benchmark] public string Filtered() => _stock.FirstOrDefault(pair => pair.Value == 0).Key;
}
