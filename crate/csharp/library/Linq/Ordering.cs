namespace System.Linq;

public partial interface IOrderedEnumerable<out TElement> : IEnumerable<TElement>
{
    IOrderedEnumerable<TElement> CreateOrderedEnumerable<TKey>(Func<TElement, TKey> keySelector,
        IComparer<TKey> comparer, bool descending);
}

public static partial class Enumerable
{
    public static IOrderedEnumerable<TSource> OrderBy<TSource, TKey>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector) => OrderBy(source, keySelector, null);
    public static IOrderedEnumerable<TSource> OrderByDescending<TSource, TKey>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector) => OrderByDescending(source, keySelector, null);
    public static IOrderedEnumerable<TSource> ThenBy<TSource, TKey>(this IOrderedEnumerable<TSource> source,
        Func<TSource, TKey> keySelector) => ThenBy(source, keySelector, null);
    public static IOrderedEnumerable<TSource> ThenByDescending<TSource, TKey>(this IOrderedEnumerable<TSource> source,
        Func<TSource, TKey> keySelector) => source.CreateOrderedEnumerable(keySelector, null, true);

    public static IOrderedEnumerable<TSource> OrderBy<TSource, TKey>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        PlainQueries.End(PlainQueries.Begin(),
            new OrderedIterator<TSource, TKey>(source, null, keySelector, comparer, false), 5);

    public static IOrderedEnumerable<TSource> OrderByDescending<TSource, TKey>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        PlainQueries.End(PlainQueries.Begin(),
            new OrderedIterator<TSource, TKey>(source, null, keySelector, comparer, true), 5);

    public static IOrderedEnumerable<TSource> ThenBy<TSource, TKey>(this IOrderedEnumerable<TSource> source,
        Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        source.CreateOrderedEnumerable(keySelector, comparer, false);

    public static IOrderedEnumerable<TSource> ThenByDescending<TSource, TKey>(this IOrderedEnumerable<TSource> source,
        Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        source.CreateOrderedEnumerable(keySelector, comparer, true);
#if NET8_0_OR_GREATER

    public static IOrderedEnumerable<T> Order<T>(this IEnumerable<T> source, IComparer<T> comparer) =>
        OrderBy(source, Identity<T>.Function, comparer);
    public static IOrderedEnumerable<T> OrderDescending<T>(this IEnumerable<T> source, IComparer<T> comparer) =>
        OrderByDescending(source, Identity<T>.Function, comparer);
    public static IOrderedEnumerable<T> Order<T>(this IEnumerable<T> source) => Order(source, false);
    public static IOrderedEnumerable<T> OrderDescending<T>(this IEnumerable<T> source) => Order(source, true);

    /// Equal integers cannot be told apart, so they need no stable sort.
    private static IOrderedEnumerable<T> Order<T>(IEnumerable<T> source, bool descending) =>
        typeof(T).IsPrimitive && Runtime.TraitsOf<T>.ComparesByBits
        ? PlainQueries.End(PlainQueries.Begin(), new InPlaceOrderedIterator<T>(source, descending), 2)
        : PlainQueries.End(PlainQueries.Begin(),
            new OrderedIterator<T, T>(source, null, Identity<T>.Function, null, descending), 5);
#endif
}

internal static class Identity<T>
{
    internal static readonly Func<T, T> Function = item => item;
}

/// Sorts an array of indexes by keys that are computed once. Ties keep their order.
internal abstract class KeySorter<T>
{
    internal abstract void ComputeKeys(T[] items, int count);
    internal abstract int Compare(int a, int b);

    /// The size of the real comparer that remembers a key, which shares a word with a flag if it is small.
    internal abstract int CachingFields { get; }

    /// The real one sorts a slice with a quicksort of its own, which needs no delegate.
    internal int[] Sort(T[] items, int count, bool isWhole)
    {
        ComputeKeys(items, count);
        var map = new int[count];
        for (int i = 0; i < count; i++) map[i] = i;
        bool before = Runtime.Host.SetUncounted(!isWhole);
        Comparison<int> compare = Compare;
#if !NET8_0_OR_GREATER
        compare = Comparer<int>.Create(compare).Compare;
#endif
        Runtime.Host.SetUncounted(before);
        Sorter<int, int>.Sort(map, default, compare);
        return map;
    }
}

internal sealed class KeySorter<T, TKey>(Func<T, TKey> keySelector, IComparer<TKey> comparer, bool descending,
    KeySorter<T> next) : KeySorter<T>
{
    private TKey[] _keys;

    internal override int CachingFields => 3 + Unsafe.SizeOf<TKey>() / 8;

    internal override void ComputeKeys(T[] items, int count)
    {
        _keys = (object)keySelector == Identity<T>.Function ? Unsafe.As<TKey[]>(items) : new TKey[count];
        for (int i = 0; i < count; i++) _keys[i] = keySelector(items[i]);
#if NET8_0_OR_GREATER
        if ((object)comparer == Comparer<string>.Default) Runtime.Host.Charge(new object[1]); // The culture's comparer.
#endif
        next?.ComputeKeys(items, count);
    }

    internal override int Compare(int a, int b)
    {
        int order = comparer.Compare(_keys[a], _keys[b]);
        return order == 0 ? next == null ? a - b : next.Compare(a, b) : descending == order > 0 ? -1 : 1;
    }
}

internal abstract class OrderedIterator<T>(IEnumerable<T> source) : Iterator<T>, IOrderedEnumerable<T>, IPlainQuery
{
    internal IEnumerable<T> Source => source;
    internal override int CheapCount => Enumerable.TryCount(source, out int count) ? count : -1;
    internal override int Count() => source.Count();
    internal override IEnumerable<T> Slice(int first, int last) =>
        PlainQueries.End(PlainQueries.Begin(), new SkipTakeOrderedIterator<T>(this, first, last), 2);
    internal abstract KeySorter<T> Sorter(KeySorter<T> next);

    public IOrderedEnumerable<T> CreateOrderedEnumerable<TKey>(Func<T, TKey> keySelector, IComparer<TKey> comparer,
        bool descending) =>
        PlainQueries.End(PlainQueries.Begin(),
            new OrderedIterator<T, TKey>(source, this, keySelector, comparer, descending), 5);

    /// The items, and their indexes in order.
    internal T[] Sort(out int[] map, bool isWhole)
    {
        T[] items = Enumerable.Buffer(source, out int count);
        map = count == 0 ? Array.Empty<int>() : Sorter(null).Sort(items, count, isWhole);
        return items;
    }

    internal T[] ToArray(Window window)
    {
        T[] items = Sort(out int[] map, window.First == 0 && window.Last < 0);
        int count = window.CountIn(map.Length);
        T[] sorted = count == 0 ? Array.Empty<T>() : new T[count];
        for (int i = 0; i < count; i++) sorted[i] = items[map[window.First + i]];
        return sorted;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    internal static List<T> Wrap(T[] items) => new List<T> { _items = items, _size = items.Length };
    internal override T[] ToArray() => ToArray(new Window(0, -1));
    internal override List<T> ToList() => Wrap(ToArray());
    internal override bool TryGetAt(int index, out T item) =>
        index == 0 ? TryGetEdge(false, null, out item) : TrySelect(index, out item);
    internal override bool TryGetLast(out T item) => TryGetEdge(true, null, out item);

    private bool TrySelect(int index, out T item)
    {
        T[] items = Sort(out int[] map, false);
        item = (uint)index < (uint)map.Length ? items[map[index]] : default;
        return (uint)index < (uint)map.Length;
    }

    /// The first or the last item takes one pass, with a comparer that remembers the best key.
    [MethodImpl(MethodImplOptions.NoInlining)]
    internal bool TryGetEdge(bool isLast, Func<T, bool> predicate, out T best)
    {
        bool wasUncounted = Runtime.Host.SetUncounted(true);
        KeySorter<T> sorter = Sorter(null);
        Runtime.Host.SetUncounted(wasUncounted);
        PlainQueries.Enumerator(sorter.CachingFields);
        T[] pair = Runtime.Host.Borrow<T>(2);
        bool found = false;
        foreach (T item in new Uncloned<T>(source))
        {
            if (predicate != null && !predicate(item)) continue;
            pair[found ? 1 : 0] = item;
            bool before = Runtime.Host.SetUncounted(true);
            if (found) sorter.ComputeKeys(pair, 2);
            Runtime.Host.SetUncounted(before);
            if (found && sorter.Compare(0, 1) < 0 == isLast) pair[0] = item;
            found = true;
        }
        best = pair[0];
        return found;
    }
}

internal sealed class OrderedIterator<T, TKey>(IEnumerable<T> source, OrderedIterator<T> parent,
    Func<T, TKey> keySelector, IComparer<TKey> comparer, bool descending)
    : OrderedIterator<T>(source)
{
    private T[] _buffer;
    private int[] _map;

    internal override KeySorter<T> Sorter(KeySorter<T> next)
    {
        var sorter = new KeySorter<T, TKey>(keySelector, comparer ?? Comparer<TKey>.Default, descending, next);
        return parent == null ? sorter : parent.Sorter(sorter);
    }

    public override bool MoveNext()
    {
        if (_state == Starting) PlainQueries.Enumerator(5 + PlainQueries.FieldsFor<T>());
        if (Starts()) _buffer = Sort(out _map, true);
        return _state != Finished && _state - Running < _map.Length ? Yield(_buffer[_map[_state++ - Running]])
            : Finish();
    }
}

internal sealed class InPlaceOrderedIterator<T>(IEnumerable<T> source, bool descending) : OrderedIterator<T>(source)
{
    private T[] _buffer;

    internal override KeySorter<T> Sorter(KeySorter<T> next) =>
        new KeySorter<T, T>(Identity<T>.Function, Comparer<T>.Default, descending, next);

    internal override T[] ToArray()
    {
        T[] items = Source.ToArray();
        Array.Sort(items);
        if (descending) Array.Reverse(items);
        return items;
    }

    public override bool MoveNext()
    {
        if (_state == Starting) PlainQueries.Enumerator(5);
        if (Starts()) _buffer = ToArray();
        return _state != Finished && _state - Running < _buffer.Length ? Yield(_buffer[_state++ - Running]) : Finish();
    }
}

internal sealed class SkipTakeOrderedIterator<T>(OrderedIterator<T> source, int first, int last) : Iterator<T>,
    IPlainQuery
{
    private T[] _buffer;
    private int[] _map;
    private int _count;

    internal override int CheapCount => source.CheapCount < 0 ? -1 : new Window(first, last).CountIn(source.CheapCount);
    internal override int Count() => new Window(first, last).CountIn(source.Count());
    internal override T[] ToArray() => source.ToArray(new Window(first, last));
    internal override List<T> ToList() => OrderedIterator<T>.Wrap(ToArray());

    internal override bool TryGetAt(int index, out T item) =>
        source.TryGetAt(index >= 0 && new Window(first, last).Reaches(first + index) ? first + index : -1, out item);

    internal override IEnumerable<T> Slice(int from, int to)
    {
        Window window = new Window(first, last).Narrow(from, to);
        return window.IsEmpty ? Enumerable.Empty<T>() : PlainQueries.End(PlainQueries.Begin(),
            new SkipTakeOrderedIterator<T>(source, window.First, window.Last), 2);
    }

    public override bool MoveNext()
    {
        if (Starts())
        {
            PlainQueries.Enumerator(6 + (Unsafe.SizeOf<T>() + 3) / 8); // A small item shares a word with the state.
            _buffer = source.Sort(out _map, false);
            _count = new Window(first, last).CountIn(_map.Length);
        }
        return _state != Finished && _state - Running < _count ? Yield(_buffer[_map[first + _state++ - Running]])
            : Finish();
    }
}
