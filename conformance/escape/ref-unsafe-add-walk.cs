using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class Iteration
{
    private readonly List<int> _items = Enumerable.Range(1, 50).ToList();

    [Benchmark]
    public int ForEachMethod()
    {
        int sum = 0;
        _items.ForEach(item => sum += item);
        return sum;
    }

    [Benchmark]
    public int UnsafeWalk()
    {
        Span<int> span = CollectionsMarshal.AsSpan(_items);
        ref int current = ref MemoryMarshal.GetReference(span);
        ref int end = ref Unsafe.Add(ref current, span.Length);
        int sum = 0;
        while (Unsafe.IsAddressLessThan(ref current, ref end))
        {
            sum += current;
            current = ref Unsafe.Add(ref current, 1);
        }
        return sum;
    }

    [Benchmark]
    public int CopyFirst()
    {
        int sum = 0;
        foreach (int item in _items.ToArray()) sum += item;
        return sum;
    }
}
