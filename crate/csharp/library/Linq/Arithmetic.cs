namespace System.Linq;

/// `Sum`, `Average`, `Min` and `Max`.
public static partial class Enumerable
{
    public static int Sum(this IEnumerable<int> source)
    {
        if (source == null) ThrowHelper.ArgumentNull("source");
        if (TryGetSpan(source, out ReadOnlySpan<int> span)) return Sum(span);
        int sum = 0;
        foreach (int item in source) sum = checked(sum + item);
        return sum;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static int Sum(ReadOnlySpan<int> span)
    {
        int sum = 0;
        foreach (int item in span) sum = checked(sum + item);
        return sum;
    }

    public static int Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector)
    {
        if (source == null) ThrowHelper.ArgumentNull("source");
        if (selector == null) ThrowHelper.ArgumentNull("selector");
        int sum = 0;
        foreach (TSource item in source) sum = checked(sum + selector(item));
        return sum;
    }

    public static double Average(this IEnumerable<int> source)
    {
        if (source == null) ThrowHelper.ArgumentNull("source");
        long sum = 0;
        long count = 0;
        if (TryGetSpan(source, out ReadOnlySpan<int> span))
        {
            foreach (int item in span) sum = checked(sum + item);
            count = span.Length;
        }
        else
        {
            foreach (int item in source)
            {
                sum = checked(sum + item);
                count++;
            }
        }
        return (double)sum / Required(count > 0, count);
    }

    [Runtime.IlSize(168)]
    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector)
    {
        if (source == null) ThrowHelper.ArgumentNull("source");
        long sum = 0;
        long count = 0;
        foreach (TSource item in source)
        {
            sum = checked(sum + selector(item));
            count++;
        }
        return (double)sum / Required(count > 0, count);
    }

    public static int Min(this IEnumerable<int> source) => Extreme(source, -1);
    public static int Min<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        Extreme(source, selector, -1);
    public static int Max(this IEnumerable<int> source) => Extreme(source, 1);
    public static int Max<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        Extreme(source, selector, 1);

    public static long Sum(this IEnumerable<long> source)
    {
        if (source == null) ThrowHelper.ArgumentNull("source");
        if (TryGetSpan(source, out ReadOnlySpan<long> span)) return Sum(span);
        long sum = 0;
        foreach (long item in source) sum = checked(sum + item);
        return sum;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static long Sum(ReadOnlySpan<long> span)
    {
        long sum = 0;
        foreach (long item in span) sum = checked(sum + item);
        return sum;
    }

    public static long Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector)
    {
        if (source == null) ThrowHelper.ArgumentNull("source");
        if (selector == null) ThrowHelper.ArgumentNull("selector");
        long sum = 0;
        foreach (TSource item in source) sum = checked(sum + selector(item));
        return sum;
    }

    public static double Average(this IEnumerable<long> source)
    {
        if (source == null) ThrowHelper.ArgumentNull("source");
        long sum = 0;
        long count = 0;
        if (TryGetSpan(source, out ReadOnlySpan<long> span))
        {
            foreach (long item in span) sum = checked(sum + item);
            count = span.Length;
        }
        else
        {
            foreach (long item in source)
            {
                sum = checked(sum + item);
                count++;
            }
        }
        return (double)sum / Required(count > 0, count);
    }

    [Runtime.IlSize(168)]
    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector)
    {
        if (source == null) ThrowHelper.ArgumentNull("source");
        long sum = 0;
        long count = 0;
        foreach (TSource item in source)
        {
            sum = checked(sum + selector(item));
            count++;
        }
        return (double)sum / Required(count > 0, count);
    }

    public static long Min(this IEnumerable<long> source) => Extreme(source, -1);
    public static long Min<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        Extreme(source, selector, -1);
    public static long Max(this IEnumerable<long> source) => Extreme(source, 1);
    public static long Max<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        Extreme(source, selector, 1);

    public static float Sum(this IEnumerable<float> source)
    {
        if (source == null) ThrowHelper.ArgumentNull("source");
        if (TryGetSpan(source, out ReadOnlySpan<float> span)) return Sum(span);
        double sum = 0;
        foreach (float item in source) sum += item;
        return (float)sum;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static float Sum(ReadOnlySpan<float> span)
    {
        double sum = 0;
        foreach (float item in span) sum += item;
        return (float)sum;
    }

    public static float Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector)
    {
        if (source == null) ThrowHelper.ArgumentNull("source");
        if (selector == null) ThrowHelper.ArgumentNull("selector");
        double sum = 0;
        foreach (TSource item in source) sum += selector(item);
        return (float)sum;
    }

    public static float Average(this IEnumerable<float> source)
    {
        if (source == null) ThrowHelper.ArgumentNull("source");
        double sum = 0;
        long count = 0;
        if (TryGetSpan(source, out ReadOnlySpan<float> span))
        {
            foreach (float item in span) sum += item;
            count = span.Length;
        }
        else
        {
            foreach (float item in source)
            {
                sum += item;
                count++;
            }
        }
        return (float)(sum / Required(count > 0, count));
    }

    [Runtime.IlSize(168)]
    public static float Average<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector)
    {
        if (source == null) ThrowHelper.ArgumentNull("source");
        double sum = 0;
        long count = 0;
        foreach (TSource item in source)
        {
            sum += selector(item);
            count++;
        }
        return (float)(sum / Required(count > 0, count));
    }

    public static float Min(this IEnumerable<float> source) => Extreme(source, -1);
    public static float Min<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        Extreme(source, selector, -1);
    public static float Max(this IEnumerable<float> source) => Extreme(source, 1);
    public static float Max<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        Extreme(source, selector, 1);

    public static double Sum(this IEnumerable<double> source)
    {
        if (source == null) ThrowHelper.ArgumentNull("source");
        if (TryGetSpan(source, out ReadOnlySpan<double> span)) return Sum(span);
        double sum = 0;
        foreach (double item in source) sum += item;
        return sum;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static double Sum(ReadOnlySpan<double> span)
    {
        double sum = 0;
        foreach (double item in span) sum += item;
        return sum;
    }

    public static double Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector)
    {
        if (source == null) ThrowHelper.ArgumentNull("source");
        if (selector == null) ThrowHelper.ArgumentNull("selector");
        double sum = 0;
        foreach (TSource item in source) sum += selector(item);
        return sum;
    }

    public static double Average(this IEnumerable<double> source)
    {
        if (source == null) ThrowHelper.ArgumentNull("source");
        double sum = 0;
        long count = 0;
        if (TryGetSpan(source, out ReadOnlySpan<double> span))
        {
            foreach (double item in span) sum += item;
            count = span.Length;
        }
        else
        {
            foreach (double item in source)
            {
                sum += item;
                count++;
            }
        }
        return sum / Required(count > 0, count);
    }

    [Runtime.IlSize(168)]
    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector)
    {
        if (source == null) ThrowHelper.ArgumentNull("source");
        double sum = 0;
        long count = 0;
        foreach (TSource item in source)
        {
            sum += selector(item);
            count++;
        }
        return sum / Required(count > 0, count);
    }

    public static double Min(this IEnumerable<double> source) => Extreme(source, -1);
    public static double Min<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        Extreme(source, selector, -1);
    public static double Max(this IEnumerable<double> source) => Extreme(source, 1);
    public static double Max<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        Extreme(source, selector, 1);

    public static decimal Sum(this IEnumerable<decimal> source)
    {
        if (source == null) ThrowHelper.ArgumentNull("source");
        if (TryGetSpan(source, out ReadOnlySpan<decimal> span)) return Sum(span);
        decimal sum = 0;
        foreach (decimal item in source) sum += item;
        return sum;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static decimal Sum(ReadOnlySpan<decimal> span)
    {
        decimal sum = 0;
        foreach (decimal item in span) sum += item;
        return sum;
    }

    public static decimal Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector)
    {
        if (source == null) ThrowHelper.ArgumentNull("source");
        if (selector == null) ThrowHelper.ArgumentNull("selector");
        decimal sum = 0;
        foreach (TSource item in source) sum += selector(item);
        return sum;
    }

    public static decimal Average(this IEnumerable<decimal> source)
    {
        if (source == null) ThrowHelper.ArgumentNull("source");
        decimal sum = 0;
        long count = 0;
        if (TryGetSpan(source, out ReadOnlySpan<decimal> span))
        {
            foreach (decimal item in span) sum += item;
            count = span.Length;
        }
        else
        {
            foreach (decimal item in source)
            {
                sum += item;
                count++;
            }
        }
        return sum / Required(count > 0, count);
    }

    [Runtime.IlSize(168)]
    public static decimal Average<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector)
    {
        if (source == null) ThrowHelper.ArgumentNull("source");
        decimal sum = 0;
        long count = 0;
        foreach (TSource item in source)
        {
            sum += selector(item);
            count++;
        }
        return sum / Required(count > 0, count);
    }

    public static decimal Min(this IEnumerable<decimal> source) => Extreme(source, -1);
    public static decimal Min<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        BestOfAny(source, selector, null, -1, false).Key;
    public static decimal Max(this IEnumerable<decimal> source) => Extreme(source, 1);
    public static decimal Max<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        BestOfAny(source, selector, null, 1, false).Key;

    public static TSource Min<TSource>(this IEnumerable<TSource> source) => Best(source, Identity<TSource>.Function, -1);
    public static TResult Min<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        Extreme(source, selector, -1);
    public static TSource Max<TSource>(this IEnumerable<TSource> source) => Best(source, Identity<TSource>.Function, 1);
    public static TResult Max<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        Extreme(source, selector, 1);
#if NET8_0_OR_GREATER
    public static TSource MinBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        BestOfAny(source, keySelector, null, -1, default(TSource) == null).Item;
    public static TSource MaxBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        BestOfAny(source, keySelector, null, 1, default(TSource) == null).Item;
    public static TSource MinBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        IComparer<TKey> comparer) => BestOfAny(source, keySelector, comparer, -1, default(TSource) == null).Item;
    public static TSource MaxBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        IComparer<TKey> comparer) => BestOfAny(source, keySelector, comparer, 1, default(TSource) == null).Item;
#endif

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static T Extreme<T>(IEnumerable<T> source, int sign)
    {
        if (source == null || !TryGetSpan(source, out ReadOnlySpan<T> span))
            return Extreme(source, Identity<T>.Function, sign);
        if (span.Length == 0) ThrowHelper.NoElements();
        T best = span[0];
        foreach (T item in span)
            if (Math.Sign(Comparer<T>.Default.Compare(item, best)) == sign) best = item;
        return best;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static TKey Extreme<T, TKey>(IEnumerable<T> source, Func<T, TKey> selector, int sign) =>
        default(TKey) == null ? BestOfAny(source, selector, null, sign, true).Key : Best(source, selector, sign);

    /// The greatest key, or the least for a negative sign.
    private static TKey Best<T, TKey>(IEnumerable<T> source, Func<T, TKey> selector, int sign)
    {
        if (source == null) ThrowHelper.ArgumentNull("source");
        // As in the real loop, the first move is a call of its own, so what it inlines is not in a loop.
        using IEnumerator<T> items = source.GetEnumerator();
        if (!items.MoveNext()) return Required(default(TKey) == null, default(TKey));
        TKey best = selector(items.Current);
        while (items.MoveNext())
        {
            TKey key = selector(items.Current);
            if (key != null && (best == null || Math.Sign(Comparer<TKey>.Default.Compare(key, best)) == sign))
                best = key;
        }
        return best;
    }

    /// The first item with the best key. Null keys lose.
    [Runtime.IlSize(340)]
    private static (T Item, TKey Key) BestOfAny<T, TKey>(IEnumerable<T> source, Func<T, TKey> selector,
        IComparer<TKey> comparer, int sign, bool mayBeEmpty)
    {
        if (source == null) ThrowHelper.ArgumentNull("source");
        using IEnumerator<T> items = source.GetEnumerator();
        if (!items.MoveNext()) return Required<(T, TKey)>(mayBeEmpty, default);
        T best = items.Current;
        TKey bestKey = selector(best);
        while (items.MoveNext())
        {
            T item = items.Current;
            TKey key = selector(item);
            if (key == null) continue;
            if (bestKey != null && Math.Sign((comparer ?? Comparer<TKey>.Default).Compare(key, bestKey)) != sign) continue;
            best = item;
            bestKey = key;
        }
        return (best, bestKey);
    }
}
