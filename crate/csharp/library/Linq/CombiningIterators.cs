using System.Collections;

namespace System.Linq;

internal sealed class CastIterator<T>(ICollection source) : Iterator<T>
{
    private IEnumerator _enumerator;

    internal override int CheapCount => source.Count;

    public override bool MoveNext()
    {
        if (Starts()) _enumerator = source.GetEnumerator();
        return _state == Running && _enumerator.MoveNext() ? Yield((T)_enumerator.Current) : Finish();
    }
}

internal sealed class OfTypeIterator<T>(IEnumerable source) : Iterator<T>
{
    private IEnumerator _enumerator;

    public override bool MoveNext()
    {
        if (Starts()) _enumerator = source.GetEnumerator();
        while (_state == Running && _enumerator.MoveNext())
            if (_enumerator.Current is T item) return Yield(item);
        return Finish();
    }
}

/// Reads one source and then another.
internal abstract class PairIterator<T>(IEnumerable<T> first, IEnumerable<T> second) : ReadingIterator<T, T>(first)
{
    internal IEnumerable<T> Second => second;

    public override bool MoveNext()
    {
        if (Starts()) _enumerator = _source.GetEnumerator();
        while (_state != Finished)
        {
            if (_enumerator.MoveNext()) return Yield(_enumerator.Current);
            if (_state++ > Running) break;
            _enumerator.Dispose();
            _enumerator = second.GetEnumerator();
        }
        return Finish();
    }
}

internal class ConcatIterator<T>(IEnumerable<T> first, IEnumerable<T> second) : PairIterator<T>(first, second)
{
    internal override int CheapCount =>
        Enumerable.TryCount(_source, out int a) && Enumerable.TryCount(Second, out int b) ? a + b : -1;
    internal override int Count() => _source.Count() + Second.Count();

    private bool HasOnlyCollections =>
        Second is ICollection<T> && (_source is ConcatIterator<T> chain ? chain.HasOnlyCollections : _source is ICollection<T>);

    internal override T[] ToArray()
    {
        var parts = new Parts<T>();
        AddTo(ref parts);
        bool isChain = this is ConcatNIterator<T>;
        return isChain && HasOnlyCollections ? parts.Items.ToArray() : parts.ToArray<int>(isChain);
    }

    private void AddTo(ref Parts<T> parts)
    {
        if (_source is ConcatIterator<T> chain) chain.AddTo(ref parts);
        else parts.Add(_source);
        parts.Add(Second);
    }

    internal override List<T> ToList() => AddTo(new List<T>(Math.Max(CheapCount, 0)));

    private List<T> AddTo(List<T> list)
    {
        if (_source is ConcatIterator<T> chain) chain.AddTo(list);
        else list.AddRange(_source);
        list.AddRange(Second);
        return list;
    }
}

internal sealed class ConcatNIterator<T>(ConcatIterator<T> tail, IEnumerable<T> head) : ConcatIterator<T>(tail, head)
{
    private int _headIndex;
    private bool _hasOnlyCollections;
}

internal sealed class UnionIterator<T>(IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer)
    : PairIterator<T>(first, second)
{
    private readonly IEqualityComparer<T> _comparer = comparer;
    private HashSet<T> _set;

    public override bool MoveNext()
    {
        if (_state == Starting) _set = Enumerable.SetOf(null, _comparer);
        while (base.MoveNext())
            if (_set.Add(_current)) return true;
        return false;
    }

    private HashSet<T> All()
    {
#if NET8_0_OR_GREATER
        var all = new HashSet<T>(_comparer);
#else
        HashSet<T> all = Enumerable.SetOf(null, _comparer);
#endif
        all.UnionWith(_source);
        all.UnionWith(Second);
        return all;
    }

    internal override int Count() => All().Count;
    internal override T[] ToArray() => All().ToArray();
    internal override List<T> ToList() => new List<T>(All());
}

internal sealed class DistinctIterator<T>(IEnumerable<T> source, IEqualityComparer<T> comparer)
    : ReadingIterator<T, T>(source)
{
    private HashSet<T> _set;

    public override bool MoveNext()
    {
        if (_state == Starting) _set = Enumerable.SetOf(null, comparer);
        while (Read())
        {
            T item = _enumerator.Current;
            if (_set.Add(item)) return Yield(item);
        }
        return false;
    }

    internal override int Count() => Enumerable.SetOf(_source, comparer).Count;
    internal override T[] ToArray() => Enumerable.SetOf(_source, comparer).ToArray();
    internal override List<T> ToList() => new List<T>(Enumerable.SetOf(_source, comparer));
}

internal sealed class DefaultIfEmptyIterator<T>(IEnumerable<T> source, T fallback) : Iterator<T>
{
    private IEnumerator<T> _enumerator;

    public override bool MoveNext()
    {
        bool isFirst = Starts();
        if (isFirst) _enumerator = source.GetEnumerator();
        if (_state != Finished && _enumerator.MoveNext()) return Yield(_enumerator.Current);
        Dispose();
        return isFirst && Yield(fallback);
    }

    public override void Dispose()
    {
        if (_state == Running) _enumerator.Dispose();
        _state = Finished;
    }
}

internal sealed class ReverseIterator<T>(IEnumerable<T> source) : Iterator<T>
{
    private T[] _buffer;

    public override bool MoveNext()
    {
        if (_state == Starting)
        {
            _buffer = Enumerable.Buffer(source, out int count);
            _state = Running + count;
        }
        return _state > Running ? Yield(_buffer[--_state - Running]) : Finish();
    }

    internal override int CheapCount => Enumerable.TryCount(source, out int count) ? count : -1;
    internal override int Count() => source.Count();

    internal override T[] ToArray()
    {
        T[] array = source.ToArray();
        Array.Reverse(array);
        return array;
    }

    internal override List<T> ToList()
    {
        List<T> list = source.ToList();
        list.Reverse();
        return list;
    }
#if NET9_0_OR_GREATER

    internal override bool TryGetAt(int index, out T item)
    {
        if (source is not IList<T> list) return base.TryGetAt(index, out item);
        bool exists = (uint)index < (uint)list.Count;
        item = exists ? list[list.Count - 1 - index] : default;
        return exists;
    }
#endif
}

internal sealed class SelectManyIterator<TSource, T>(IEnumerable<TSource> source,
    Func<TSource, IEnumerable<T>> selector) : ReadingIterator<TSource, T>(source)
{
    private IEnumerator<T> _inner;

    public override bool MoveNext()
    {
        if (_state == Starting) _inner = null;
        while (_inner == null || !_inner.MoveNext())
        {
            _inner?.Dispose();
            _inner = null;
            if (!Read()) return false;
            _inner = selector(_enumerator.Current).GetEnumerator();
        }
        return Yield(_inner.Current);
    }

    internal override int Count()
    {
        int count = 0;
        foreach (TSource item in _source) count += selector(item).Count();
        return count;
    }

#if NET9_0_OR_GREATER
    internal override List<T> ToList() => OrderedIterator<T>.Wrap(ToArray());
#else
    internal override List<T> ToList()
    {
        var list = new List<T>();
        foreach (TSource item in _source) list.AddRange(selector(item));
        return list;
    }
#endif

    internal override T[] ToArray()
    {
        var parts = new Parts<T>();
        foreach (TSource item in new Uncloned<TSource>(_source)) parts.Add(selector(item));
        return parts.ToArray<object>(true);
    }
}
