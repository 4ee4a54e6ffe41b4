namespace System.Linq;

public static partial class Enumerable
{
    public static TSource[] ToArray<TSource>(this IEnumerable<TSource> source)
    {
        if (source == null) ThrowHelper.ArgumentNull("source");
        if (source is Iterator<TSource> iterator) return iterator.ToArray();
        return source is ICollection<TSource> collection ? Copy(collection) : Gathering<TSource>.ToArrayOf(source);
    }

    private static T[] Copy<T>(ICollection<T> collection)
    {
        if (collection.Count == 0) return Array.Empty<T>();
        var array = new T[collection.Count];
        collection.CopyTo(array, 0);
        return array;
    }

    /// A source's items, for sorting or reversing. Before .NET 9 the array could have room to spare.
    internal static T[] Buffer<T>(IEnumerable<T> source, out int count)
    {
#if !NET9_0_OR_GREATER
        if (source is not Iterator<T>) return Stack<T>.Gather(source, out count);
#endif
        T[] items = ToArray(source);
        count = items.Length;
        return items;
    }

    public static List<TSource> ToList<TSource>(this IEnumerable<TSource> source)
    {
        if (source == null) ThrowHelper.ArgumentNull("source");
        return source is Iterator<TSource> iterator ? iterator.ToList() : new List<TSource>(source);
    }

    public static HashSet<TSource> ToHashSet<TSource>(this IEnumerable<TSource> source) =>
        new HashSet<TSource>(source, null);
#if NET8_0_OR_GREATER
    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source) => new Dictionary<TKey, TValue>(source);
    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(this IEnumerable<(TKey Key, TValue Value)> source) =>
        ToDictionary(source, pair => pair.Key, pair => pair.Value, null);
#endif
    public static HashSet<TSource> ToHashSet<TSource>(this IEnumerable<TSource> source,
        IEqualityComparer<TSource> comparer) => new HashSet<TSource>(source, comparer);

    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector) =>
        ToDictionary(source, keySelector, item => item, null);

    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        ToDictionary(source, keySelector, item => item, comparer);

    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector) =>
            ToDictionary(source, keySelector, elementSelector, null);

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
            IEqualityComparer<TKey> comparer)
    {
#if NET9_0_OR_GREATER
        int capacity = TryCount(source, out int count) ? count : 0;
#else
        int capacity = source is ICollection<TSource> sized ? sized.Count : 0;
#endif
        var dictionary = new Dictionary<TKey, TElement>(capacity, comparer);
        if (source is TSource[] or List<TSource>)
        {
            var list = (IList<TSource>)source;
            for (int i = 0; i < list.Count; i++) dictionary.Add(keySelector(list[i]), elementSelector(list[i]));
        }
        else
        {
            foreach (TSource item in source) dictionary.Add(keySelector(item), elementSelector(item));
        }
        return dictionary;
    }
}
