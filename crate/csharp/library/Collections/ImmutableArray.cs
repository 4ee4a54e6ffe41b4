using System.Collections;
using System.Collections.Immutable;

namespace System.Collections.Immutable
{
    public static partial class ImmutableArray
    {
        public static ImmutableArray<T> Create<T>() => ImmutableArray<T>.Empty;
        public static ImmutableArray<T> Create<T>(T item) => new ImmutableArray<T>(new[] { item });
        public static ImmutableArray<T> Create<T>(T item1, T item2) => new ImmutableArray<T>(new[] { item1, item2 });
        public static ImmutableArray<T> Create<T>(T item1, T item2, T item3) =>
            new ImmutableArray<T>(new[] { item1, item2, item3 });
        public static ImmutableArray<T> Create<T>(T item1, T item2, T item3, T item4) =>
            new ImmutableArray<T>(new[] { item1, item2, item3, item4 });
        public static ImmutableArray<T> Create<T>(params T[] items) => ImmutableArray<T>.Copy(items);
#if NET9_0_OR_GREATER
        public static ImmutableArray<T> Create<T>(params ReadOnlySpan<T> items) => ImmutableArray<T>.Copy(items);
#elif NET8_0_OR_GREATER
        public static ImmutableArray<T> Create<T>(ReadOnlySpan<T> items) => ImmutableArray<T>.Copy(items);
#endif
        public static ImmutableArray<T>.Builder CreateBuilder<T>() => CreateBuilder<T>(8);
        public static ImmutableArray<T>.Builder CreateBuilder<T>(int initialCapacity) =>
            new ImmutableArray<T>.Builder(initialCapacity);
        public static ImmutableArray<TSource> ToImmutableArray<TSource>(this IEnumerable<TSource> items) =>
            items is ImmutableArray<TSource> same ? same : CreateRange(items);

        [MethodImpl(MethodImplOptions.NoInlining)]
        public static ImmutableArray<T> CreateRange<T>(IEnumerable<T> items)
        {
            int count = items is ICollection<T> sized ? sized.Count : items is ICollection plain ? plain.Count : -1;
            if (count <= 0) return new ImmutableArray<T>(Linq.Enumerable.ToArray(items));
            var array = new T[count];
            count = 0;
            if (items is ICollection<T> source) source.CopyTo(array, 0);
            else
                foreach (T item in items) array[count++] = item;
            return new ImmutableArray<T>(array);
        }
    }

#if NET8_0_OR_GREATER
    [CollectionBuilder(typeof(ImmutableArray), "Create")]
#endif
    public readonly partial struct ImmutableArray<T> : IReadOnlyList<T>, IList<T>
    {
        public static readonly ImmutableArray<T> Empty = new ImmutableArray<T>(new T[0]);
        internal readonly T[] array;

        internal ImmutableArray(T[] items) => array = items;
        internal static ImmutableArray<T> Copy(ReadOnlySpan<T> items) => new ImmutableArray<T>(items.ToArray());

        public int Length => array.Length;
        public bool IsEmpty => array.Length == 0;
        public bool IsDefault => array == null;
        public bool IsDefaultOrEmpty => array == null || array.Length == 0;
        public T this[int index] => array[index];
        public ReadOnlySpan<T> AsSpan() => array;
        public bool Contains(T item) => IndexOf(item) >= 0;
        public int IndexOf(T item) => Array.IndexOf(array, item);
        public void CopyTo(T[] destination, int destinationIndex) => array.CopyTo(destination, destinationIndex);
        public ImmutableArray<T> Add(T item) => Insert(Length, item);
        public ImmutableArray<T> Insert(int index, T item) => Splice(index, 0, new ReadOnlySpan<T>(in item));
        public ImmutableArray<T> SetItem(int index, T item) => Splice(index, 1, new ReadOnlySpan<T>(in item));
        public ImmutableArray<T> RemoveAt(int index) => Splice(index, 1, default);
        public ImmutableArray<T> Remove(T item) => Contains(item) ? RemoveAt(IndexOf(item)) : this;
        public Enumerator GetEnumerator() => new Enumerator(array);
        public override bool Equals(object obj) => obj is ImmutableArray<T> other && array == other.array;
        public override int GetHashCode() => array?.GetHashCode() ?? 0;

        private ImmutableArray<T> Splice(int index, int count, ReadOnlySpan<T> items)
        {
            if ((ulong)(uint)index + (uint)count > (uint)Length) ThrowHelper.OutOfRange("index");
            var changed = new T[Length - count + items.Length];
            Array.Move(array, 0, changed, 0, index);
            items.CopyTo(changed.AsSpan(index));
            Array.Move(array, index + count, changed, index + items.Length, Length - index - count);
            return new ImmutableArray<T>(changed);
        }

        int IReadOnlyCollection<T>.Count => Length;
        int ICollection<T>.Count => Length;
        bool ICollection<T>.IsReadOnly => true;
        T IList<T>.this[int index] { get => array[index]; set => ThrowHelper.NotSupported(); }
        void ICollection<T>.Add(T item) => ThrowHelper.NotSupported();
        void ICollection<T>.Clear() => ThrowHelper.NotSupported();
        bool ICollection<T>.Remove(T item) => throw new NotSupportedException();
        void IList<T>.Insert(int index, T item) => ThrowHelper.NotSupported();
        void IList<T>.RemoveAt(int index) => ThrowHelper.NotSupported();
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => Enumerate(array);
        IEnumerator IEnumerable.GetEnumerator() => Enumerate(array);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static IEnumerator<T> Enumerate(IEnumerable<T> items) => items.GetEnumerator();

        public partial struct Enumerator
        {
            private readonly T[] _array;
            private int _index;

            internal Enumerator(T[] items)
            {
                _array = items;
                _index = -1;
            }

            public T Current => _array[_index];
            public bool MoveNext() => ++_index < _array.Length;
        }

        public sealed partial class Builder
        {
            private T[] _elements;
            private int _count;

            internal Builder(int capacity) => _elements = new T[capacity];

            public int Count => _count;
            public T this[int index] { get => Items[index]; set => Items[index] = value; }
            private Span<T> Items => new Span<T>(_elements, 0, _count);
            public void Clear() => _count = 0;
            public ImmutableArray<T> ToImmutable() => Copy(Items);

            public void Add(T item)
            {
                EnsureCapacity(_count + 1);
                _elements[_count++] = item;
            }

            [Runtime.IlSize(100)]
            private void EnsureCapacity(int capacity)
            {
                if (capacity <= _elements.Length) return;
#if NET9_0_OR_GREATER
                var larger = new T[Math.Max(2 * _elements.Length, capacity)];
                Array.Move(_elements, 0, larger, 0, _count);
                _elements = larger;
#else
                // In these releases the reference to the field keeps the builder on the heap, even once inlined.
                Array.Resize(ref _elements, Math.Max(2 * _elements.Length, capacity));
#endif
            }

            public ImmutableArray<T> MoveToImmutable()
            {
                if (_count != _elements.Length)
                    ThrowHelper.Invalid("MoveToImmutable can only be performed when Count equals Capacity.");
                var moved = new ImmutableArray<T>(_elements);
                _elements = Empty.array;
                _count = 0;
                return moved;
            }
        }
    }
}

namespace System.Linq
{
    /// These win over the general operators, and so spare the struct its box.
    public static partial class ImmutableArrayExtensions
    {
        public static IEnumerable<TResult> Select<T, TResult>(this ImmutableArray<T> immutableArray,
            Func<T, TResult> selector) => immutableArray.array.Select(selector);
        public static IEnumerable<T> Where<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
            immutableArray.array.Where(predicate);
        public static bool Any<T>(this ImmutableArray<T> immutableArray) => immutableArray.Length > 0;
        public static bool Any<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
            Find(immutableArray.array, predicate, true) >= 0;
        public static bool All<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
            Find(immutableArray.array, predicate, false) < 0;
        public static T First<T>(this ImmutableArray<T> immutableArray) => immutableArray.array.First();
        public static T FirstOrDefault<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
            Find(immutableArray.array, predicate, true) is >= 0 and int index ? immutableArray[index] : default;
        public static T Last<T>(this ImmutableArray<T> immutableArray) => immutableArray.array.Last();
        public static T[] ToArray<T>(this ImmutableArray<T> immutableArray) => immutableArray.AsSpan().ToArray();

        private static int Find<T>(T[] items, Func<T, bool> predicate, bool wanted)
        {
            for (int i = 0; i < items.Length; i++)
                if (predicate(items[i]) == wanted) return i;
            return -1;
        }
    }
}
