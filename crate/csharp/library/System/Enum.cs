using System.Runtime;
using System.Text;

namespace System;

/// An enum's names, in the order of their values taken as unsigned.
internal sealed class EnumNames
{
    internal string[] Names;
    internal long[] Values;

    internal static EnumNames Of(Type type)
    {
        if (!type.IsEnum) throw new ArgumentException("Type provided must be an Enum.", "enumType");
        ref EnumNames known = ref Unsafe.As<RuntimeType>(type).Names;
        if (known != null) return known;
        int count = 0;
        while (Runtime.Reflection.LiteralName(type, count) != null) count++;
        bool before = Host.SetUncounted(true);
        known = new EnumNames { Names = new string[count], Values = new long[count] };
        Host.SetUncounted(before);
        for (int i = 0; i < count; i++)
        {
            long value = Runtime.Reflection.LiteralValue(type, i);
            int at = i;
            for (; at > 0 && (ulong)known.Values[at - 1] > (ulong)value; at--)
            {
                known.Values[at] = known.Values[at - 1];
                known.Names[at] = known.Names[at - 1];
            }
            known.Values[at] = value;
            known.Names[at] = Runtime.Reflection.LiteralName(type, i);
        }
        return known;
    }

    internal string NameOf(long value)
    {
        for (int i = 0; i < Values.Length; i++)
            if (Values[i] == value) return Names[i];
        return null;
    }

    /// Appends the names of the flags that make up a value exactly, if some do.
    internal bool AppendFlags(ref TextBuffer text, long value, int below)
    {
        for (int i = below - 1; i >= 0; i--)
        {
            if (Values[i] == 0 || (value & Values[i]) != Values[i]) continue;
            long rest = value & ~Values[i];
            if (rest != 0)
            {
                if (!AppendFlags(ref text, rest, i)) return false;
                text.Append(", ");
            }
            text.Append(Names[i]);
            return true;
        }
        return false;
    }
}

public abstract partial class Enum : ValueType, IComparable, ISpanFormattable
{
    protected Enum() { }

    internal static long Read(Type type, ref byte data)
    {
        bool signed = type.Has(TypeTraits.Signed);
        switch (Runtime.Reflection.SizeOf(type))
        {
            case 1: return signed ? (sbyte)data : (long)data;
            case 2: return signed ? Unsafe.As<byte, short>(ref data) : (long)Unsafe.As<byte, ushort>(ref data);
            case 4: return signed ? Unsafe.As<byte, int>(ref data) : (long)Unsafe.As<byte, uint>(ref data);
            default: return Unsafe.As<byte, long>(ref data);
        }
    }

    internal static long BitsOf<T>(T value) => Read(typeof(T), ref Unsafe.As<T, byte>(ref value));
    internal static long BitsOfBox(object value) => Read(value.GetType(), ref RuntimeHelpers.GetRawData(value));
    internal static int Order(Type type, long a, long b) =>
        type.Has(TypeTraits.Signed) ? a.CompareTo(b) : ((ulong)a).CompareTo((ulong)b);

    [Intrinsic]
    [MethodImpl(MethodImplOptions.NoInlining)]
    public bool HasFlag(Enum flag)
    {
        if (flag == null) ThrowHelper.ArgumentNull("flag");
        if (flag.GetType() != GetType())
            throw new ArgumentException("The argument type, '" + flag.GetType()
                + "', is not the same as the enum type '" + GetType() + "'.");
        long bits = BitsOfBox(flag);
        return (BitsOfBox(this) & bits) == bits;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public override bool Equals(object obj) =>
        obj != null && obj.GetType() == GetType() && BitsOfBox(obj) == BitsOfBox(this);

    [MethodImpl(MethodImplOptions.NoInlining)]
    public override int GetHashCode() =>
        Runtime.Reflection.SizeOf(GetType()) == 8 ? BitsOfBox(this).GetHashCode() : (int)BitsOfBox(this);

    [MethodImpl(MethodImplOptions.NoInlining)]
    public int CompareTo(object target)
    {
        if (target == null) return 1;
        if (target.GetType() != GetType()) throw new ArgumentException("Object must be the same type as the enum.");
        return Order(GetType(), BitsOfBox(this), BitsOfBox(target));
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public override string ToString() => ToString(null);

    public string ToString(string format, IFormatProvider provider) => ToString(format);

    [MethodImpl(MethodImplOptions.NoInlining)]
    public string ToString(string format)
    {
        bool named = format == null || format == "" || format == "G" || format == "g";
        string name = named ? EnumNames.Of(GetType()).NameOf(BitsOfBox(this)) : null;
        if (name != null) return name;
        var text = TextBuffer.Rent();
        Append(ref text, format);
        return text.Length > 0 && char.IsDigit(text.Span[0]) ? Number.Keep(text.Release()) : text.Finish();
    }

    bool ISpanFormattable.TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format,
        IFormatProvider provider)
    {
        var text = TextBuffer.Rent();
        Append(ref text, format);
        return Number.TryCopy(text.Release(), destination, out charsWritten);
    }

    private void Append(ref TextBuffer text, ReadOnlySpan<char> format)
    {
        Type type = GetType();
        long bits = BitsOfBox(this);
        char kind = format.Length == 0 ? 'G' : format.Length == 1 ? char.ToUpperInvariant(format[0]) : '?';
        if (kind == 'X')
        {
            text.Append(Number.Format(TypeCode.Int64, ref bits,
                "X16").AsSpan(16 - 2 * Runtime.Reflection.SizeOf(type)));
            return;
        }
        if (kind != 'G' && kind != 'F' && kind != 'D')
            throw new FormatException("Format string can be only \"G\", \"g\", \"X\", \"x\", \"F\", \"f\", \"D\" or \"d\".");
        EnumNames names = EnumNames.Of(type);
        string name = kind == 'D' ? null : names.NameOf(bits);
        bool combines = kind == 'F' || (kind == 'G' && type.Has(TypeTraits.Flags));
        if (name != null) text.Append(name);
        else if (!combines || !names.AppendFlags(ref text, bits, names.Values.Length))
            text.Append(Number.Format(type.Has(TypeTraits.Signed) ? TypeCode.Int64 : TypeCode.UInt64, ref bits,
                default));
    }

    public static Type GetUnderlyingType(Type enumType) => Runtime.Reflection.Inner(enumType);
    public static string GetName(Type enumType, object value) => EnumNames.Of(enumType).NameOf(BitsOfBox(value));
    public static string[] GetNames(Type enumType) => new ReadOnlySpan<string>(EnumNames.Of(enumType).Names).ToArray();
    public static object ToObject(Type enumType, int value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, long value) =>
        Runtime.Reflection.Box(enumType, ref Unsafe.As<long, byte>(ref value));

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static bool IsDefined(Type enumType, object value) =>
        value is string name ? Array.IndexOf(EnumNames.Of(enumType).Names, name) >= 0
            : GetName(enumType, value) != null;

    public static Array GetValues(Type enumType)
    {
        long[] values = EnumNames.Of(enumType).Values;
        Array array = Runtime.Reflection.NewArray(enumType, values.Length);
        for (int i = 0; i < values.Length; i++)
            Buffer.MoveBytes(ref array.Element(i), ref Unsafe.As<long, byte>(ref values[i]), array.ElementSize);
#if !NET8_0_OR_GREATER
        foreach (long value in values) Runtime.Host.Charge(ToObject(enumType, value)); // Each is stored from a box.
#endif
        return array;
    }

#if NET8_0_OR_GREATER
    public static string GetName<TEnum>(TEnum value) where TEnum : struct, Enum =>
        EnumNames.Of(typeof(TEnum)).NameOf(BitsOf(value));
    public static string[] GetNames<TEnum>() where TEnum : struct, Enum => GetNames(typeof(TEnum));
    public static TEnum[] GetValues<TEnum>() where TEnum : struct, Enum => (TEnum[])GetValues(typeof(TEnum));
    public static TEnum Parse<TEnum>(ReadOnlySpan<char> value) where TEnum : struct =>
        TryParse(value, false, out TEnum result) ? result : Parse<TEnum>(value.ToString());
    public static bool TryParse<TEnum>(ReadOnlySpan<char> value, out TEnum result) where TEnum : struct =>
        TryParse(value, false, out result);
    public static bool TryParse<TEnum>(ReadOnlySpan<char> value, bool ignoreCase, out TEnum result) where TEnum : struct =>
        TryRead(value, ignoreCase, out result);
    public static bool IsDefined<TEnum>(TEnum value) where TEnum : struct, Enum => GetName(value) != null;
#endif

    public static object Parse(Type enumType, string value) => Parse(enumType, value, false);
    public static object Parse(Type enumType, string value, bool ignoreCase) =>
        ToObject(enumType, ParseBits(enumType, value, ignoreCase));
    public static TEnum Parse<TEnum>(string value) where TEnum : struct => Parse<TEnum>(value, false);
    public static bool TryParse<TEnum>(string value, out TEnum result) where TEnum : struct =>
        TryParse(value, false, out result);

    public static TEnum Parse<TEnum>(string value, bool ignoreCase) where TEnum : struct
    {
        long bits = ParseBits(typeof(TEnum), value, ignoreCase);
        return Unsafe.As<long, TEnum>(ref bits);
    }

    public static bool TryParse<TEnum>(string value, bool ignoreCase, out TEnum result) where TEnum : struct =>
        TryRead(value, ignoreCase, out result);

    private static bool TryRead<TEnum>(ReadOnlySpan<char> value, bool ignoreCase, out TEnum result)
    {
        bool parsed = TryParseBits(typeof(TEnum), value, ignoreCase, out long bits);
        result = parsed ? Unsafe.As<long, TEnum>(ref bits) : default;
        return parsed;
    }

    private static long ParseBits(Type type, string value, bool ignoreCase)
    {
        if (value == null) ThrowHelper.ArgumentNull("value");
        return TryParseBits(type, value, ignoreCase, out long bits) ? bits
            : throw new ArgumentException("Requested value '" + value + "' was not found.");
    }

    private static bool TryParseBits(Type type, ReadOnlySpan<char> text, bool ignoreCase, out long bits)
    {
        if (long.TryParse(text, out bits)) return true;
        EnumNames names = EnumNames.Of(type);
        var comparison = ignoreCase ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;
        while (true)
        {
            int comma = text.IndexOf(','), index = 0;
            ReadOnlySpan<char> name = (comma < 0 ? text : text.Slice(0, comma)).Trim();
            while (index < names.Names.Length && !name.Equals(names.Names[index], comparison)) index++;
            if (index == names.Names.Length) return false;
            bits |= names.Values[index];
            if (comma < 0) return true;
            text = text.Slice(comma + 1);
        }
    }
}
