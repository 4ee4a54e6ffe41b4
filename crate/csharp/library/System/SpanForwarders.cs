namespace System;

/// Before C# 14, a `Span<T>` did not convert to reach an extension method of `ReadOnlySpan<T>`.
public static partial class MemoryExtensions
{
    public static bool Contains<T>(this Span<T> span, T value) where T : IEquatable<T> =>
        Contains((ReadOnlySpan<T>)span, value);
    public static int IndexOf<T>(this Span<T> span, T value) where T : IEquatable<T> =>
        IndexOf((ReadOnlySpan<T>)span, value);
    public static int IndexOf<T>(this Span<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        IndexOf((ReadOnlySpan<T>)span, value);
    public static int LastIndexOf<T>(this Span<T> span, T value) where T : IEquatable<T> =>
        LastIndexOf((ReadOnlySpan<T>)span, value);
    public static int IndexOfAny<T>(this Span<T> span, T value0, T value1) where T : IEquatable<T> =>
        IndexOfAny((ReadOnlySpan<T>)span, value0, value1);
    public static int IndexOfAny<T>(this Span<T> span, ReadOnlySpan<T> values) where T : IEquatable<T> =>
        IndexOfAny((ReadOnlySpan<T>)span, values);
    public static int LastIndexOf<T>(this Span<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        LastIndexOf((ReadOnlySpan<T>)span, value);
    public static int SequenceCompareTo<T>(this Span<T> span, ReadOnlySpan<T> other) where T : IComparable<T> =>
        SequenceCompareTo((ReadOnlySpan<T>)span, other);
    public static bool SequenceEqual<T>(this Span<T> span, ReadOnlySpan<T> other) where T : IEquatable<T> =>
        SequenceEqual((ReadOnlySpan<T>)span, other);
    public static bool StartsWith<T>(this Span<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        StartsWith((ReadOnlySpan<T>)span, value);
    public static bool EndsWith<T>(this Span<T> span, ReadOnlySpan<T> value) where T : IEquatable<T> =>
        EndsWith((ReadOnlySpan<T>)span, value);
    public static int Count<T>(this Span<T> span, T value) where T : IEquatable<T> =>
        Count((ReadOnlySpan<T>)span, value);
    public static int BinarySearch<T, TComparable>(this Span<T> span, TComparable comparable)
        where TComparable : IComparable<T> => BinarySearch((ReadOnlySpan<T>)span, comparable);
}
