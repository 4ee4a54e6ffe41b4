namespace System;

public static partial class MemoryExtensions
{
    public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span) => Trimmed(span, default, true, true);
    public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span) => Trimmed(span, default, true, false);
    public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span) => Trimmed(span, default, false, true);
    public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span, char trimChar) =>
        Trimmed(span, new ReadOnlySpan<char>(in trimChar), true, true);
    public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span, char trimChar) =>
        Trimmed(span, new ReadOnlySpan<char>(in trimChar), true, false);
    public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span, char trimChar) =>
        Trimmed(span, new ReadOnlySpan<char>(in trimChar), false, true);
    public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span, ReadOnlySpan<char> trimChars) =>
        Trimmed(span, trimChars, true, true);
    public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span, ReadOnlySpan<char> trimChars) =>
        Trimmed(span, trimChars, true, false);
    public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span, ReadOnlySpan<char> trimChars) =>
        Trimmed(span, trimChars, false, true);
    public static bool IsWhiteSpace(this ReadOnlySpan<char> span) => span.TrimStart().IsEmpty;

    /// No characters stand for white space.
    internal static bool IsAmong(char c, ReadOnlySpan<char> chars) =>
        chars.Length == 0 ? char.IsWhiteSpace(c) : chars.Length == 1 ? c == chars[0] : chars.Contains(c);

    internal static ReadOnlySpan<char> Trimmed(ReadOnlySpan<char> span, scoped ReadOnlySpan<char> chars, bool atStart,
        bool atEnd)
    {
        int start = 0, end = span.Length;
        while (atStart && start < end && IsAmong(span[start], chars)) start++;
        while (atEnd && start < end && IsAmong(span[end - 1], chars)) end--;
        return span.Slice(start, end - start);
    }

    public static Span<char> Trim(this Span<char> span) => span.TrimStart().TrimEnd();
    public static Span<char> TrimStart(this Span<char> span) =>
        span.Slice(span.Length - Trimmed(span, default, true, false).Length);
    public static Span<char> TrimEnd(this Span<char> span) => span.Slice(0, Trimmed(span, default, false, true).Length);

    public static ReadOnlyMemory<char> Trim(this ReadOnlyMemory<char> memory) => memory.TrimStart().TrimEnd();
    public static ReadOnlyMemory<char> TrimStart(this ReadOnlyMemory<char> memory) =>
        memory.Slice(memory.Length - memory.Span.TrimStart().Length);
    public static ReadOnlyMemory<char> TrimEnd(this ReadOnlyMemory<char> memory) =>
        memory.Slice(0, memory.Span.TrimEnd().Length);

    public static Span<T> Trim<T>(this Span<T> span, T trimElement) where T : IEquatable<T> =>
        span.TrimStart(trimElement).TrimEnd(trimElement);
    public static Span<T> TrimStart<T>(this Span<T> span, T trimElement) where T : IEquatable<T> =>
        span.Slice(RunLength(span, trimElement, false));
    public static Span<T> TrimEnd<T>(this Span<T> span, T trimElement) where T : IEquatable<T> =>
        span.Slice(0, span.Length - RunLength(span, trimElement, true));

    public static ReadOnlySpan<T> Trim<T>(this ReadOnlySpan<T> span, T trimElement) where T : IEquatable<T> =>
        span.TrimStart(trimElement).TrimEnd(trimElement);
    public static ReadOnlySpan<T> TrimStart<T>(this ReadOnlySpan<T> span, T trimElement) where T : IEquatable<T> =>
        span.Slice(RunLength(span, trimElement, false));
    public static ReadOnlySpan<T> TrimEnd<T>(this ReadOnlySpan<T> span, T trimElement) where T : IEquatable<T> =>
        span.Slice(0, span.Length - RunLength(span, trimElement, true));

    private static int RunLength<T>(ReadOnlySpan<T> span, T element, bool atEnd)
    {
        int count = 0;
        while (count < span.Length
            && EqualityComparer<T>.Default.Equals(span[atEnd ? span.Length - 1 - count : count], element)) count++;
        return count;
    }
}
