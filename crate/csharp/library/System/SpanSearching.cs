#if NET8_0_OR_GREATER
using System.Text;

namespace System;

/// Searching, cutting and filling spans, as added since .NET Core 3.1.
public static partial class MemoryExtensions
{
    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        IndexOfAnyExcept(span, new ReadOnlySpan<T>(in value));
    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, Buffers.SearchValues<T> values)
        where T : IEquatable<T> => IndexOfAnyExcept(span, new ReadOnlySpan<T>(values.Values));
    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, Buffers.SearchValues<T> values)
        where T : IEquatable<T> => span.IndexOfAnyExcept(values) >= 0;
    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value) where T : IEquatable<T> =>
        span.IndexOfAnyExcept(value) >= 0;
    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values)
        where T : IEquatable<T> => span.IndexOfAnyExcept(values) >= 0;
    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, T value0, T value1) where T : IEquatable<T> =>
        span.IndexOfAny(value0, value1) >= 0;
    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2)
        where T : IEquatable<T> => span.IndexOfAny(value0, value1, value2) >= 0;
    public static bool ContainsAnyInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => FindByRange(span, lowInclusive, highInclusive, true) >= 0;
    public static bool ContainsAnyExceptInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => FindByRange(span, lowInclusive, highInclusive, false) >= 0;
    public static int IndexOfAnyInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => FindByRange(span, lowInclusive, highInclusive, true);
    public static int IndexOfAnyExceptInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => FindByRange(span, lowInclusive, highInclusive, false);
    public static int CommonPrefixLength<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) =>
        SpanHelpers.CommonLength(ref span._reference, ref other._reference, Math.Min(span.Length, other.Length));
    public static SpanLineEnumerator EnumerateLines(this ReadOnlySpan<char> span) => new SpanLineEnumerator(span);

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) where T : IEquatable<T>
    {
        for (int i = 0; i < span.Length; i++)
            if (SpanHelpers.IndexOf(values, span[i]) < 0) return i;
        return -1;
    }

    public static void Replace<T>(this ReadOnlySpan<T> source, Span<T> destination, T oldValue, T newValue)
        where T : IEquatable<T>
    {
        source.CopyTo(destination);
        destination.Slice(0, source.Length).Replace(oldValue, newValue);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static int FindByRange<T>(ReadOnlySpan<T> span, T low, T high, bool isInside) where T : IComparable<T>
    {
        for (int i = 0; i < span.Length; i++)
            if ((low.CompareTo(span[i]) <= 0 && high.CompareTo(span[i]) >= 0) == isInside) return i;
        return -1;
    }

    /// The last range takes all the rest.
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static int Split(this ReadOnlySpan<char> source, Span<Range> destination, char separator,
        StringSplitOptions options = StringSplitOptions.None)
    {
        bool dropsEmpty = (options & StringSplitOptions.RemoveEmptyEntries) != 0,
            trims = (options & StringSplitOptions.TrimEntries) != 0;
        int count = 0;
        for (int start = 0, end; start <= source.Length && count < destination.Length; start = end + 1)
        {
            int length = source.Slice(start).IndexOf(separator);
            ReadOnlySpan<char> piece = source.Slice(start, length < 0 ? source.Length - start : length);
            bool isDropped = dropsEmpty && (trims ? piece.IsWhiteSpace() : piece.IsEmpty);
            if (!isDropped && count == destination.Length - 1) piece = source.Slice(start);
            end = start + piece.Length;
            int first = trims ? end - piece.TrimStart().Length : start;
            if (!isDropped) destination[count++] = new Range(first, trims ? first + piece.Trim().Length : end);
        }
        return count;
    }

    public static bool TryWrite(this Span<char> destination,
        [InterpolatedStringHandlerArgument("destination")] ref TryWriteInterpolatedStringHandler handler,
        out int charsWritten) => Number.TryCopy(handler.Text.Release(), destination, out charsWritten);

    public static bool TryWrite(this Span<char> destination, IFormatProvider provider,
        [InterpolatedStringHandlerArgument("destination", "provider")] ref TryWriteInterpolatedStringHandler handler,
        out int charsWritten) => destination.TryWrite(ref handler, out charsWritten);

    /// The real one stops at the first part that does not fit.
    [InterpolatedStringHandler]
    public ref partial struct TryWriteInterpolatedStringHandler
    {
        internal TextBuffer Text;
        private readonly int _room;

        public TryWriteInterpolatedStringHandler(int literalLength, int formattedCount, Span<char> destination,
            out bool shouldAppend)
        {
            Text = TextBuffer.Rent();
            _room = destination.Length;
            shouldAppend = _room >= literalLength;
            if (!shouldAppend) Text.Extend(literalLength);
        }

        public TryWriteInterpolatedStringHandler(int literalLength, int formattedCount, Span<char> destination,
            IFormatProvider provider, out bool shouldAppend)
            : this(literalLength, formattedCount, destination, out shouldAppend) { }

        public bool AppendLiteral(string value) => AppendFormatted(value.AsSpan());
        public bool AppendFormatted(string value) => AppendFormatted(value.AsSpan());
        public bool AppendFormatted(string value, int alignment = 0, string format = null) =>
            AppendFormatted<string>(value, alignment, format);
        public bool AppendFormatted<T>(T value) => AppendFormatted(value, 0, null);
        public bool AppendFormatted<T>(T value, string format) => AppendFormatted(value, 0, format);
        public bool AppendFormatted<T>(T value, int alignment) => AppendFormatted(value, alignment, null);

        public bool AppendFormatted(scoped ReadOnlySpan<char> value)
        {
            Text.Append(value);
            return Text.Length <= _room;
        }

        public bool AppendFormatted<T>(T value, int alignment, string format)
        {
            Text.AppendAligned(value, alignment, format);
            return Text.Length <= _room;
        }
    }
#if NET9_0_OR_GREATER

    public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> source, T separator) where T : IEquatable<T> =>
        new SpanSplitEnumerator<T>(source, separator, default, false);
    public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> source, ReadOnlySpan<T> separator)
        where T : IEquatable<T> => new SpanSplitEnumerator<T>(source, default, Required(separator), false);
    public static SpanSplitEnumerator<T> SplitAny<T>(this ReadOnlySpan<T> source,
        [Diagnostics.CodeAnalysis.UnscopedRef] params ReadOnlySpan<T> separators)
        where T : IEquatable<T> => new SpanSplitEnumerator<T>(source, default, Required(separators), true);

    private static ReadOnlySpan<T> Required<T>(ReadOnlySpan<T> separators) =>
        separators.IsEmpty ? throw Runtime.Host.Unsupported("Splitting a span with no separator") : separators;

    public ref partial struct SpanSplitEnumerator<T> where T : IEquatable<T>
    {
        private readonly ReadOnlySpan<T> _source, _separators;
        private readonly T _separator;
        private readonly bool _takesAny;
        private int _start, _end, _next;

        internal SpanSplitEnumerator(ReadOnlySpan<T> source, T separator, ReadOnlySpan<T> separators, bool takesAny)
        {
            _source = source;
            _separator = separator;
            _separators = separators;
            _takesAny = takesAny;
        }

        public SpanSplitEnumerator<T> GetEnumerator() => this;
        public Range Current => new Range(_start, _end);

        public bool MoveNext()
        {
            if (_next > _source.Length) return false;
            ReadOnlySpan<T> rest = _source.Slice(_start = _next);
            int length = _separators.IsEmpty ? SpanHelpers.IndexOf(rest, _separator)
                : _takesAny ? SpanHelpers.IndexOfAny(rest, _separators) : SpanHelpers.IndexOf(rest, _separators);
            _end = length < 0 ? _source.Length : _start + length;
            _next = _end + (_takesAny ? 1 : Math.Max(_separators.Length, 1));
            return true;
        }
    }
#endif
}
#endif
