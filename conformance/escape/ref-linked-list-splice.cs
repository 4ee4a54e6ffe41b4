using BenchmarkDotNet.Attributes;

public sealed class Node(int value)
{
    public readonly int Value = value;
    public Node? Next;
}

[MemoryDiagnoser]
public class SortedInsert
{
    private readonly int[] _values = [5, 1, 4, 2];

    private static ref Node? SlotFor(ref Node? head, int value)
    {
        ref Node? slot = ref head;
        while (slot is not null && slot.Value < value) slot = ref slot.Next;
        return ref slot;
    }

    [Benchmark]
    public int RefSlots()
    {
        Node? head = null;
        foreach (int value in _values)
        {
            ref Node? slot = ref SlotFor(ref head, value);
            slot = new Node(value) { Next = slot };
        }
        return head!.Value;
    }

    [Benchmark]
    public int DummyHead()
    {
        var dummy = new Node(0);
        foreach (int value in _values)
        {
            Node before = dummy;
            while (before.Next is { } next && next.Value < value) before = next;
            before.Next = new Node(value) { Next = before.Next };
        }
        return dummy.Next!.Value;
    }
}
