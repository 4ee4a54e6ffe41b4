namespace System.Collections.Generic;

/// An AA tree. The real one is a red-black tree, whose nodes have the same size.
public partial class SortedSet<T> : ICollection<T>, IReadOnlyCollection<T>, ICollection
{
    internal sealed class Node
    {
        internal T Item;
        internal Node Left, Right;
        internal byte Level = 1;
    }

    private Node root;
    private readonly IComparer<T> comparer;
    private int count, version;
    private object siInfo;

    public SortedSet() : this((IComparer<T>)null) { }
    public SortedSet(IComparer<T> comparer) => this.comparer = comparer ?? Comparer<T>.Default;

    public SortedSet(IEnumerable<T> collection) : this()
    {
        T[] items = Stack<T>.Gather(collection, out int length);
        for (int i = 0; i < length; i++) Add(items[i]);
    }

    public int Count => count;
    public T Min => root == null ? default : Edge(root, true).Item;
    public T Max => root == null ? default : Edge(root, false).Item;
    public bool Contains(T item) => Find(item) != null;

    private static Node Edge(Node node, bool isLeft)
    {
        while ((isLeft ? node.Left : node.Right) != null) node = isLeft ? node.Left : node.Right;
        return node;
    }

    internal Node Find(T item)
    {
        Node node = root;
        for (int order; node != null && (order = comparer.Compare(item, node.Item)) != 0;)
            node = order < 0 ? node.Left : node.Right;
        return node;
    }

    public bool Add(T item)
    {
        int before = count;
        version++;
        root = Insert(root, item);
        return count > before;
    }

    public bool Remove(T item)
    {
        int before = count;
        version++;
        root = Delete(root, item);
        return count < before;
    }

    public void Clear()
    {
        root = null;
        count = 0;
        version++;
    }

    private static int LevelOf(Node node) => node == null ? 0 : node.Level;

    private static Node Skew(Node node)
    {
        if (node == null || LevelOf(node.Left) != node.Level) return node;
        Node left = node.Left;
        node.Left = left.Right;
        left.Right = node;
        return left;
    }

    private static Node Split(Node node)
    {
        if (node == null || LevelOf(node.Right?.Right) != node.Level) return node;
        Node right = node.Right;
        node.Right = right.Left;
        right.Left = node;
        right.Level++;
        return right;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private Node Insert(Node node, T item)
    {
        if (node == null)
        {
            count++;
            return new Node { Item = item };
        }
        int order = comparer.Compare(item, node.Item);
        if (order < 0) node.Left = Insert(node.Left, item);
        else if (order > 0) node.Right = Insert(node.Right, item);
        return Split(Skew(node));
    }

    private Node Delete(Node node, T item)
    {
        if (node == null) return null;
        int order = comparer.Compare(item, node.Item);
        if (order == 0 && node.Right == null)
        {
            count--;
            return node.Left;
        }
        if (order == 0) item = node.Item = Edge(node.Right, true).Item;
        if (order < 0) node.Left = Delete(node.Left, item);
        else node.Right = Delete(node.Right, item);
        node.Level = (byte)Math.Min(node.Level, Math.Min(LevelOf(node.Left), LevelOf(node.Right)) + 1);
        if (LevelOf(node.Right) > node.Level) node.Right.Level = node.Level;
        node = Skew(node);
        node.Right = Skew(node.Right);
        if (node.Right != null) node.Right.Right = Skew(node.Right.Right);
        node = Split(node);
        node.Right = Split(node.Right);
        return node;
    }

    public void CopyTo(T[] array, int index) => Enumerators.CopyTo(GetEnumerator(), count, array, index);
    public Enumerator GetEnumerator() => new Enumerator(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    void ICollection<T>.Add(T item) => Add(item);
    bool ICollection<T>.IsReadOnly => false;

    public partial struct Enumerator : IEnumerator<T>
    {
        private readonly SortedSet<T> _tree;
        private readonly int _version;
        private readonly Stack<Node> _stack;
        private Node _current;
        private readonly bool _reverse;

        [MethodImpl(MethodImplOptions.NoInlining)]
        internal Enumerator(SortedSet<T> tree)
        {
            _tree = tree;
            _version = tree.version;
#if NET8_0_OR_GREATER
            _stack = new Stack<Node>(2 * Numerics.BitOperations.Log2((uint)tree.count + 1));
#else
            _stack = new Stack<Node>(2 * Numerics.BitOperations.Log2((uint)tree.count + 1) + 2);
#endif
            Descend(tree.root);
        }

        private void Descend(Node node)
        {
            for (; node != null; node = node.Left) _stack.Push(node);
        }

        public T Current => _current == null ? default : _current.Item;
        object IEnumerator.Current => Current;
        void IEnumerator.Reset() => this = new Enumerator(_tree);
        public void Dispose() { }

        [MethodImpl(MethodImplOptions.NoInlining)]
        public bool MoveNext()
        {
            if (_version != _tree.version)
                ThrowHelper.Invalid("Collection was modified after the enumerator was instantiated.");
            if (_stack.TryPop(out _current)) Descend(_current.Right);
            return _current != null;
        }
    }
}

public partial class SortedDictionary<TKey, TValue> : IReadOnlyCollection<KeyValuePair<TKey, TValue>>, ICollection
{
    private sealed class KeyValuePairComparer : IComparer<KeyValuePair<TKey, TValue>>
    {
        internal IComparer<TKey> keyComparer;

        public int Compare(KeyValuePair<TKey, TValue> x, KeyValuePair<TKey, TValue> y) =>
            keyComparer.Compare(x.Key, y.Key);
    }

    private KeyCollection _keys;
    private ValueCollection _values;
    private readonly SortedSet<KeyValuePair<TKey, TValue>> _set;

    public SortedDictionary() : this((IComparer<TKey>)null) { }

    [Runtime.IlSize(100)]
    public SortedDictionary(IComparer<TKey> comparer) =>
        _set = new SortedSet<KeyValuePair<TKey, TValue>>(new KeyValuePairComparer { keyComparer = comparer
            ?? Comparer<TKey>.Default });

    private static KeyValuePair<TKey, TValue> Pair(TKey key, TValue value = default)
    {
        if (key == null) ThrowHelper.ArgumentNull("key");
        return new KeyValuePair<TKey, TValue>(key, value);
    }

    public int Count => _set.Count;
    public KeyCollection Keys => _keys ??= new KeyCollection(this);
    public ValueCollection Values => _values ??= new ValueCollection(this);
    public bool ContainsKey(TKey key) => _set.Contains(Pair(key));
    public bool Remove(TKey key) => _set.Remove(Pair(key));
    public void Clear() => _set.Clear();

    public TValue this[TKey key]
    {
        get
        {
            if (!TryGetValue(key, out TValue value)) ThrowHelper.KeyNotFound(key);
            return value;
        }
        set
        {
            var node = _set.Find(Pair(key));
            if (node == null) _set.Add(Pair(key, value));
            else node.Item = Pair(node.Item.Key, value);
        }
    }

    public void Add(TKey key, TValue value)
    {
        if (!_set.Add(Pair(key, value))) ThrowHelper.DuplicateKey(Pair(key, value));
    }

    public bool TryGetValue(TKey key, out TValue value)
    {
        var node = _set.Find(Pair(key));
        value = node == null ? default : node.Item.Value;
        return node != null;
    }

    public Enumerator GetEnumerator() => new Enumerator(this);
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() =>
#if NET10_0_OR_GREATER
        _set.GetEnumerator();
#else
        GetEnumerator();
#endif
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public partial struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        private SortedSet<KeyValuePair<TKey, TValue>>.Enumerator _treeEnum;
        private readonly int _getEnumeratorRetType;

        internal Enumerator(SortedDictionary<TKey, TValue> dictionary) => _treeEnum = dictionary._set.GetEnumerator();

        public bool MoveNext() => _treeEnum.MoveNext();
        public KeyValuePair<TKey, TValue> Current => _treeEnum.Current;
        object IEnumerator.Current => Current;
        void IEnumerator.Reset() => ThrowHelper.NotSupported();
        public void Dispose() { }
    }

    public sealed partial class KeyCollection : IReadOnlyCollection<TKey>, ICollection
    {
        private readonly SortedDictionary<TKey, TValue> _dictionary;

        public KeyCollection(SortedDictionary<TKey, TValue> dictionary) => _dictionary = dictionary;

        public int Count => _dictionary.Count;
        public Enumerator GetEnumerator() => new Enumerator { _pairs = _dictionary.GetEnumerator() };
        IEnumerator<TKey> IEnumerable<TKey>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public partial struct Enumerator : IEnumerator<TKey>
        {
            internal SortedDictionary<TKey, TValue>.Enumerator _pairs;

            public bool MoveNext() => _pairs.MoveNext();
            public TKey Current => _pairs.Current.Key;
            object IEnumerator.Current => Current;
            void IEnumerator.Reset() => ThrowHelper.NotSupported();
            public void Dispose() { }
        }
    }

    public sealed partial class ValueCollection : IReadOnlyCollection<TValue>, ICollection
    {
        private readonly SortedDictionary<TKey, TValue> _dictionary;

        public ValueCollection(SortedDictionary<TKey, TValue> dictionary) => _dictionary = dictionary;

        public int Count => _dictionary.Count;
        public Enumerator GetEnumerator() => new Enumerator { _pairs = _dictionary.GetEnumerator() };
        IEnumerator<TValue> IEnumerable<TValue>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public partial struct Enumerator : IEnumerator<TValue>
        {
            internal SortedDictionary<TKey, TValue>.Enumerator _pairs;

            public bool MoveNext() => _pairs.MoveNext();
            public TValue Current => _pairs.Current.Value;
            object IEnumerator.Current => Current;
            void IEnumerator.Reset() => ThrowHelper.NotSupported();
            public void Dispose() { }
        }
    }
}
