using System.Text;

namespace System;

public readonly partial struct Guid : IEquatable<Guid>, IComparable<Guid>, ISpanFormattable
{
    public static readonly Guid Empty;
    private static uint s_made;

    // The digits as they are written, eight to a field.
    private readonly uint _a, _b, _c, _d;

    private Guid(uint a, uint b, uint c, uint d)
    {
        _a = a;
        _b = b;
        _c = c;
        _d = d;
    }

    public Guid(string g) => this = Parse(g);

    public static Guid NewGuid()
    {
        Runtime.Host.Unrepeatable("`Guid.NewGuid` gives another value in each run; this one is made up.", 1);
        uint seed = ++s_made * 0x9E3779B1;
        return new Guid(seed, seed * 31 & ~0xF000u | 0x4000, seed * 961 >> 2 | 1u << 31, seed * 29791);
    }

    public static Guid Parse(string input) =>
        TryParse(input, out Guid result) ? result : throw new FormatException("Unrecognized Guid format.");

    public static Guid Parse(ReadOnlySpan<char> input) =>
        TryParse(input, out Guid result) ? result : throw new FormatException("Unrecognized Guid format.");

    public static bool TryParse(string input, out Guid result) => TryParse(input.AsSpan(), out result);

    public static bool TryParse(ReadOnlySpan<char> input, out Guid result)
    {
        result = default;
        ReadOnlySpan<char> text = MemoryExtensions.Trimmed(input.Trim(), "{}()", true, true);
        ulong high = 0, low = 0;
        int digits = 0;
        foreach (char c in text)
        {
            if (c == '-' && text.Length == 36 && digits >= 8 && digits <= 20 && digits % 4 == 0) continue;
            if (!char.IsAsciiHexDigit(c)) return false;
            high = high << 4 | low >> 60;
            low = low << 4 | (uint)(c <= '9' ? c - '0' : (c | 32) - 'a' + 10);
            digits++;
        }
        if (digits == 32) result = new Guid((uint)(high >> 32), (uint)high, (uint)(low >> 32), (uint)low);
        return digits == 32;
    }

    private ReadOnlySpan<char> Text(ReadOnlySpan<char> format)
    {
        char kind = format.IsEmpty ? 'D' : char.ToUpperInvariant(format[0]);
        if (kind != 'D' && kind != 'N') throw Runtime.Host.Unsupported("This format of a `Guid`");
        var text = TextBuffer.Rent();
        for (int i = 0; i < 32; i++)
        {
            if (kind == 'D' && i >= 8 && i <= 20 && i % 4 == 0) text.Append('-');
            text.Append("0123456789abcdef"[(int)((i < 8 ? _a : i < 16 ? _b : i < 24 ? _c
                : _d) >> 28 - 4 * (i % 8) & 15)]);
        }
        return text.Release();
    }

    public override string ToString() => ToString(null);
    public string ToString(string format) => new string(Text(format));
    public string ToString(string format, IFormatProvider provider) => ToString(format);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default) =>
        Number.TryCopy(Text(format), destination, out charsWritten);
    bool ISpanFormattable.TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format,
        IFormatProvider provider) => TryFormat(destination, out charsWritten, format);

    public byte[] ToByteArray()
    {
        var bytes = new byte[16];
        TryWriteBytes(bytes);
        return bytes;
    }

    public bool TryWriteBytes(Span<byte> destination)
    {
        if (destination.Length < 16) return false;
        Unsafe.As<byte, Guid>(ref destination._reference) = new Guid(_a, _b << 16 | _b >> 16,
            Buffers.Binary.BinaryPrimitives.ReverseEndianness(_c), Buffers.Binary.BinaryPrimitives.ReverseEndianness(_d));
        return true;
    }

    public bool Equals(Guid g) => _a == g._a && _b == g._b && _c == g._c && _d == g._d;
    public override bool Equals(object o) => o is Guid other && Equals(other);
    public int CompareTo(Guid value) => (_a, _b, _c, _d).CompareTo((value._a, value._b, value._c, value._d));
    public static bool operator ==(Guid a, Guid b) => a.Equals(b);
    public static bool operator !=(Guid a, Guid b) => !a.Equals(b);

    /// The real one combines the four words as they lie in memory.
    public override int GetHashCode() =>
        (int)(_a ^ (_b << 16 | _b >> 16) ^ Buffers.Binary.BinaryPrimitives.ReverseEndianness(_c ^ _d));
}
