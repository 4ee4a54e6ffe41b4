using System.Collections;
using System.Runtime;
using System.Threading;

namespace System.Linq;

/// A query that is its own first enumerator. The real ones each specialise `ToArray`, `First` and the like; here, a
/// query says whether it can be counted or indexed cheaply, and those operations follow from that.
internal abstract class Iterator<T> : IEnumerable<T>, IEnumerator<T>
{
    internal const int Fresh = 0, Starting = 1, Running = 2, Finished = -1;
    private readonly int _threadId = Environment.CurrentManagedThreadId;
    internal int _state;
    internal T _current;

    public T Current => _current;
    object IEnumerator.Current => _current;
    void IEnumerator.Reset() => ThrowHelper.NotSupported();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    public abstract bool MoveNext();
    public virtual void Dispose() => _state = Finished;

    public IEnumerator<T> GetEnumerator()
    {
#if !NET9_0_OR_GREATER
        if (this is IPlainQuery) return Walk();
#endif
        Iterator<T> enumerator = _state == Fresh && _threadId == Environment.CurrentManagedThreadId ? this
            : Unsafe.As<Iterator<T>>(MemberwiseClone());
        enumerator._state = Starting;
        return enumerator;
    }

    /// An enumerator that stands for one of the real specialised loops, so costs nothing.
    [MethodImpl(MethodImplOptions.NoInlining)]
    internal Iterator<T> Walk()
    {
        bool before = Host.SetUncounted(true);
        var walker = Unsafe.As<Iterator<T>>(MemberwiseClone());
        Host.SetUncounted(before);
        walker._state = Starting;
        return walker;
    }

    internal bool Yield(T item)
    {
        _current = item;
        return true;
    }

    internal bool Finish()
    {
        Dispose();
        return false;
    }

    /// Whether this is the first move.
    internal bool Starts()
    {
        if (_state != Starting) return false;
        _state = Running;
        return true;
    }

    /// The count, if it is known without running anything; otherwise -1.
    internal virtual int CheapCount => -1;

    /// Whether `At` gives an item without making those before it.
    internal virtual bool IsIndexed => false;

    internal virtual T At(int index) => default;
    internal virtual IEnumerable<TResult> Select<TResult>(Func<T, TResult> selector) =>
        new IteratorSelectIterator<T, TResult>(this, selector);
    internal virtual IEnumerable<T> Where(Func<T, bool> predicate) => new IEnumerableWhereIterator<T>(this, predicate);

    /// The items from `first` to `last`, which is -1 for all the rest.
    internal virtual IEnumerable<T> Slice(int first, int last) => new IEnumerableSkipTakeIterator<T>(this, first, last);

    internal virtual int Count()
    {
        int count = 0;
        using Iterator<T> items = Walk();
        while (items.MoveNext()) count++;
        return count;
    }

    internal virtual bool TryGetAt(int index, out T item)
    {
        item = default;
        if (index < 0 || (IsIndexed && index >= CheapCount)) return false;
        if (!IsIndexed) return Enumerable.TryAdvance(Walk(), index, out item);
        item = At(index);
        return true;
    }

    internal virtual bool TryGetLast(out T item) =>
        IsIndexed ? TryGetAt(CheapCount - 1, out item) : Enumerable.TryFinish(Walk(), out item);

    internal virtual T[] ToArray()
    {
        int count = CheapCount;
        if (count < 0) return Gathering<T>.ToArray(Walk());
        return count == 0 ? Array.Empty<T>() : Fill(new T[count]);
    }

    internal virtual List<T> ToList()
    {
        int count = CheapCount;
        if (count < 0) return Gathering<T>.ToList(Walk());
        var list = new List<T>(count);
#if NET10_0_OR_GREATER
        list._size = count;
#else
        list.Open(0, count); // The real call that sets the count is not inlined.
#endif
        Fill(list._items);
        return list;
    }

    private T[] Fill(T[] array)
    {
        using Iterator<T> items = Walk();
        for (int i = 0; i < array.Length && items.MoveNext(); i++) array[i] = items._current;
        return array;
    }
}

/// A query that reads another's enumerator.
internal abstract class ReadingIterator<TSource, T> : Iterator<T>
{
    internal readonly IEnumerable<TSource> _source;
    internal IEnumerator<TSource> _enumerator;

    internal ReadingIterator(IEnumerable<TSource> source) => _source = source;

    internal bool Read()
    {
        if (Starts()) _enumerator = _source.GetEnumerator();
        return (_state != Finished && _enumerator.MoveNext()) || Finish();
    }

    public override void Dispose()
    {
        if (_state >= Running) _enumerator?.Dispose();
        _state = Finished;
    }
}

/// A query whose items are found by their index, which it keeps in its state.
internal abstract class IndexedIterator<T> : Iterator<T>
{
    internal sealed override bool IsIndexed => true;

    public sealed override bool MoveNext() =>
        (uint)(_state - 1) < (uint)CheapCount ? Yield(At(_state++ - 1)) : Finish();
}

/// Collects items whose count is not known.
internal static class Gathering<T>
{
    /// Into an array that costs nothing.
    private static Span<T> Collect(IEnumerator<T> items)
    {
        T[] buffer = Host.Borrow<T>(8);
        int count = 0;
        using (items)
        {
            while (items.MoveNext())
            {
                if (count == buffer.Length) buffer = Doubled(buffer);
                buffer[count++] = items.Current;
            }
        }
        return new Span<T>(buffer, 0, count);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    internal static T[] Doubled(T[] buffer)
    {
        T[] larger = Host.Borrow<T>(2 * buffer.Length);
        Array.Move(buffer, 0, larger, 0, buffer.Length);
        return larger;
    }

#if NET9_0_OR_GREATER
    /// A filter and a projection in one `foreach`, whose enumerator the JIT may keep on the stack.
    [MethodImpl(MethodImplOptions.NoInlining)]
    internal static Span<T> Collect<TSource>(IEnumerable<TSource> source, Func<TSource, bool> predicate,
        Func<TSource, T> selector)
    {
        T[] buffer = Host.Borrow<T>(8);
        int count = 0;
        foreach (TSource item in source)
        {
            if (count == buffer.Length) buffer = Doubled(buffer);
            if (predicate == null || predicate(item)) buffer[count++] = selector(item);
        }
        return new Span<T>(buffer, 0, count);
    }

    /// The loop asks for its own enumerator, so the JIT may keep that on the stack.
    [MethodImpl(MethodImplOptions.NoInlining)]
    internal static T[] ToArrayOf(IEnumerable<T> source)
    {
        T[] buffer = Host.Borrow<T>(8);
        int count = 0;
        foreach (T item in source)
        {
            if (count == buffer.Length) buffer = Expand(buffer);
            buffer[count++] = item;
        }
        return new Span<T>(buffer, 0, count).ToArray();
    }

    /// Past eight items this is hot, so it is inlined with the pool's `Rent`, and makes the loop too large to copy.
    private static T[] Expand(T[] buffer)
    {
        T[] larger = Rent(2 * buffer.Length);
        new Span<T>(buffer).CopyTo(larger);
        return larger;
    }

    /// The size is that of the real `Expand` and `Rent` together.
    [IlSize(421), MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static T[] Rent(int length)
    {
        int bucket = Numerics.BitOperations.Log2((uint)length - 1 | 15) - 3;
        return Host.Borrow<T>(16 << bucket);
    }

    /// The real one collects on the stack and in pooled arrays.
    [MethodImpl(MethodImplOptions.NoInlining)]
    internal static T[] ToArray(IEnumerator<T> items) => Collect(items).ToArray();

    [MethodImpl(MethodImplOptions.NoInlining)]
    internal static List<T> ToList(IEnumerator<T> items) => ToList(Collect(items));

    [MethodImpl(MethodImplOptions.NoInlining)]
    internal static List<T> ToList(Span<T> all)
    {
        var list = new List<T>(all.Length);
        all.CopyTo(list.Open(0, all.Length));
        return list;
    }
#else
    internal static T[] ToArrayOf(IEnumerable<T> source) => ToArray(source.GetEnumerator());

    [MethodImpl(MethodImplOptions.NoInlining)]
    internal static T[] ToArray(IEnumerator<T> items, int most = int.MaxValue) => ToArray(Collect(items), most);

    internal static T[] ToArray(Span<T> all, int most)
    {
        T[] current = Grow(all.Length, most);
        if (all.Length > 8 || all.Length != current.Length) return all.ToArray();
        all.CopyTo(current);
        return current;
    }

    /// The real builder fills arrays of 4 and 8, then a list of further arrays that each double the room.
    [MethodImpl(MethodImplOptions.NoInlining)]
    internal static T[] Grow(int count, int most)
    {
        T[] current = Array.Empty<T>();
        T[][] filled = null;
        int room = 0, kept = 0;
        while (room < count)
        {
            if (room > 8 && kept++ == (filled == null ? 0 : filled.Length))
                filled = Host.Charge(new T[kept == 1 ? 4 : 2 * filled.Length][]);
            current = new T[room < 8 ? Math.Min(room + 4, most) : Math.Min(room, most - room)];
            room = room < 8 ? current.Length : room + current.Length;
        }
        return current;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    internal static List<T> ToList(IEnumerator<T> items)
    {
        var list = new List<T>();
        using (items)
            while (items.MoveNext()) list.Add(items.Current);
        return list;
    }
#endif
}

/// A source whose enumerator stays on the heap, since the real loop over it is too large for the JIT to copy.
internal readonly struct Uncloned<T>(IEnumerable<T> source)
{
    public IEnumerator<T> GetEnumerator() => Host.Charge(source.GetEnumerator());
}

/// Several sources end to end, in an array that costs nothing. A collection is copied without an enumerator.
internal struct Parts<T>()
{
    private T[] _buffer = Host.Borrow<T>(8);
    private int _count;

    internal Span<T> Items => new Span<T>(_buffer, 0, _count);

#if NET9_0_OR_GREATER
    internal T[] ToArray<TNote>(bool notesSources) => Items.ToArray();
#else
    private int _gaps, _inGaps;

    /// The real builder leaves a gap for each source whose count it knows, and grows only for the others.
    /// Its caller may keep a `TNote` for each gap, to find the source again.
    internal T[] ToArray<TNote>(bool notesSources)
    {
        if (_gaps == 0) return Gathering<T>.ToArray(Items, int.MaxValue);
        Gathering<T>.Grow(_count - _inGaps, int.MaxValue);
        for (int room = 4; room == 4 || room < 2 * _gaps; room *= 2)
        {
            Host.Charge(new long[room]);
            if (notesSources) Host.Charge(new TNote[room]);
        }
        return Items.ToArray();
    }
#endif

    internal void Add(IEnumerable<T> source)
    {
#if !NET9_0_OR_GREATER
        if (Enumerable.TryCount(source, out int known))
        {
            if (known == 0) return;
            _gaps++;
            _inGaps += known;
        }
#endif
        if (source is ICollection<T> sized)
        {
            while (_count + sized.Count > _buffer.Length) _buffer = Gathering<T>.Doubled(_buffer);
            sized.CopyTo(_buffer, _count);
            _count += sized.Count;
            return;
        }
        foreach (T item in new Uncloned<T>(source))
        {
            if (_count == _buffer.Length) _buffer = Gathering<T>.Doubled(_buffer);
            _buffer[_count++] = item;
        }
    }
}

/// Before .NET 9, orderings and groupings were smaller objects, each with a separate enumerator.
internal interface IPlainQuery { }

/// Charges for those objects, in place of the iterators that do their work here.
internal static class PlainQueries
{
    internal static int FieldsFor<T>() => (Unsafe.SizeOf<T>() + 7) / 8;

#if NET9_0_OR_GREATER
    internal static bool Begin() => false;
    internal static T End<T>(bool before, T query, int fields) => query;
    internal static void Enumerator(int fields) { }
#else
    internal static bool Begin() => Host.SetUncounted(true);

    internal static T End<T>(bool before, T query, int fields)
    {
        Host.SetUncounted(before);
        Enumerator(fields);
        return query;
    }

    /// An array's length takes the room of one field.
    internal static void Enumerator(int fields) => Host.Charge(new object[fields - 1]);
#endif
}
