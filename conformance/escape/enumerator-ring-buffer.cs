using System.Collections;
using BenchmarkDotNet.Attributes;

public sealed class Ring<T>(T[] items, int head) : IEnumerable<T>
{
    private readonly T[] _items = items;
    private readonly int _head = head;

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public struct Enumerator(Ring<T> ring) : IEnumerator<T>
    {
        private int _index = -1;
        public readonly ref T Current => ref ring._items[(ring._head + _index) % ring._items.Length];
        readonly T IEnumerator<T>.Current => Current;
        readonly object? IEnumerator.Current => Current;
        public bool MoveNext() => ++_index < ring._items.Length;
        public void Reset() => _index = -1;
        public readonly void Dispose() { }
    }
}

[MemoryDiagnoser]
public class Rings
{
    private readonly Ring<int> _ring = new([1, 2, 3, 4], 2);

    [Benchmark]
    public int Direct()
    {
        int sum = 0;
        foreach (ref int item in _ring) sum += item;
        return sum;
    }

    [Benchmark]
    public int Untyped()
    {
        int sum = 0;
        foreach (int item in (IEnumerable)_ring) sum += item;
        return sum;
    }

    [Benchmark] public int Linq() => _ring.Last();
}
