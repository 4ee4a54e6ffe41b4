#if NET8_0_OR_GREATER
namespace System.Collections.Generic;

/// A heap with four children to a node, which decides the order of equal priorities.
public partial class PriorityQueue<TElement, TPriority>
{
    private const int Arity = 4;
    private (TElement Element, TPriority Priority)[] _nodes;
    private readonly IComparer<TPriority> _comparer;
    private object _unorderedItems;
    private int _size, _version;

    public PriorityQueue() : this(null) { }
    public PriorityQueue(int initialCapacity) : this(null) => _nodes = new (TElement, TPriority)[initialCapacity];
    public PriorityQueue(int initialCapacity, IComparer<TPriority> comparer) : this(comparer) =>
        _nodes = new (TElement, TPriority)[initialCapacity];

    public PriorityQueue(IComparer<TPriority> comparer)
    {
        _nodes = Array.Empty<(TElement, TPriority)>();
        _comparer = comparer ?? Comparer<TPriority>.Default;
    }

    public int Count => _size;
    public void Clear() => _size = 0;
    public TElement Peek() =>
        TryPeek(out TElement element, out _) ? element : throw new InvalidOperationException("Queue empty.");
    public TElement Dequeue() =>
        TryDequeue(out TElement element, out _) ? element : throw new InvalidOperationException("Queue empty.");

    [MethodImpl(MethodImplOptions.NoInlining)]
    public void Enqueue(TElement element, TPriority priority)
    {
        if (_size == _nodes.Length) Array.Resize(ref _nodes, Math.Max(2 * _size, _size + 4));
        int at = _size++;
        for (int parent; at > 0 && _comparer.Compare(priority, _nodes[parent = (at - 1) / Arity].Priority) < 0; at =
            parent) _nodes[at] = _nodes[parent];
        _nodes[at] = (element, priority);
    }

    public bool TryPeek(out TElement element, out TPriority priority)
    {
        element = _size > 0 ? _nodes[0].Element : default;
        priority = _size > 0 ? _nodes[0].Priority : default;
        return _size > 0;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public bool TryDequeue(out TElement element, out TPriority priority)
    {
        if (!TryPeek(out element, out priority)) return false;
        ReplaceRoot(_nodes[--_size]);
        return true;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public TElement EnqueueDequeue(TElement element, TPriority priority) =>
        _size > 0 && _comparer.Compare(priority, _nodes[0].Priority) > 0 ? DequeueEnqueue(element, priority) : element;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public TElement DequeueEnqueue(TElement element, TPriority priority)
    {
        TElement least = Peek();
        ReplaceRoot((element, priority));
        return least;
    }

    private void ReplaceRoot((TElement Element, TPriority Priority) node)
    {
        int at = 0;
        for (int first; (first = at * Arity + 1) < _size;)
        {
            int least = first;
            for (int child = first + 1; child < Math.Min(first + Arity, _size); child++)
                if (_comparer.Compare(_nodes[child].Priority, _nodes[least].Priority) < 0) least = child;
            if (_comparer.Compare(node.Priority, _nodes[least].Priority) <= 0) break;
            _nodes[at] = _nodes[least];
            at = least;
        }
        _nodes[at] = node;
    }
}
#endif
