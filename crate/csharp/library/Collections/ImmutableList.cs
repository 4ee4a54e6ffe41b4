namespace System.Collections.Immutable;

public static partial class ImmutableList
{
    public static ImmutableList<T> Create<T>() => ImmutableList<T>.Empty;
    public static ImmutableList<T> Create<T>(T item) => ImmutableList<T>.Empty.Add(item);
    public static ImmutableList<T> Create<T>(params T[] items) => ImmutableList<T>.Of(items);
#if NET9_0_OR_GREATER
    public static ImmutableList<T> Create<T>(params ReadOnlySpan<T> items) => ImmutableList<T>.Of(items.ToArray());
#endif
    public static ImmutableList<T> CreateRange<T>(IEnumerable<T> items) => ImmutableList<T>.Of(items);
    public static ImmutableList<TSource> ToImmutableList<TSource>(this IEnumerable<TSource> source) =>
        source as ImmutableList<TSource> ?? CreateRange(source);
}

/// An AVL tree. A change copies the nodes on its path, and may go on to alter those copies while it balances them.
public sealed partial class ImmutableList<T> : IReadOnlyList<T>, ICollection
{
    public static readonly ImmutableList<T> Empty = new ImmutableList<T>(null);
    private readonly Node _root;

    private ImmutableList(Node root) => (_root = root)?.Freeze();

    [Runtime.Approximate("making an `ImmutableList` from a sequence")]
    internal static ImmutableList<T> Of(IEnumerable<T> items)
    {
        var parts = new Linq.Parts<T>();
        parts.Add(items);
        return parts.Items.IsEmpty ? Empty : new ImmutableList<T>(Node.Of(parts.Items));
    }

    public int Count => Node.CountOf(_root);
    public bool IsEmpty => _root == null;
    public T this[int index] => _root.At(Checked(index, Count));
    public ImmutableList<T> Add(T value) => Wrap(Node.Insert(_root, Count, value));
    public ImmutableList<T> Insert(int index, T item) => Wrap(Node.Insert(_root, Checked(index, Count + 1), item));
    public ImmutableList<T> SetItem(int index, T value) => Wrap(_root.Replace(Checked(index, Count), value));
    public bool Contains(T value) => IndexOf(value) >= 0;
    public ImmutableList<T> Clear() => Empty;
    public Enumerator GetEnumerator() => new Enumerator(this);
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => IsEmpty ? SZGenericArrayEnumerator<T>.Empty : GetEnumerator();

    [MethodImpl(MethodImplOptions.NoInlining)]
    public int IndexOf(T value)
    {
        for (int i = 0; i < Count; i++)
            if (EqualityComparer<T>.Default.Equals(_root.At(i), value)) return i;
        return -1;
    }

    [Runtime.Approximate("adding a sequence to an `ImmutableList`")]
    public ImmutableList<T> AddRange(IEnumerable<T> items)
    {
        Node root = _root;
        foreach (T item in items) root = Node.Insert(root, Node.CountOf(root), item);
        return Wrap(root);
    }

    private ImmutableList<T> Wrap(Node root) => root == _root ? this : root == null ? Empty : new ImmutableList<T>(root);

    private static int Checked(int index, int count) =>
        (uint)index < (uint)count ? index : throw new ArgumentOutOfRangeException("index");

    /// The fields after the first two only give it the real one's size.
    public partial struct Enumerator : IEnumerator<T>
    {
        private readonly Node _root;
        private int _index = -1, _count;
        private long _stack, _current, _range, _version, _poolUser;

        internal Enumerator(ImmutableList<T> list) => _root = list._root;

        public T Current => _root.At(_index);
        object IEnumerator.Current => Current;
        public bool MoveNext() => _index < Node.CountOf(_root) && ++_index < Node.CountOf(_root);
        public void Reset() => _index = -1;
        public void Dispose() { }
    }

    private sealed class Node
    {
        private T _item;
        private Node _left, _right;
        private int _count;
        private byte _height;
        private bool _isFrozen;

        internal static int CountOf(Node node) => node?._count ?? 0;
        private static int HeightOf(Node node) => node?._height ?? 0;
        private int Lean => HeightOf(_right) - HeightOf(_left);

        internal static Node Of(ReadOnlySpan<T> items) => items.IsEmpty ? null
            : new Node { _item = items[items.Length / 2] }
                .With(Of(items.Slice(0, items.Length / 2)), Of(items.Slice(items.Length / 2 + 1)));

        internal void Freeze()
        {
            if (_isFrozen) return;
            _isFrozen = true;
            _left?.Freeze();
            _right?.Freeze();
        }

        private Node With(Node left, Node right)
        {
            Node node = _isFrozen ? new Node { _item = _item } : this;
            node._left = left;
            node._right = right;
            node._count = 1 + CountOf(left) + CountOf(right);
            node._height = (byte)(1 + Math.Max(HeightOf(left), HeightOf(right)));
            return node;
        }

        internal T At(int index)
        {
            int own = CountOf(_left);
            return index < own ? _left.At(index) : index > own ? _right.At(index - own - 1) : _item;
        }

        internal Node Replace(int index, T item)
        {
            int own = CountOf(_left);
            return index < own ? With(_left.Replace(index, item), _right)
                : index > own ? With(_left, _right.Replace(index - own - 1, item))
                : new Node { _item = item }.With(_left, _right);
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        internal static Node Insert(Node node, int index, T item)
        {
            if (node == null) return new Node { _item = item }.With(null, null);
            int own = CountOf(node._left);
            node = index <= own ? node.With(Insert(node._left, index, item), node._right)
                : node.With(node._left, Insert(node._right, index - own - 1, item));
            if (node.Lean > 1) return (node._right.Lean < 0 ? node.With(node._left, node._right.Right()) : node).Left();
            if (node.Lean < -1) return (node._left.Lean > 0 ? node.With(node._left.Left(), node._right) : node).Right();
            return node;
        }

        private Node Left()
        {
            Node top = _right;
            return top.With(With(_left, top._left), top._right);
        }

        private Node Right()
        {
            Node top = _left;
            return top.With(top._left, With(top._right, _right));
        }
    }
}
