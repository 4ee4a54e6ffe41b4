using System.Globalization;
using System.Runtime;

namespace System;

public static partial class Convert
{
    private static long Within(long value, long min, long max, TypeCode type) =>
        value < min || value > max ? throw Number.Overflow(type) : value;

    private static long Nearest(double value, TypeCode type) =>
        Math.Abs(value) < 9223372036854775808.0 ? (long)Math.Round(value) : throw Number.Overflow(type);

    /// What a box holds, if it is an integer of any size.
    private static long Integer(object value) => value switch
    {
        null => 0,
        bool flag => flag ? 1 : 0,
        ulong large => checked((long)large),
        Enum => Enum.BitsOfBox(Host.Charge(value.MemberwiseClone())), // The real one boxes the underlying number.
        int or long or short or byte or char or uint or ushort or sbyte => Enum.BitsOfBox(value),
        _ => throw new InvalidCastException("Unable to cast object of type '" + value.GetType().ToString()
            + "' to type 'System.IConvertible'."),
    };

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static long ToInt64(object value) => value switch
    {
        string text => long.Parse(text),
        decimal number => ToInt64(number),
        double or float => ToInt64(ToDouble(value)),
        _ => Integer(value),
    };

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static double ToDouble(object value) => value switch
    {
        string text => double.Parse(text),
        decimal number => (double)number,
        double number => number,
        float number => (double)number,
        _ => (double)Integer(value),
    };

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static decimal ToDecimal(object value) => value switch
    {
        string text => decimal.Parse(text),
        decimal number => number,
        double number => (decimal)number,
        float number => (decimal)number,
        _ => (decimal)Integer(value),
    };

    public static long ToInt64(int value) => value;
    public static long ToInt64(double value) => Nearest(value, TypeCode.Int64);
    public static long ToInt64(decimal value) => (long)decimal.Round(value);
    public static long ToInt64(string value) => value == null ? 0 : long.Parse(value);
    public static long ToInt64(string value, int fromBase) =>
        fromBase == 10 ? long.Parse(value) : long.Parse(value, StyleOf(fromBase));
    public static int ToInt32(string value, int fromBase) =>
        fromBase == 10 ? int.Parse(value) : int.Parse(value, StyleOf(fromBase));
    public static int ToInt32(bool value) => value ? 1 : 0;
    public static int ToInt32(char value) => value;
    public static int ToInt32(byte value) => value;
    public static int ToInt32(float value) => ToInt32((double)value);
    public static int ToInt32(decimal value) => (int)decimal.Round(value);

    public static int ToInt32(long value) => (int)Within(value, int.MinValue, int.MaxValue, TypeCode.Int32);
    public static int ToInt32(int value) => ToInt32((long)value);
    public static int ToInt32(double value) => ToInt32(Nearest(value, TypeCode.Int32));
    public static int ToInt32(string value) => value == null ? default : int.Parse(value);
    public static int ToInt32(object value) =>
        value is int small ? small : value is long large ? ToInt32(large) : ToInt32(ToInt64(value));

    public static short ToInt16(long value) => (short)Within(value, short.MinValue, short.MaxValue, TypeCode.Int16);
    public static short ToInt16(int value) => ToInt16((long)value);
    public static short ToInt16(double value) => ToInt16(Nearest(value, TypeCode.Int16));
    public static short ToInt16(string value) => value == null ? default : short.Parse(value);
    public static short ToInt16(object value) => ToInt16(ToInt64(value));

    public static byte ToByte(long value) => (byte)Within(value, byte.MinValue, byte.MaxValue, TypeCode.Byte);
    public static byte ToByte(int value) => ToByte((long)value);
    public static byte ToByte(double value) => ToByte(Nearest(value, TypeCode.Byte));
    public static byte ToByte(string value) => value == null ? default : byte.Parse(value);
    public static byte ToByte(object value) => ToByte(ToInt64(value));

    public static uint ToUInt32(long value) => (uint)Within(value, uint.MinValue, uint.MaxValue, TypeCode.UInt32);
    public static uint ToUInt32(int value) => ToUInt32((long)value);
    public static uint ToUInt32(double value) => ToUInt32(Nearest(value, TypeCode.UInt32));
    public static uint ToUInt32(string value) => value == null ? default : uint.Parse(value);
    public static uint ToUInt32(object value) => ToUInt32(ToInt64(value));

    public static double ToDouble(int value) => value;
    public static double ToDouble(long value) => value;
    public static double ToDouble(float value) => (double)value;
    public static double ToDouble(double value) => value;
    public static double ToDouble(decimal value) => (double)value;
    public static double ToDouble(string value) => value == null ? 0 : double.Parse(value);

    public static float ToSingle(int value) => value;
    public static float ToSingle(long value) => value;
    public static float ToSingle(float value) => value;
    public static float ToSingle(double value) => (float)value;
    public static float ToSingle(decimal value) => (float)value;
    public static float ToSingle(string value) => value == null ? 0 : float.Parse(value);

    public static decimal ToDecimal(int value) => value;
    public static decimal ToDecimal(long value) => value;
    public static decimal ToDecimal(float value) => (decimal)value;
    public static decimal ToDecimal(double value) => (decimal)value;
    public static decimal ToDecimal(decimal value) => value;
    public static decimal ToDecimal(string value) => value == null ? 0 : decimal.Parse(value);

    public static char ToChar(int value) => (char)Within(value, 0, char.MaxValue, TypeCode.Char);
    public static char ToChar(byte value) => (char)value;
    public static bool ToBoolean(int value) => value != 0;
    public static bool ToBoolean(string value) => value != null && bool.Parse(value);
    public static bool ToBoolean(object value) => value is string text ? bool.Parse(text) : ToDouble(value) != 0;

    public static string ToString(object value) => value == null ? "" : string.TextOf(value);
    public static string ToString(object value, IFormatProvider provider) => ToString(value);
    public static string ToString(string value) => value;
    public static string ToString(bool value) => value.ToString();
    public static string ToString(char value) => value.ToString();
    public static string ToString(int value) => value.ToString();
    public static string ToString(long value) => value.ToString();
    public static string ToString(double value) => value.ToString();
    public static string ToString(decimal value) => value.ToString();
    public static string ToString(int value, int toBase) => value.ToString(FormatOf(toBase));
    public static string ToString(long value, int toBase) => value.ToString(FormatOf(toBase));

    private static string FormatOf(int radix) =>
        radix == 10 ? "D" : StyleOf(radix) == NumberStyles.HexNumber ? "x" : "b";

    private static NumberStyles StyleOf(int radix) =>
        radix == 16 ? NumberStyles.HexNumber : radix == 2 ? NumberStyles.BinaryNumber
            : throw Host.Unsupported("Converting in this base");

    public static object ChangeType(object value, Type conversionType) =>
        value?.GetType() == conversionType ? value
        : conversionType == typeof(int) ? ToInt32(value)
        : conversionType == typeof(long) ? ToInt64(value)
        : conversionType == typeof(double) ? ToDouble(value)
        : conversionType == typeof(decimal) ? ToDecimal(value)
        : conversionType == typeof(bool) ? ToBoolean(value)
        : conversionType == typeof(string) && value != null ? (object)ToString(value)
        : throw Host.Unsupported("Converting to this type");
}
