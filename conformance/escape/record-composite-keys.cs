using BenchmarkDotNet.Attributes;

public record ClassKey(int Tenant, string Sku);
public readonly record struct StructKey(int Tenant, string Sku);

[MemoryDiagnoser]
public class CompositeKeys
{
    private readonly Dictionary<string, int> _byString = new() { ["17/A-1"] = 5 };
    private readonly Dictionary<ClassKey, int> _byClass = new() { [new(17, "A-1")] = 5 };
    private readonly Dictionary<StructKey, int> _byStruct = new() { [new(17, "A-1")] = 5 };
    private int _tenant = 17;
    private string _sku = "A-1";

    [Benchmark] public int StringKey() => _byString[$"{_tenant}/{_sku}"];
    [Benchmark] public int RecordKey() => _byClass[new(_tenant, _sku)];
    [Benchmark] public int RecordStructKey() => _byStruct.GetValueOrDefault(new(_tenant, _sku));
}
