using System.Collections;
using System.Runtime;

namespace System;

public enum StringComparison { CurrentCulture, CurrentCultureIgnoreCase, InvariantCulture, InvariantCultureIgnoreCase,
    Ordinal, OrdinalIgnoreCase }

/// Making, comparing and searching. The interpreter knows where the length and the characters are.
public sealed partial class String : IComparable, IComparable<string>, IEquatable<string>, IEnumerable<char>, ICloneable
{
    public static readonly string Empty = "";

    private static extern string FastAllocateString(int length);

    /// The one string with this text among the literals, which costs nothing.
    internal static extern string InternedAs(ref char chars, int length);

    [Intrinsic] internal extern ref char GetRawStringData();
    public extern int Length { [Intrinsic] get; }

    // Each runs the `Ctor` with its parameters.
    public extern String(char c, int count);
    public extern String(char[] value);
    public extern String(char[] value, int startIndex, int length);
    public extern String(ReadOnlySpan<char> value);

    private static string Ctor(char[] value) => Ctor(new ReadOnlySpan<char>(value));
    private static string Ctor(char[] value, int startIndex, int length) =>
        Ctor(new ReadOnlySpan<char>(value, startIndex, length));

    private static string Ctor(ReadOnlySpan<char> value)
    {
        if (value.Length == 0) return "";
        string text = FastAllocateString(value.Length);
        Buffer.Memmove(ref text.GetRawStringData(), ref value._reference, value.Length);
        return text;
    }

    private static string Ctor(char c, int count)
    {
        if (count < 0) ArgumentOutOfRangeException.Throw(count, "count", "be a non-negative value");
        string text = Blank(count);
        text.Writable.Fill(c);
        return text;
    }

    internal static string Blank(int length) => length == 0 ? "" : FastAllocateString(length);
    internal Span<char> Writable => new Span<char>(ref GetRawStringData(), Length);

    /// A part of this string, which is the string itself if it is the whole.
    private string Keep(ReadOnlySpan<char> part) => part.Length == Length ? this : Ctor(part);

    public static string Create<TState>(int length, TState state, Buffers.SpanAction<char, TState> action)
    {
        if (action == null) ThrowHelper.ArgumentNull("action");
        if (length <= 0)
        {
            if (length == 0) return Empty;
            ThrowHelper.OutOfRange("length");
        }
        string text = FastAllocateString(length);
        action(new Span<char>(ref text.GetRawStringData(), length), state);
        return text;
    }

    [IndexerName("Chars")]
    public char this[int index]
    {
        [Intrinsic]
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get
        {
            if ((uint)index >= (uint)Length) ThrowHelper.IndexOutOfRange();
            return Unsafe.Add(ref GetRawStringData(), index);
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static implicit operator ReadOnlySpan<char>(string value) =>
        (object)value == null ? default : new ReadOnlySpan<char>(ref value.GetRawStringData(), value.Length);

    public static bool IsNullOrEmpty(string value) => (object)value == null || value.Length == 0;
    public static bool IsNullOrWhiteSpace(string value) => value.AsSpan().IsWhiteSpace();
    public static string Intern(string str) => InternedAs(ref str.GetRawStringData(), str.Length);
    public override string ToString() => this;
    public string ToString(IFormatProvider provider) => this;
    public object Clone() => this;
    public char[] ToCharArray() => this.AsSpan().ToArray();
    public char[] ToCharArray(int startIndex, int length) => this.AsSpan(startIndex, length).ToArray();
    public void CopyTo(Span<char> destination) => this.AsSpan().CopyTo(destination);
    public bool TryCopyTo(Span<char> destination) => this.AsSpan().TryCopyTo(destination);
    public void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count) =>
        this.AsSpan(sourceIndex, count).CopyTo(destination.AsSpan(destinationIndex));
    public CharEnumerator GetEnumerator() => new CharEnumerator(this);
    IEnumerator<char> IEnumerable<char>.GetEnumerator() => new CharEnumerator(this);
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    [Intrinsic]
    public static bool Equals(string a, string b) =>
        (object)a == b || ((object)a != null && (object)b != null && a.Length == b.Length && a.HasCharsOf(b));

    private bool HasCharsOf(string other) =>
        Buffer.CommonBytes(ref Unsafe.As<char, byte>(ref GetRawStringData()),
            ref Unsafe.As<char, byte>(ref other.GetRawStringData()), 2 * Length) == 2 * Length;

    public static bool operator ==(string a, string b) => Equals(a, b);
    public static bool operator !=(string a, string b) => !Equals(a, b);
    public bool Equals(string value) => Equals(this, value);
    public override bool Equals(object obj) => Equals(this, obj as string);
    public bool Equals(string value, StringComparison comparisonType) => Equals(this, value, comparisonType);
    public static bool Equals(string a, string b, StringComparison comparisonType) =>
        Compare(a, b, comparisonType) == 0;

    public override int GetHashCode()
    {
        Host.Unrepeatable("A string's hash code differs from run to run; this one is made up.", 1);
        return OrdinalHash();
    }

    internal int OrdinalHash() => Buffer.HashBytes(ref Unsafe.As<char, byte>(ref GetRawStringData()), 2 * Length);

    public static int Compare(string strA, string strB, StringComparison comparisonType) =>
        (object)strA == null || (object)strB == null ? (strA != null).CompareTo(strB != null)
            : strA.AsSpan().CompareTo(strB, comparisonType);

    public static int Compare(string strA, string strB) => Compare(strA, strB, StringComparison.CurrentCulture);
    public static int Compare(string strA, string strB, bool ignoreCase) =>
        Compare(strA, strB, ignoreCase ? StringComparison.CurrentCultureIgnoreCase : StringComparison.CurrentCulture);
    public static int Compare(string strA, int indexA, string strB, int indexB, int length, StringComparison comparisonType) =>
        strA.AsSpan(indexA, Math.Min(length, strA.Length - indexA))
            .CompareTo(strB.AsSpan(indexB, Math.Min(length, strB.Length - indexB)), comparisonType);
    public int CompareTo(string strB) => Compare(this, strB);
    public int CompareTo(object value) =>
        value == null || value is string ? CompareTo((string)value) : throw ThrowHelper.WrongType("String");

    /// The real one compares two characters at a time, so it may compare the zero that ends the shorter string.
    public static int CompareOrdinal(string strA, string strB)
    {
        int order = Compare(strA, strB, StringComparison.Ordinal);
        if (order == 0 || (object)strA == null || (object)strB == null) return order;
        int shared = Math.Min(strA.Length, strB.Length);
        bool reachesZero = (shared == 0 || shared % 2 == 1)
            && strA.AsSpan(0, shared).SequenceEqual(strB.AsSpan(0, shared));
        return !reachesZero ? order : order > 0 ? strA[shared] : -strB[shared];
    }

    private static ReadOnlySpan<char> Sought(string value)
    {
        if ((object)value == null) ThrowHelper.ArgumentNull("value");
        return value;
    }

    private static int From(int start, int index) => index < 0 ? -1 : start + index;

    public bool Contains(char value) => IndexOf(value) >= 0;
    public bool Contains(char value, StringComparison comparisonType) => IndexOf(value, comparisonType) >= 0;
    public int IndexOf(char value, StringComparison comparisonType) =>
        this.AsSpan().IndexOf(new ReadOnlySpan<char>(in value), comparisonType);
    public int IndexOf(string value, int startIndex, int count) =>
        From(startIndex, this.AsSpan(startIndex, count).IndexOf(Sought(value)));
    public int IndexOfAny(char[] anyOf, int startIndex) =>
        From(startIndex, SpanHelpers.IndexOfAny<char>(this.AsSpan(startIndex), anyOf));
    public bool Contains(string value) => IndexOf(value) >= 0;
    public bool Contains(string value, StringComparison comparisonType) => IndexOf(value, comparisonType) >= 0;
    public bool StartsWith(char value) => Length > 0 && this[0] == value;
    public bool StartsWith(string value) => this.AsSpan().StartsWith(Sought(value));
    public bool StartsWith(string value, StringComparison comparisonType) =>
        this.AsSpan().StartsWith(Sought(value), comparisonType);
    public bool EndsWith(char value) => Length > 0 && this[Length - 1] == value;
    public bool EndsWith(string value) => this.AsSpan().EndsWith(Sought(value));
    public bool EndsWith(string value, StringComparison comparisonType) =>
        this.AsSpan().EndsWith(Sought(value), comparisonType);
    public int IndexOf(char value) => this.AsSpan().IndexOf(value);
    public int IndexOf(char value, int startIndex) => From(startIndex, this.AsSpan(startIndex).IndexOf(value));
    public int IndexOf(char value, int startIndex, int count) =>
        From(startIndex, this.AsSpan(startIndex, count).IndexOf(value));
    public int IndexOf(string value) => this.AsSpan().IndexOf(Sought(value));
    public int IndexOf(string value, int startIndex) => IndexOf(value, startIndex, StringComparison.Ordinal);
    public int IndexOf(string value, StringComparison comparisonType) => IndexOf(value, 0, comparisonType);
    public int IndexOf(string value, int startIndex, StringComparison comparisonType) =>
        From(startIndex, this.AsSpan(startIndex).IndexOf(Sought(value), comparisonType));
    public int IndexOfAny(char[] anyOf) => SpanHelpers.IndexOfAny<char>(this, anyOf);
    [MethodImpl(MethodImplOptions.NoInlining)]
    public int LastIndexOfAny(char[] anyOf)
    {
        int last = -1;
        foreach (char value in anyOf) last = Math.Max(last, LastIndexOf(value));
        return last;
    }

    public int LastIndexOf(char value) => this.AsSpan().LastIndexOf(value);
    public int LastIndexOf(char value, int startIndex) =>
        Length == 0 ? -1 : this.AsSpan(0, startIndex + 1).LastIndexOf(value);
    public int LastIndexOf(string value) => LastIndexOf(value, StringComparison.Ordinal);

    public int LastIndexOf(string value, StringComparison comparisonType)
    {
        int index = Length - Sought(value).Length;
        while (index >= 0 && !this.AsSpan(index).StartsWith(value, comparisonType)) index--;
        return Math.Max(index, -1);
    }
}

public sealed partial class CharEnumerator : IEnumerator<char>
{
    private readonly string _str;
    private int _index = -1;

    internal CharEnumerator(string text) => _str = text;

    public bool MoveNext() => _index < _str.Length && ++_index < _str.Length;
    public char Current => _str[_index];
    object IEnumerator.Current => Current;
    public void Reset() => _index = -1;
    public void Dispose() { }
}

public abstract partial class StringComparer : IComparer<string>, IEqualityComparer<string>
{
    private sealed class ByComparison : StringComparer
    {
        internal StringComparison Comparison;

        public override int Compare(string x, string y) => string.Compare(x, y, Comparison);
        public override bool Equals(string x, string y) => string.Equals(x, y, Comparison);

        public override int GetHashCode(string obj)
        {
            int hash = 17;
            foreach (char c in obj) hash = hash * 31 + char.ToUpperInvariant(c);
            return hash;
        }
    }

    protected StringComparer() { }

    public static StringComparer Ordinal { get; } = new ByComparison { Comparison = StringComparison.Ordinal };
    public static StringComparer OrdinalIgnoreCase { get; } =
        new ByComparison { Comparison = StringComparison.OrdinalIgnoreCase };
    public static StringComparer CurrentCulture => Ordinal;
    public static StringComparer CurrentCultureIgnoreCase => OrdinalIgnoreCase;
    public static StringComparer InvariantCulture => Ordinal;
    public static StringComparer InvariantCultureIgnoreCase => OrdinalIgnoreCase;

    public abstract int Compare(string x, string y);
    public abstract bool Equals(string x, string y);
    public abstract int GetHashCode(string obj);
}
