namespace System;

public static partial class MemoryExtensions
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Span<T> AsSpan<T>(this T[] array) => new Span<T>(array);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Span<T> AsSpan<T>(this T[] array, int start) => new Span<T>(array).Slice(start);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Span<T> AsSpan<T>(this T[] array, int start, int length) => new Span<T>(array, start, length);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Span<T> AsSpan<T>(this T[] array, Range range)
    {
        var (start, length) = range.GetOffsetAndLength(array.Length);
        return new Span<T>(array, start, length);
    }

    public static Span<T> AsSpan<T>(this ArraySegment<T> segment) => segment;
    public static Span<T> AsSpan<T>(this T[] array, Index startIndex) =>
        array.AsSpan(startIndex.GetOffset(array.Length));
    public static Memory<T> AsMemory<T>(this ArraySegment<T> segment) =>
        new Memory<T>(segment.Array, segment.Offset, segment.Count);
    public static void CopyTo<T>(this T[] source, Memory<T> destination) => source.CopyTo(destination.Span);
    public static Memory<T> AsMemory<T>(this T[] array) => new Memory<T>(array);
    public static Memory<T> AsMemory<T>(this T[] array, int start) => new Memory<T>(array).Slice(start);
    public static Memory<T> AsMemory<T>(this T[] array, int start, int length) => new Memory<T>(array, start, length);
    public static Memory<T> AsMemory<T>(this T[] array, Range range) => new Memory<T>(array)[range];
    public static void CopyTo<T>(this T[] source, Span<T> destination) =>
        new ReadOnlySpan<T>(source).CopyTo(destination);

    public static bool Contains<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        SpanHelpers.IndexOf(span, value) >= 0;
    public static int IndexOf<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        SpanHelpers.IndexOf(span, value);
    public static int IndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        SpanHelpers.IndexOf(span, value);
    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        SpanHelpers.LastIndexOf(span, value);
    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T> =>
        Math.Max(SpanHelpers.LastIndexOf(span, value0), SpanHelpers.LastIndexOf(span, value1));
    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T> =>
        SpanHelpers.IndexOfAny(span, values);
#if NET10_0_OR_GREATER
    public static bool Contains<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null) =>
        comparer == null ? SpanHelpers.IndexOf(span, value) >= 0
            : throw Runtime.Host.Unsupported("Searching a span with a comparer");
#endif

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T>
    {
        int first = SpanHelpers.IndexOf(span, value0),
            second = SpanHelpers.IndexOf(first < 0 ? span : span.Slice(0, first), value1);
        return second < 0 ? first : second;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool SequenceEqual<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) where T : IEquatable<T> =>
        span.Length == other.Length
            && SpanHelpers.SequenceEqual(ref span._reference, ref other._reference, span.Length);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool StartsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        value.Length <= span.Length
            && SpanHelpers.SequenceEqual(ref span._reference, ref value._reference, value.Length);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool EndsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        value.Length <= span.Length && StartsWith(span.Slice(span.Length - value.Length), value);

    public static int SequenceCompareTo<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) where T : IComparable<T>
    {
        int shared = Math.Min(span.Length, other.Length),
            common = SpanHelpers.CommonLength(ref span._reference, ref other._reference, shared);
        return common < shared ? Comparer<T>.Default.Compare(span[common], other[common]) : span.Length - other.Length;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static int Count<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T>
    {
        int count = 0;
        for (int index; (index = SpanHelpers.IndexOf(span, value)) >= 0; count++) span = span.Slice(index + 1);
        return count;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) where T : IEquatable<T>
    {
        int start = span.Length - value.Length;
        while (start >= 0 && !StartsWith(span.Slice(start), value)) start--;
        return Math.Max(start, -1);
    }

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) where T : IEquatable<T>
    {
        int first = IndexOfAny(span, value0, value1), last = IndexOf(first < 0 ? span : span.Slice(0, first), value2);
        return last < 0 ? first : last;
    }

    public static int BinarySearch<T, TComparable>(this ReadOnlySpan<T> span, TComparable comparable)
        where TComparable : IComparable<T> =>
        typeof(T) == typeof(TComparable) ? SpanHelpers.BinarySearch(span, 0, Unsafe.As<TComparable, T>(ref comparable),
            null) : throw Runtime.Host.Unsupported("Searching for a value of another type");

    public static void Reverse<T>(this Span<T> span) => SpanHelpers.Reverse(span);
#if NET8_0_OR_GREATER
    public static void Sort<T>(this Span<T> span) => Sorter<T, T>.Sort(span, default, (IComparer<T>)null);
    public static void Sort<T>(this Span<T> span, Comparison<T> comparison) =>
        Sorter<T, T>.Sort(span, default, comparison);
    public static void Sort<TKey, TValue>(this Span<TKey> keys, Span<TValue> items) =>
        Sorter<TKey, TValue>.Sort(keys, items, (IComparer<TKey>)null);
    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T> =>
        SpanHelpers.IndexOfAny(span, values) >= 0;
    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, Buffers.SearchValues<T> values)
        where T : IEquatable<T> => span.IndexOfAny(values) >= 0;
    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, Buffers.SearchValues<T> values)
        where T : IEquatable<T> => SpanHelpers.IndexOfAny(span, values.Values);

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static bool SequenceEqual<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other,
        IEqualityComparer<T> comparer = null)
    {
        int common = 0;
        while (span.Length == other.Length && common < span.Length
            && Collections.HashHelpers.Same(comparer, span[common], other[common])) common++;
        return span.Length == other.Length && common == span.Length;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Replace<T>(this Span<T> span, T oldValue, T newValue) where T : IEquatable<T>
    {
        for (int i = 0; i < span.Length; i++)
            if (EqualityComparer<T>.Default.Equals(span[i], oldValue)) span[i] = newValue;
    }
#endif

#if NET9_0_OR_GREATER
    public static bool StartsWith<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        span.Length > 0 && EqualityComparer<T>.Default.Equals(span[0], value);
    public static bool EndsWith<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        span.Length > 0 && EqualityComparer<T>.Default.Equals(span[span.Length - 1], value);
#endif
    [Intrinsic]
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ReadOnlySpan<char> AsSpan(this string text) =>
        (object)text == null ? default : new ReadOnlySpan<char>(ref text.GetRawStringData(), text.Length);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ReadOnlySpan<char> AsSpan(this string text, int start) => AsSpan(text).Slice(start);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ReadOnlySpan<char> AsSpan(this string text, int start, int length) =>
        AsSpan(text).Slice(start, length);

    public static ReadOnlySpan<char> AsSpan(this string text, Range range)
    {
        var (start, length) = range.GetOffsetAndLength(text.Length);
        return AsSpan(text, start, length);
    }

    public static ReadOnlyMemory<char> AsMemory(this string text) =>
        text == null ? default : new ReadOnlyMemory<char>(text, 0, text.Length, true);
    public static ReadOnlyMemory<char> AsMemory(this string text, Range range) => AsMemory(text)[range];
    public static ReadOnlyMemory<char> AsMemory(this string text, int start) => AsMemory(text).Slice(start);
    public static ReadOnlyMemory<char> AsMemory(this string text, int start, int length) =>
        AsMemory(text).Slice(start, length);

    /// With invariant globalization, the comparisons by culture are ordinal too.
    private static bool IgnoresCase(StringComparison comparison) => ((int)comparison & 1) != 0;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static int CompareTo(this ReadOnlySpan<char> span, ReadOnlySpan<char> other, StringComparison comparisonType)
    {
        if (!IgnoresCase(comparisonType)) return span.SequenceCompareTo(other);
        for (int i = 0; i < span.Length && i < other.Length; i++)
        {
            int order = char.ToUpperInvariant(span[i]) - char.ToUpperInvariant(other[i]);
            if (order != 0) return order;
        }
        return span.Length - other.Length;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static int IndexOf(this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType)
    {
        if (!IgnoresCase(comparisonType)) return SpanHelpers.IndexOf(span, value);
        for (int i = 0; i + value.Length <= span.Length; i++)
            if (span.Slice(i).StartsWith(value, comparisonType)) return i;
        return -1;
    }

    public static bool Equals(this ReadOnlySpan<char> span, ReadOnlySpan<char> other,
        StringComparison comparisonType) =>
        span.Length == other.Length && span.CompareTo(other, comparisonType) == 0;

    public static bool Contains(this ReadOnlySpan<char> span, ReadOnlySpan<char> value,
        StringComparison comparisonType) => span.IndexOf(value, comparisonType) >= 0;

    public static bool StartsWith(this ReadOnlySpan<char> span, ReadOnlySpan<char> value,
        StringComparison comparisonType) =>
        value.Length <= span.Length && span.Slice(0, value.Length).CompareTo(value, comparisonType) == 0;

    public static bool EndsWith(this ReadOnlySpan<char> span, ReadOnlySpan<char> value,
        StringComparison comparisonType) =>
        value.Length <= span.Length && span.Slice(span.Length - value.Length).CompareTo(value, comparisonType) == 0;

    public static int ToUpperInvariant(this ReadOnlySpan<char> source, Span<char> destination) =>
        ChangeCase(source, destination, true);
    public static int ToLowerInvariant(this ReadOnlySpan<char> source, Span<char> destination) =>
        ChangeCase(source, destination, false);

    [MethodImpl(MethodImplOptions.NoInlining)]
    internal static int ChangeCase(ReadOnlySpan<char> source, Span<char> destination, bool toUpper)
    {
        if (destination.Length < source.Length) return -1;
        for (int i = 0; i < source.Length; i++)
            destination[i] = toUpper ? char.ToUpperInvariant(source[i]) : char.ToLowerInvariant(source[i]);
        return source.Length;
    }
}
