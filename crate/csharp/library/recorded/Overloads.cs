// Written by conformance/tools/dotnet/RecordLibrary.cs: the real overloads that the library lacks.
namespace System {
public partial class AppDomain {
    [Missing] public extern void MemberwiseClone(bool cloneIdentity);
}
public partial class Array {
    [Missing] public extern void CopyTo(System.Array array, long index);
    [Missing] public extern void GetValue(int index1, int index2);
    [Missing] public extern void GetValue(int index1, int index2, int index3);
    [Missing] public extern void GetValue(long index);
    [Missing] public extern void GetValue(long index1, long index2);
    [Missing] public extern void GetValue(long index1, long index2, long index3);
    [Missing] public extern void GetValue(params int[] indices);
    [Missing] public extern void GetValue(params long[] indices);
    [Missing] public extern void SetValue(object value, int index1, int index2);
    [Missing] public extern void SetValue(object value, int index1, int index2, int index3);
    [Missing] public extern void SetValue(object value, long index);
    [Missing] public extern void SetValue(object value, long index1, long index2);
    [Missing] public extern void SetValue(object value, long index1, long index2, long index3);
    [Missing] public extern void SetValue(object value, params int[] indices);
    [Missing] public extern void SetValue(object value, params long[] indices);
    [Missing] public static extern void BinarySearch(System.Array array, int index, int length, object value);
    [Missing] public static extern void BinarySearch(System.Array array, int index, int length, object value, System.Collections.IComparer comparer);
    [Missing] public static extern void BinarySearch(System.Array array, object value);
    [Missing] public static extern void BinarySearch(System.Array array, object value, System.Collections.IComparer comparer);
    [Missing] public static extern void BinarySearch<T>(T[] array, int index, int length, T value, System.Collections.Generic.IComparer<T> comparer);
    [Missing] public static extern void Copy(System.Array sourceArray, long sourceIndex, System.Array destinationArray, long destinationIndex, long length);
    [Missing] public static extern void CreateInstance(System.Type elementType, int length1, int length2);
    [Missing] public static extern void CreateInstance(System.Type elementType, int length1, int length2, int length3);
    [Missing] public static extern void CreateInstance(System.Type elementType, int[] lengths, int[] lowerBounds);
    [Missing] public static extern void CreateInstance(System.Type elementType, params int[] lengths);
    [Missing] public static extern void CreateInstance(System.Type elementType, params long[] lengths);
    [Missing] public static extern void FindLastIndex<T>(T[] array, int startIndex, System.Predicate<T> match);
    [Missing] public static extern void FindLastIndex<T>(T[] array, int startIndex, int count, System.Predicate<T> match);
    [Missing] public static extern void IndexOf(System.Array array, object value);
    [Missing] public static extern void IndexOf(System.Array array, object value, int startIndex);
    [Missing] public static extern void IndexOf(System.Array array, object value, int startIndex, int count);
    [Missing] public static extern void LastIndexOf(System.Array array, object value);
    [Missing] public static extern void LastIndexOf(System.Array array, object value, int startIndex);
    [Missing] public static extern void LastIndexOf(System.Array array, object value, int startIndex, int count);
    [Missing] public static extern void LastIndexOf<T>(T[] array, T value, int startIndex);
    [Missing] public static extern void LastIndexOf<T>(T[] array, T value, int startIndex, int count);
    [Missing] public static extern void Reverse(System.Array array);
    [Missing] public static extern void Reverse(System.Array array, int index, int length);
    [Missing] public static extern void Sort(System.Array array);
    [Missing] public static extern void Sort(System.Array array, System.Collections.IComparer comparer);
    [Missing] public static extern void Sort(System.Array array, int index, int length);
    [Missing] public static extern void Sort(System.Array array, int index, int length, System.Collections.IComparer comparer);
    [Missing] public static extern void Sort(System.Array keys, System.Array items);
    [Missing] public static extern void Sort(System.Array keys, System.Array items, System.Collections.IComparer comparer);
    [Missing] public static extern void Sort(System.Array keys, System.Array items, int index, int length);
    [Missing] public static extern void Sort(System.Array keys, System.Array items, int index, int length, System.Collections.IComparer comparer);
    [Missing] public static extern void Sort<TKey, TValue>(TKey[] keys, TValue[] items, System.Collections.Generic.IComparer<TKey> comparer);
    [Missing] public static extern void Sort<TKey, TValue>(TKey[] keys, TValue[] items, int index, int length);
    [Missing] public static extern void Sort<TKey, TValue>(TKey[] keys, TValue[] items, int index, int length, System.Collections.Generic.IComparer<TKey> comparer);
}
public partial class Delegate {
    [Missing] public extern Delegate(System.Type target, string method);
    [Missing] public extern Delegate(object target, string method);
    [Missing] public static extern void Combine(params System.Delegate[] delegates);
}
#if NET9_0 || NET10_0
public partial class Delegate {
    [Missing] public static extern void Combine(params System.ReadOnlySpan<System.Delegate> delegates);
}
#endif
public partial class Enum {
    [Missing] public extern void ToString(System.IFormatProvider provider);
    [Missing] public static extern void ToObject(System.Type enumType, byte value);
    [Missing] public static extern void ToObject(System.Type enumType, object value);
    [Missing] public static extern void ToObject(System.Type enumType, sbyte value);
    [Missing] public static extern void ToObject(System.Type enumType, short value);
    [Missing] public static extern void ToObject(System.Type enumType, uint value);
    [Missing] public static extern void ToObject(System.Type enumType, ulong value);
    [Missing] public static extern void ToObject(System.Type enumType, ushort value);
    [Missing] public static extern void TryParse(System.Type enumType, string value, bool ignoreCase, out object result);
    [Missing] public static extern void TryParse(System.Type enumType, string value, out object result);
}
#if NET8_0 || NET9_0 || NET10_0
public partial class Enum {
    [Missing] public static extern void Parse(System.Type enumType, System.ReadOnlySpan<char> value);
    [Missing] public static extern void Parse(System.Type enumType, System.ReadOnlySpan<char> value, bool ignoreCase);
    [Missing] public static extern void Parse<TEnum>(System.ReadOnlySpan<char> value, bool ignoreCase) where TEnum : struct;
    [Missing] public static extern void TryParse(System.Type enumType, System.ReadOnlySpan<char> value, bool ignoreCase, out object result);
    [Missing] public static extern void TryParse(System.Type enumType, System.ReadOnlySpan<char> value, out object result);
}
#endif
public partial class InvalidCastException {
    [Missing] public extern InvalidCastException(string message, int errorCode);
}
public partial class Lazy<T> {
    [Missing] public extern Lazy(System.Threading.LazyThreadSafetyMode mode);
    [Missing] public extern Lazy(bool isThreadSafe);
}
public partial class MarshalByRefObject {
    [Missing] public extern void MemberwiseClone(bool cloneIdentity);
}
public partial class MulticastDelegate {
    [Missing] public extern MulticastDelegate(System.Type target, string method);
    [Missing] public extern MulticastDelegate(object target, string method);
    [Missing] public static extern void Combine(params System.Delegate[] delegates);
}
#if NET9_0 || NET10_0
public partial class MulticastDelegate {
    [Missing] public static extern void Combine(params System.ReadOnlySpan<System.Delegate> delegates);
}
#endif
public partial class ObjectDisposedException {
    [Missing] public extern ObjectDisposedException(string message, System.Exception innerException);
}
public partial class String {
    [Missing] public extern void EndsWith(string value, bool ignoreCase, System.Globalization.CultureInfo culture);
    [Missing] public extern void GetHashCode(System.StringComparison comparisonType);
    [Missing] public extern void IndexOf(string value, int startIndex, int count, System.StringComparison comparisonType);
    [Missing] public extern void IndexOfAny(char[] anyOf, int startIndex, int count);
    [Missing] public extern void LastIndexOf(char value, int startIndex, int count);
    [Missing] public extern void LastIndexOf(string value, int startIndex);
    [Missing] public extern void LastIndexOf(string value, int startIndex, System.StringComparison comparisonType);
    [Missing] public extern void LastIndexOf(string value, int startIndex, int count);
    [Missing] public extern void LastIndexOf(string value, int startIndex, int count, System.StringComparison comparisonType);
    [Missing] public extern void LastIndexOfAny(char[] anyOf, int startIndex);
    [Missing] public extern void LastIndexOfAny(char[] anyOf, int startIndex, int count);
    [Missing] public extern void Replace(string oldValue, string newValue, bool ignoreCase, System.Globalization.CultureInfo culture);
    [Missing] public extern void StartsWith(string value, bool ignoreCase, System.Globalization.CultureInfo culture);
    [Missing] public static extern void Compare(string strA, int indexA, string strB, int indexB, int length);
    [Missing] public static extern void Compare(string strA, int indexA, string strB, int indexB, int length, System.Globalization.CultureInfo culture, System.Globalization.CompareOptions options);
    [Missing] public static extern void Compare(string strA, int indexA, string strB, int indexB, int length, bool ignoreCase);
    [Missing] public static extern void Compare(string strA, int indexA, string strB, int indexB, int length, bool ignoreCase, System.Globalization.CultureInfo culture);
    [Missing] public static extern void Compare(string strA, string strB, System.Globalization.CultureInfo culture, System.Globalization.CompareOptions options);
    [Missing] public static extern void Compare(string strA, string strB, bool ignoreCase, System.Globalization.CultureInfo culture);
    [Missing] public static extern void CompareOrdinal(string strA, int indexA, string strB, int indexB, int length);
    [Missing] public static extern void GetHashCode(System.ReadOnlySpan<char> value);
    [Missing] public static extern void GetHashCode(System.ReadOnlySpan<char> value, System.StringComparison comparisonType);
    [Missing] public static extern void Join(char separator, string[] value, int startIndex, int count);
}
#if NET9_0
public partial class String {
    [Missing] public extern void Trim(params System.ReadOnlySpan<char> trimChars);
    [Missing] public extern void TrimEnd(params System.ReadOnlySpan<char> trimChars);
    [Missing] public extern void TrimStart(params System.ReadOnlySpan<char> trimChars);
}
#endif
#if NET8_0
public partial class String {
    [Missing] public static extern void Format(System.IFormatProvider provider, System.Text.CompositeFormat format, System.ReadOnlySpan<object> args);
}
#endif
#if NET9_0 || NET10_0
public partial class String {
    [Missing] public static extern void Format(System.IFormatProvider provider, System.Text.CompositeFormat format, params System.ReadOnlySpan<object> args);
}
#endif
#if NET8_0 || NET9_0 || NET10_0
public partial class String {
    [Missing] public static extern void Format(System.IFormatProvider provider, System.Text.CompositeFormat format, params object[] args);
}
#endif
public partial class StringComparer {
    [Missing] public extern void Compare(object x, object y);
    [Missing] public extern void GetHashCode(object obj);
}
public partial class Type {
    [Missing] public static extern void GetType(string typeName);
    [Missing] public static extern void GetType(string typeName, System.Func<System.Reflection.AssemblyName, System.Reflection.Assembly> assemblyResolver, System.Func<System.Reflection.Assembly, string, bool, System.Type> typeResolver);
    [Missing] public static extern void GetType(string typeName, System.Func<System.Reflection.AssemblyName, System.Reflection.Assembly> assemblyResolver, System.Func<System.Reflection.Assembly, string, bool, System.Type> typeResolver, bool throwOnError);
    [Missing] public static extern void GetType(string typeName, System.Func<System.Reflection.AssemblyName, System.Reflection.Assembly> assemblyResolver, System.Func<System.Reflection.Assembly, string, bool, System.Type> typeResolver, bool throwOnError, bool ignoreCase);
    [Missing] public static extern void GetType(string typeName, bool throwOnError);
    [Missing] public static extern void GetType(string typeName, bool throwOnError, bool ignoreCase);
}
public partial class Uri {
    [Missing] public extern Uri(System.Uri baseUri, System.Uri relativeUri);
    [Missing] public extern Uri(System.Uri baseUri, string relativeUri);
    [Missing] public extern Uri(System.Uri baseUri, string relativeUri, bool dontEscape);
    [Missing] public extern Uri(string uriString, System.UriKind uriKind);
    [Missing] public extern Uri(string uriString, bool dontEscape);
}
#if NET8_0 || NET9_0 || NET10_0
public partial class Uri {
    [Missing] public extern Uri(string uriString, in System.UriCreationOptions creationOptions);
}
#endif
#if NET9_0 || NET10_0
public partial class Uri {
    [Missing] public extern void Equals(System.Uri other);
    [Missing] public static extern void EscapeDataString(System.ReadOnlySpan<char> charsToEscape);
    [Missing] public static extern void UnescapeDataString(System.ReadOnlySpan<char> charsToUnescape);
}
#endif
public partial class Version {
    [Missing] public extern Version();
    [Missing] public extern void CompareTo(object version);
}
#if NET10_0
public partial class Version {
    [Missing] public static extern void Parse(System.ReadOnlySpan<byte> utf8Text);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, out System.Version result);
}
#endif
#if NETCOREAPP3_1
public partial class WeakReference {
    [Missing] public extern WeakReference();
}
#endif
public partial class WeakReference {
    [Missing] public extern WeakReference(object target, bool trackResurrection);
}
public partial class WeakReference<T> {
    [Missing] public extern WeakReference(T target, bool trackResurrection);
}
public partial struct ArraySegment<T> {
    [Missing] public extern void Equals(System.ArraySegment<T> obj);
}
public partial struct Boolean {
    [Missing] public static extern void Parse(System.ReadOnlySpan<char> value);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<char> value, out bool result);
}
#if NET8_0 || NET9_0 || NET10_0
public partial struct Byte {
    [Missing] public extern void TryFormat(System.Span<byte> utf8Destination, out int bytesWritten, System.ReadOnlySpan<char> format = default, System.IFormatProvider provider = default);
    [Missing] public static extern void Parse(System.ReadOnlySpan<byte> utf8Text, System.Globalization.NumberStyles style = default, System.IFormatProvider provider = default);
    [Missing] public static extern void Parse(System.ReadOnlySpan<byte> utf8Text, System.IFormatProvider provider);
    [Missing] public static extern void Parse(System.ReadOnlySpan<char> s, System.IFormatProvider provider);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, System.Globalization.NumberStyles style, System.IFormatProvider provider, out byte result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, System.IFormatProvider provider, out byte result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, out byte result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<char> s, System.IFormatProvider provider, out byte result);
    [Missing] public static extern void TryParse(string s, System.IFormatProvider provider, out byte result);
}
#endif
public partial struct Byte {
    [Missing] public static extern void TryParse(System.ReadOnlySpan<char> s, System.Globalization.NumberStyles style, System.IFormatProvider provider, out byte result);
}
public partial struct Char {
    [Missing] public static extern void GetNumericValue(string s, int index);
    [Missing] public static extern void IsControl(string s, int index);
    [Missing] public static extern void IsHighSurrogate(string s, int index);
    [Missing] public static extern void IsLetterOrDigit(string s, int index);
    [Missing] public static extern void IsLowSurrogate(string s, int index);
    [Missing] public static extern void IsLower(string s, int index);
    [Missing] public static extern void IsNumber(string s, int index);
    [Missing] public static extern void IsPunctuation(string s, int index);
    [Missing] public static extern void IsSurrogate(string s, int index);
    [Missing] public static extern void IsSymbol(string s, int index);
}
public partial struct ConsoleKeyInfo {
    [Missing] public extern ConsoleKeyInfo(char keyChar, System.ConsoleKey key, bool shift, bool alt, bool control);
    [Missing] public extern void Equals(System.ConsoleKeyInfo obj);
}
#if NET8_0 || NET9_0 || NET10_0
public partial struct DateOnly {
    [Missing] public extern DateOnly(int year, int month, int day, System.Globalization.Calendar calendar);
    [Missing] public extern void CompareTo(object value);
    [Missing] public extern void ToString(System.IFormatProvider provider);
    [Missing] public extern void TryFormat(System.Span<byte> utf8Destination, out int bytesWritten, System.ReadOnlySpan<char> format = default, System.IFormatProvider provider = default);
}
#endif
#if NET8_0 || NET9_0 || NET10_0
public partial struct DateTime {
    [Missing] public extern DateTime(System.DateOnly date, System.TimeOnly time);
    [Missing] public extern DateTime(System.DateOnly date, System.TimeOnly time, System.DateTimeKind kind);
    [Missing] public extern DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond);
    [Missing] public extern DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond, System.DateTimeKind kind);
    [Missing] public extern DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond, System.Globalization.Calendar calendar);
    [Missing] public extern DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond, System.Globalization.Calendar calendar, System.DateTimeKind kind);
    [Missing] public extern void TryFormat(System.Span<byte> utf8Destination, out int bytesWritten, System.ReadOnlySpan<char> format = default, System.IFormatProvider provider = default);
    [Missing] public static extern void Parse(System.ReadOnlySpan<char> s, System.IFormatProvider provider);
}
#endif
public partial struct DateTime {
    [Missing] public extern DateTime(int year, int month, int day, System.Globalization.Calendar calendar);
    [Missing] public extern DateTime(int year, int month, int day, int hour, int minute, int second, System.Globalization.Calendar calendar);
    [Missing] public extern DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond);
    [Missing] public extern DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, System.DateTimeKind kind);
    [Missing] public extern DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, System.Globalization.Calendar calendar);
    [Missing] public extern DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, System.Globalization.Calendar calendar, System.DateTimeKind kind);
    [Missing] public extern void CompareTo(object value);
    [Missing] public static extern void Equals(System.DateTime t1, System.DateTime t2);
    [Missing] public static extern void Parse(System.ReadOnlySpan<char> s, System.IFormatProvider provider = default, System.Globalization.DateTimeStyles styles = default);
    [Missing] public static extern void Parse(string s, System.IFormatProvider provider, System.Globalization.DateTimeStyles styles);
    [Missing] public static extern void ParseExact(System.ReadOnlySpan<char> s, System.ReadOnlySpan<char> format, System.IFormatProvider provider, System.Globalization.DateTimeStyles style = default);
    [Missing] public static extern void ParseExact(System.ReadOnlySpan<char> s, string[] formats, System.IFormatProvider provider, System.Globalization.DateTimeStyles style = default);
    [Missing] public static extern void ParseExact(string s, string format, System.IFormatProvider provider, System.Globalization.DateTimeStyles style);
    [Missing] public static extern void ParseExact(string s, string[] formats, System.IFormatProvider provider, System.Globalization.DateTimeStyles style);
}
#if NET8_0 || NET9_0 || NET10_0
public partial struct DateTimeOffset {
    [Missing] public extern DateTimeOffset(System.DateOnly date, System.TimeOnly time, System.TimeSpan offset);
    [Missing] public extern DateTimeOffset(int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond, System.Globalization.Calendar calendar, System.TimeSpan offset);
    [Missing] public extern DateTimeOffset(int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond, System.TimeSpan offset);
}
#endif
public partial struct DateTimeOffset {
    [Missing] public extern DateTimeOffset(System.DateTime dateTime, System.TimeSpan offset);
    [Missing] public extern DateTimeOffset(int year, int month, int day, int hour, int minute, int second, int millisecond, System.Globalization.Calendar calendar, System.TimeSpan offset);
    [Missing] public extern DateTimeOffset(int year, int month, int day, int hour, int minute, int second, int millisecond, System.TimeSpan offset);
    [Missing] public extern DateTimeOffset(long ticks, System.TimeSpan offset);
    [Missing] public extern void ToString(System.IFormatProvider formatProvider);
    [Missing] public static extern void Equals(System.DateTimeOffset first, System.DateTimeOffset second);
}
#if NET8_0 || NET9_0 || NET10_0
public partial struct Decimal {
    [Missing] public extern Decimal(System.ReadOnlySpan<int> bits);
    [Missing] public extern void TryFormat(System.Span<byte> utf8Destination, out int bytesWritten, System.ReadOnlySpan<char> format = default, System.IFormatProvider provider = default);
    [Missing] public static extern void Parse(System.ReadOnlySpan<byte> utf8Text, System.Globalization.NumberStyles style = default, System.IFormatProvider provider = default);
    [Missing] public static extern void Parse(System.ReadOnlySpan<byte> utf8Text, System.IFormatProvider provider);
    [Missing] public static extern void Parse(System.ReadOnlySpan<char> s, System.IFormatProvider provider);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, System.Globalization.NumberStyles style, System.IFormatProvider provider, out decimal result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, System.IFormatProvider provider, out decimal result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, out decimal result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<char> s, System.IFormatProvider provider, out decimal result);
    [Missing] public static extern void TryParse(string s, System.IFormatProvider provider, out decimal result);
}
#endif
public partial struct Decimal {
    [Missing] public extern Decimal(int[] bits);
    [Missing] public static extern void Parse(string s, System.Globalization.NumberStyles style);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<char> s, System.Globalization.NumberStyles style, System.IFormatProvider provider, out decimal result);
}
#if NET8_0 || NET9_0 || NET10_0
public partial struct Double {
    [Missing] public extern void TryFormat(System.Span<byte> utf8Destination, out int bytesWritten, System.ReadOnlySpan<char> format = default, System.IFormatProvider provider = default);
    [Missing] public static extern void Parse(System.ReadOnlySpan<byte> utf8Text, System.Globalization.NumberStyles style = default, System.IFormatProvider provider = default);
    [Missing] public static extern void Parse(System.ReadOnlySpan<byte> utf8Text, System.IFormatProvider provider);
    [Missing] public static extern void Round(double x, System.MidpointRounding mode);
    [Missing] public static extern void Round(double x, int digits, System.MidpointRounding mode);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, System.Globalization.NumberStyles style, System.IFormatProvider provider, out double result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, System.IFormatProvider provider, out double result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, out double result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<char> s, System.IFormatProvider provider, out double result);
}
#endif
public partial struct Guid {
    [Missing] public extern Guid(System.ReadOnlySpan<byte> b);
    [Missing] public extern Guid(byte[] b);
    [Missing] public extern Guid(int a, short b, short c, byte d, byte e, byte f, byte g, byte h, byte i, byte j, byte k);
    [Missing] public extern Guid(int a, short b, short c, byte[] d);
    [Missing] public extern Guid(uint a, ushort b, ushort c, byte d, byte e, byte f, byte g, byte h, byte i, byte j, byte k);
    [Missing] public extern void CompareTo(object value);
}
#if NET8_0 || NET9_0 || NET10_0
public partial struct Guid {
    [Missing] public extern Guid(System.ReadOnlySpan<byte> b, bool bigEndian);
    [Missing] public extern void ToByteArray(bool bigEndian);
    [Missing] public extern void TryFormat(System.Span<byte> utf8Destination, out int bytesWritten, System.ReadOnlySpan<char> format = default);
    [Missing] public extern void TryWriteBytes(System.Span<byte> destination, bool bigEndian, out int bytesWritten);
    [Missing] public static extern void Parse(System.ReadOnlySpan<char> s, System.IFormatProvider provider);
    [Missing] public static extern void Parse(string s, System.IFormatProvider provider);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<char> s, System.IFormatProvider provider, out System.Guid result);
    [Missing] public static extern void TryParse(string s, System.IFormatProvider provider, out System.Guid result);
}
#endif
#if NET10_0
public partial struct Guid {
    [Missing] public static extern void Parse(System.ReadOnlySpan<byte> utf8Text);
    [Missing] public static extern void Parse(System.ReadOnlySpan<byte> utf8Text, System.IFormatProvider provider);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, System.IFormatProvider provider, out System.Guid result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, out System.Guid result);
}
#endif
#if NET8_0 || NET9_0 || NET10_0
public partial struct Int16 {
    [Missing] public extern void TryFormat(System.Span<byte> utf8Destination, out int bytesWritten, System.ReadOnlySpan<char> format = default, System.IFormatProvider provider = default);
    [Missing] public static extern void Parse(System.ReadOnlySpan<byte> utf8Text, System.Globalization.NumberStyles style = default, System.IFormatProvider provider = default);
    [Missing] public static extern void Parse(System.ReadOnlySpan<byte> utf8Text, System.IFormatProvider provider);
    [Missing] public static extern void Parse(System.ReadOnlySpan<char> s, System.IFormatProvider provider);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, System.Globalization.NumberStyles style, System.IFormatProvider provider, out short result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, System.IFormatProvider provider, out short result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, out short result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<char> s, System.IFormatProvider provider, out short result);
    [Missing] public static extern void TryParse(string s, System.IFormatProvider provider, out short result);
}
#endif
public partial struct Int16 {
    [Missing] public static extern void TryParse(System.ReadOnlySpan<char> s, System.Globalization.NumberStyles style, System.IFormatProvider provider, out short result);
}
#if NET8_0 || NET9_0 || NET10_0
public partial struct Int32 {
    [Missing] public static extern void Parse(System.ReadOnlySpan<byte> utf8Text, System.IFormatProvider provider);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, System.Globalization.NumberStyles style, System.IFormatProvider provider, out int result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, System.IFormatProvider provider, out int result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<char> s, System.IFormatProvider provider, out int result);
}
#endif
#if NET8_0 || NET9_0 || NET10_0
public partial struct Int64 {
    [Missing] public static extern void Parse(System.ReadOnlySpan<byte> utf8Text, System.Globalization.NumberStyles style = default, System.IFormatProvider provider = default);
    [Missing] public static extern void Parse(System.ReadOnlySpan<byte> utf8Text, System.IFormatProvider provider);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, System.Globalization.NumberStyles style, System.IFormatProvider provider, out long result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, System.IFormatProvider provider, out long result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, out long result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<char> s, System.IFormatProvider provider, out long result);
}
#endif
public partial struct IntPtr {
    [Missing] public extern IntPtr(int value);
    [Missing] public extern IntPtr(long value);
}
#if NET8_0 || NET9_0 || NET10_0
public partial struct IntPtr {
    [Missing] public extern void TryFormat(System.Span<byte> utf8Destination, out int bytesWritten, System.ReadOnlySpan<char> format = default, System.IFormatProvider provider = default);
}
#endif
public partial struct Memory<T> {
    [Missing] public extern void Equals(System.Memory<T> other);
}
public partial struct ReadOnlyMemory<T> {
    [Missing] public extern void Equals(System.ReadOnlyMemory<T> other);
}
public partial struct RuntimeFieldHandle {
    [Missing] public extern void Equals(System.RuntimeFieldHandle handle);
}
public partial struct RuntimeMethodHandle {
    [Missing] public extern void Equals(System.RuntimeMethodHandle handle);
}
public partial struct RuntimeTypeHandle {
    [Missing] public extern void Equals(System.RuntimeTypeHandle handle);
}
#if NET8_0 || NET9_0 || NET10_0
public partial struct SByte {
    [Missing] public extern void TryFormat(System.Span<byte> utf8Destination, out int bytesWritten, System.ReadOnlySpan<char> format = default, System.IFormatProvider provider = default);
    [Missing] public static extern void Parse(System.ReadOnlySpan<byte> utf8Text, System.Globalization.NumberStyles style = default, System.IFormatProvider provider = default);
    [Missing] public static extern void Parse(System.ReadOnlySpan<byte> utf8Text, System.IFormatProvider provider);
    [Missing] public static extern void Parse(System.ReadOnlySpan<char> s, System.IFormatProvider provider);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, System.Globalization.NumberStyles style, System.IFormatProvider provider, out sbyte result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, System.IFormatProvider provider, out sbyte result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, out sbyte result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<char> s, System.IFormatProvider provider, out sbyte result);
    [Missing] public static extern void TryParse(string s, System.IFormatProvider provider, out sbyte result);
}
#endif
public partial struct SByte {
    [Missing] public static extern void TryParse(System.ReadOnlySpan<char> s, System.Globalization.NumberStyles style, System.IFormatProvider provider, out sbyte result);
}
#if NET8_0 || NET9_0 || NET10_0
public partial struct Single {
    [Missing] public extern void TryFormat(System.Span<byte> utf8Destination, out int bytesWritten, System.ReadOnlySpan<char> format = default, System.IFormatProvider provider = default);
    [Missing] public static extern void Parse(System.ReadOnlySpan<byte> utf8Text, System.Globalization.NumberStyles style = default, System.IFormatProvider provider = default);
    [Missing] public static extern void Parse(System.ReadOnlySpan<byte> utf8Text, System.IFormatProvider provider);
    [Missing] public static extern void Parse(System.ReadOnlySpan<char> s, System.IFormatProvider provider);
    [Missing] public static extern void Round(float x, System.MidpointRounding mode);
    [Missing] public static extern void Round(float x, int digits);
    [Missing] public static extern void Round(float x, int digits, System.MidpointRounding mode);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, System.Globalization.NumberStyles style, System.IFormatProvider provider, out float result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, System.IFormatProvider provider, out float result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, out float result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<char> s, System.IFormatProvider provider, out float result);
    [Missing] public static extern void TryParse(string s, System.IFormatProvider provider, out float result);
}
#endif
public partial struct Single {
    [Missing] public static extern void TryParse(System.ReadOnlySpan<char> s, System.Globalization.NumberStyles style, System.IFormatProvider provider, out float result);
}
#if NET8_0 || NET9_0 || NET10_0
public partial struct TimeSpan {
    [Missing] public extern TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds, int microseconds);
    [Missing] public extern void TryFormat(System.Span<byte> utf8Destination, out int bytesWritten, System.ReadOnlySpan<char> format = default, System.IFormatProvider formatProvider = default);
}
#endif
public partial struct TimeSpan {
    [Missing] public extern void CompareTo(object value);
    [Missing] public static extern void Equals(System.TimeSpan t1, System.TimeSpan t2);
    [Missing] public static extern void Parse(System.ReadOnlySpan<char> input, System.IFormatProvider formatProvider = default);
    [Missing] public static extern void Parse(string input, System.IFormatProvider formatProvider);
}
#if NET9_0 || NET10_0
public partial struct TimeSpan {
    [Missing] public static extern void FromDays(int days, int hours = default, long minutes = default, long seconds = default, long milliseconds = default, long microseconds = default);
    [Missing] public static extern void FromHours(int hours, long minutes = default, long seconds = default, long milliseconds = default, long microseconds = default);
    [Missing] public static extern void FromMinutes(long minutes, long seconds = default, long milliseconds = default, long microseconds = default);
    [Missing] public static extern void FromSeconds(long seconds, long milliseconds = default, long microseconds = default);
}
#endif
#if NET10_0
public partial struct TimeSpan {
    [Missing] public static extern void FromMilliseconds(long milliseconds, long microseconds);
}
#endif
#if NET8_0 || NET9_0 || NET10_0
public partial struct UInt16 {
    [Missing] public extern void TryFormat(System.Span<byte> utf8Destination, out int bytesWritten, System.ReadOnlySpan<char> format = default, System.IFormatProvider provider = default);
    [Missing] public static extern void Parse(System.ReadOnlySpan<byte> utf8Text, System.Globalization.NumberStyles style = default, System.IFormatProvider provider = default);
    [Missing] public static extern void Parse(System.ReadOnlySpan<byte> utf8Text, System.IFormatProvider provider);
    [Missing] public static extern void Parse(System.ReadOnlySpan<char> s, System.IFormatProvider provider);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, System.Globalization.NumberStyles style, System.IFormatProvider provider, out ushort result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, System.IFormatProvider provider, out ushort result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, out ushort result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<char> s, System.IFormatProvider provider, out ushort result);
    [Missing] public static extern void TryParse(string s, System.IFormatProvider provider, out ushort result);
}
#endif
public partial struct UInt16 {
    [Missing] public static extern void TryParse(System.ReadOnlySpan<char> s, System.Globalization.NumberStyles style, System.IFormatProvider provider, out ushort result);
}
#if NET8_0 || NET9_0 || NET10_0
public partial struct UInt32 {
    [Missing] public extern void TryFormat(System.Span<byte> utf8Destination, out int bytesWritten, System.ReadOnlySpan<char> format = default, System.IFormatProvider provider = default);
    [Missing] public static extern void Parse(System.ReadOnlySpan<byte> utf8Text, System.Globalization.NumberStyles style = default, System.IFormatProvider provider = default);
    [Missing] public static extern void Parse(System.ReadOnlySpan<byte> utf8Text, System.IFormatProvider provider);
    [Missing] public static extern void Parse(System.ReadOnlySpan<char> s, System.IFormatProvider provider);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, System.Globalization.NumberStyles style, System.IFormatProvider provider, out uint result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, System.IFormatProvider provider, out uint result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, out uint result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<char> s, System.IFormatProvider provider, out uint result);
    [Missing] public static extern void TryParse(string s, System.IFormatProvider provider, out uint result);
}
#endif
public partial struct UInt32 {
    [Missing] public static extern void TryParse(System.ReadOnlySpan<char> s, System.Globalization.NumberStyles style, System.IFormatProvider provider, out uint result);
}
#if NET8_0 || NET9_0 || NET10_0
public partial struct UInt64 {
    [Missing] public extern void TryFormat(System.Span<byte> utf8Destination, out int bytesWritten, System.ReadOnlySpan<char> format = default, System.IFormatProvider provider = default);
    [Missing] public static extern void Parse(System.ReadOnlySpan<byte> utf8Text, System.Globalization.NumberStyles style = default, System.IFormatProvider provider = default);
    [Missing] public static extern void Parse(System.ReadOnlySpan<byte> utf8Text, System.IFormatProvider provider);
    [Missing] public static extern void Parse(System.ReadOnlySpan<char> s, System.IFormatProvider provider);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, System.Globalization.NumberStyles style, System.IFormatProvider provider, out ulong result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, System.IFormatProvider provider, out ulong result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> utf8Text, out ulong result);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<char> s, System.IFormatProvider provider, out ulong result);
    [Missing] public static extern void TryParse(string s, System.IFormatProvider provider, out ulong result);
}
#endif
public partial struct UInt64 {
    [Missing] public static extern void TryParse(System.ReadOnlySpan<char> s, System.Globalization.NumberStyles style, System.IFormatProvider provider, out ulong result);
}
public partial struct UIntPtr {
    [Missing] public extern UIntPtr(uint value);
    [Missing] public extern UIntPtr(ulong value);
}
#if NET8_0 || NET9_0 || NET10_0
public partial struct UIntPtr {
    [Missing] public extern void TryFormat(System.Span<byte> utf8Destination, out int bytesWritten, System.ReadOnlySpan<char> format = default, System.IFormatProvider provider = default);
}
#endif
public partial struct ValueTuple {
    [Missing] public extern void Equals(System.ValueTuple other);
    [Missing] public static extern void Create();
    [Missing] public static extern void Create<T1, T2, T3, T4, T5, T6, T7, T8>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, T8 item8);
}
public static partial class Activator {
    [Missing] public static extern void CreateInstance(System.Type type, System.Reflection.BindingFlags bindingAttr, System.Reflection.Binder binder, object[] args, System.Globalization.CultureInfo culture);
    [Missing] public static extern void CreateInstance(System.Type type, System.Reflection.BindingFlags bindingAttr, System.Reflection.Binder binder, object[] args, System.Globalization.CultureInfo culture, object[] activationAttributes);
    [Missing] public static extern void CreateInstance(System.Type type, bool nonPublic);
    [Missing] public static extern void CreateInstance(System.Type type, object[] args, object[] activationAttributes);
    [Missing] public static extern void CreateInstance(System.Type type, params object[] args);
    [Missing] public static extern void CreateInstance(string assemblyName, string typeName);
    [Missing] public static extern void CreateInstance(string assemblyName, string typeName, bool ignoreCase, System.Reflection.BindingFlags bindingAttr, System.Reflection.Binder binder, object[] args, System.Globalization.CultureInfo culture, object[] activationAttributes);
    [Missing] public static extern void CreateInstance(string assemblyName, string typeName, object[] activationAttributes);
}
#if NET8_0 || NET9_0 || NET10_0
public static partial class BitConverter {
    [Missing] public static extern void GetBytes(System.Half value);
    [Missing] public static extern void TryWriteBytes(System.Span<byte> destination, System.Half value);
}
#endif
#if NET9_0 || NET10_0
public static partial class BitConverter {
    [Missing] public static extern void GetBytes(System.Int128 value);
    [Missing] public static extern void GetBytes(System.UInt128 value);
    [Missing] public static extern void TryWriteBytes(System.Span<byte> destination, System.Int128 value);
    [Missing] public static extern void TryWriteBytes(System.Span<byte> destination, System.UInt128 value);
}
#endif
public static partial class BitConverter {
    [Missing] public static extern void GetBytes(bool value);
    [Missing] public static extern void GetBytes(char value);
    [Missing] public static extern void ToString(byte[] value, int startIndex);
    [Missing] public static extern void ToString(byte[] value, int startIndex, int length);
    [Missing] public static extern void ToUInt16(System.ReadOnlySpan<byte> value);
    [Missing] public static extern void ToUInt64(System.ReadOnlySpan<byte> value);
    [Missing] public static extern void TryWriteBytes(System.Span<byte> destination, bool value);
    [Missing] public static extern void TryWriteBytes(System.Span<byte> destination, char value);
    [Missing] public static extern void TryWriteBytes(System.Span<byte> destination, ulong value);
    [Missing] public static extern void TryWriteBytes(System.Span<byte> destination, ushort value);
}
public static partial class Console {
    [Missing] public static extern void Write(char[] buffer, int index, int count);
    [Missing] public static extern void WriteLine(char[] buffer, int index, int count);
}
public static partial class Convert {
    [Missing] public static extern void ChangeType(object value, System.Type conversionType, System.IFormatProvider provider);
    [Missing] public static extern void ChangeType(object value, System.TypeCode typeCode);
    [Missing] public static extern void ChangeType(object value, System.TypeCode typeCode, System.IFormatProvider provider);
    [Missing] public static extern void ToBase64String(byte[] inArray, System.Base64FormattingOptions options);
    [Missing] public static extern void ToBase64String(byte[] inArray, int offset, int length);
    [Missing] public static extern void ToBase64String(byte[] inArray, int offset, int length, System.Base64FormattingOptions options);
    [Missing] public static extern void ToBoolean(System.DateTime value);
    [Missing] public static extern void ToBoolean(bool value);
    [Missing] public static extern void ToBoolean(byte value);
    [Missing] public static extern void ToBoolean(char value);
    [Missing] public static extern void ToBoolean(decimal value);
    [Missing] public static extern void ToBoolean(double value);
    [Missing] public static extern void ToBoolean(float value);
    [Missing] public static extern void ToBoolean(long value);
    [Missing] public static extern void ToBoolean(object value, System.IFormatProvider provider);
    [Missing] public static extern void ToBoolean(sbyte value);
    [Missing] public static extern void ToBoolean(short value);
    [Missing] public static extern void ToBoolean(string value, System.IFormatProvider provider);
    [Missing] public static extern void ToBoolean(uint value);
    [Missing] public static extern void ToBoolean(ulong value);
    [Missing] public static extern void ToBoolean(ushort value);
    [Missing] public static extern void ToByte(System.DateTime value);
    [Missing] public static extern void ToByte(bool value);
    [Missing] public static extern void ToByte(byte value);
    [Missing] public static extern void ToByte(char value);
    [Missing] public static extern void ToByte(decimal value);
    [Missing] public static extern void ToByte(float value);
    [Missing] public static extern void ToByte(object value, System.IFormatProvider provider);
    [Missing] public static extern void ToByte(sbyte value);
    [Missing] public static extern void ToByte(short value);
    [Missing] public static extern void ToByte(string value, System.IFormatProvider provider);
    [Missing] public static extern void ToByte(string value, int fromBase);
    [Missing] public static extern void ToByte(uint value);
    [Missing] public static extern void ToByte(ulong value);
    [Missing] public static extern void ToByte(ushort value);
    [Missing] public static extern void ToChar(System.DateTime value);
    [Missing] public static extern void ToChar(bool value);
    [Missing] public static extern void ToChar(char value);
    [Missing] public static extern void ToChar(decimal value);
    [Missing] public static extern void ToChar(double value);
    [Missing] public static extern void ToChar(float value);
    [Missing] public static extern void ToChar(long value);
    [Missing] public static extern void ToChar(object value);
    [Missing] public static extern void ToChar(object value, System.IFormatProvider provider);
    [Missing] public static extern void ToChar(sbyte value);
    [Missing] public static extern void ToChar(short value);
    [Missing] public static extern void ToChar(string value);
    [Missing] public static extern void ToChar(string value, System.IFormatProvider provider);
    [Missing] public static extern void ToChar(uint value);
    [Missing] public static extern void ToChar(ulong value);
    [Missing] public static extern void ToChar(ushort value);
    [Missing] public static extern void ToDecimal(System.DateTime value);
    [Missing] public static extern void ToDecimal(bool value);
    [Missing] public static extern void ToDecimal(byte value);
    [Missing] public static extern void ToDecimal(char value);
    [Missing] public static extern void ToDecimal(object value, System.IFormatProvider provider);
    [Missing] public static extern void ToDecimal(sbyte value);
    [Missing] public static extern void ToDecimal(short value);
    [Missing] public static extern void ToDecimal(string value, System.IFormatProvider provider);
    [Missing] public static extern void ToDecimal(uint value);
    [Missing] public static extern void ToDecimal(ulong value);
    [Missing] public static extern void ToDecimal(ushort value);
    [Missing] public static extern void ToDouble(System.DateTime value);
    [Missing] public static extern void ToDouble(bool value);
    [Missing] public static extern void ToDouble(byte value);
    [Missing] public static extern void ToDouble(char value);
    [Missing] public static extern void ToDouble(object value, System.IFormatProvider provider);
    [Missing] public static extern void ToDouble(sbyte value);
    [Missing] public static extern void ToDouble(short value);
    [Missing] public static extern void ToDouble(string value, System.IFormatProvider provider);
    [Missing] public static extern void ToDouble(uint value);
    [Missing] public static extern void ToDouble(ulong value);
    [Missing] public static extern void ToDouble(ushort value);
    [Missing] public static extern void ToInt16(System.DateTime value);
    [Missing] public static extern void ToInt16(bool value);
    [Missing] public static extern void ToInt16(byte value);
    [Missing] public static extern void ToInt16(char value);
    [Missing] public static extern void ToInt16(decimal value);
    [Missing] public static extern void ToInt16(float value);
    [Missing] public static extern void ToInt16(object value, System.IFormatProvider provider);
    [Missing] public static extern void ToInt16(sbyte value);
    [Missing] public static extern void ToInt16(short value);
    [Missing] public static extern void ToInt16(string value, System.IFormatProvider provider);
    [Missing] public static extern void ToInt16(string value, int fromBase);
    [Missing] public static extern void ToInt16(uint value);
    [Missing] public static extern void ToInt16(ulong value);
    [Missing] public static extern void ToInt16(ushort value);
    [Missing] public static extern void ToInt32(System.DateTime value);
    [Missing] public static extern void ToInt32(object value, System.IFormatProvider provider);
    [Missing] public static extern void ToInt32(sbyte value);
    [Missing] public static extern void ToInt32(short value);
    [Missing] public static extern void ToInt32(string value, System.IFormatProvider provider);
    [Missing] public static extern void ToInt32(uint value);
    [Missing] public static extern void ToInt32(ulong value);
    [Missing] public static extern void ToInt32(ushort value);
    [Missing] public static extern void ToInt64(System.DateTime value);
    [Missing] public static extern void ToInt64(bool value);
    [Missing] public static extern void ToInt64(byte value);
    [Missing] public static extern void ToInt64(char value);
    [Missing] public static extern void ToInt64(float value);
    [Missing] public static extern void ToInt64(long value);
    [Missing] public static extern void ToInt64(object value, System.IFormatProvider provider);
    [Missing] public static extern void ToInt64(sbyte value);
    [Missing] public static extern void ToInt64(short value);
    [Missing] public static extern void ToInt64(string value, System.IFormatProvider provider);
    [Missing] public static extern void ToInt64(uint value);
    [Missing] public static extern void ToInt64(ulong value);
    [Missing] public static extern void ToInt64(ushort value);
    [Missing] public static extern void ToSingle(System.DateTime value);
    [Missing] public static extern void ToSingle(bool value);
    [Missing] public static extern void ToSingle(byte value);
    [Missing] public static extern void ToSingle(char value);
    [Missing] public static extern void ToSingle(object value);
    [Missing] public static extern void ToSingle(object value, System.IFormatProvider provider);
    [Missing] public static extern void ToSingle(sbyte value);
    [Missing] public static extern void ToSingle(short value);
    [Missing] public static extern void ToSingle(string value, System.IFormatProvider provider);
    [Missing] public static extern void ToSingle(uint value);
    [Missing] public static extern void ToSingle(ulong value);
    [Missing] public static extern void ToSingle(ushort value);
    [Missing] public static extern void ToString(System.DateTime value);
    [Missing] public static extern void ToString(System.DateTime value, System.IFormatProvider provider);
    [Missing] public static extern void ToString(bool value, System.IFormatProvider provider);
    [Missing] public static extern void ToString(byte value);
    [Missing] public static extern void ToString(byte value, System.IFormatProvider provider);
    [Missing] public static extern void ToString(byte value, int toBase);
    [Missing] public static extern void ToString(char value, System.IFormatProvider provider);
    [Missing] public static extern void ToString(decimal value, System.IFormatProvider provider);
    [Missing] public static extern void ToString(double value, System.IFormatProvider provider);
    [Missing] public static extern void ToString(float value);
    [Missing] public static extern void ToString(float value, System.IFormatProvider provider);
    [Missing] public static extern void ToString(int value, System.IFormatProvider provider);
    [Missing] public static extern void ToString(long value, System.IFormatProvider provider);
    [Missing] public static extern void ToString(sbyte value);
    [Missing] public static extern void ToString(sbyte value, System.IFormatProvider provider);
    [Missing] public static extern void ToString(short value);
    [Missing] public static extern void ToString(short value, System.IFormatProvider provider);
    [Missing] public static extern void ToString(short value, int toBase);
    [Missing] public static extern void ToString(string value, System.IFormatProvider provider);
    [Missing] public static extern void ToString(uint value);
    [Missing] public static extern void ToString(uint value, System.IFormatProvider provider);
    [Missing] public static extern void ToString(ulong value);
    [Missing] public static extern void ToString(ulong value, System.IFormatProvider provider);
    [Missing] public static extern void ToString(ushort value);
    [Missing] public static extern void ToString(ushort value, System.IFormatProvider provider);
    [Missing] public static extern void ToUInt32(System.DateTime value);
    [Missing] public static extern void ToUInt32(bool value);
    [Missing] public static extern void ToUInt32(byte value);
    [Missing] public static extern void ToUInt32(char value);
    [Missing] public static extern void ToUInt32(decimal value);
    [Missing] public static extern void ToUInt32(float value);
    [Missing] public static extern void ToUInt32(object value, System.IFormatProvider provider);
    [Missing] public static extern void ToUInt32(sbyte value);
    [Missing] public static extern void ToUInt32(short value);
    [Missing] public static extern void ToUInt32(string value, System.IFormatProvider provider);
    [Missing] public static extern void ToUInt32(string value, int fromBase);
    [Missing] public static extern void ToUInt32(uint value);
    [Missing] public static extern void ToUInt32(ulong value);
    [Missing] public static extern void ToUInt32(ushort value);
}
#if NET10_0
public static partial class Convert {
    [Missing] public static extern void FromHexString(System.ReadOnlySpan<byte> utf8Source);
    [Missing] public static extern void FromHexString(System.ReadOnlySpan<byte> utf8Source, System.Span<byte> destination, out int bytesConsumed, out int bytesWritten);
}
#endif
#if NET8_0 || NET9_0 || NET10_0
public static partial class Convert {
    [Missing] public static extern void FromHexString(System.ReadOnlySpan<char> chars);
    [Missing] public static extern void ToHexString(byte[] inArray, int offset, int length);
}
#endif
#if NET9_0 || NET10_0
public static partial class Convert {
    [Missing] public static extern void FromHexString(System.ReadOnlySpan<char> source, System.Span<byte> destination, out int charsConsumed, out int bytesWritten);
    [Missing] public static extern void FromHexString(string source, System.Span<byte> destination, out int charsConsumed, out int bytesWritten);
    [Missing] public static extern void ToHexStringLower(byte[] inArray, int offset, int length);
}
#endif
public static partial class GC {
    [Missing] public static extern void Collect(int generation, System.GCCollectionMode mode);
    [Missing] public static extern void Collect(int generation, System.GCCollectionMode mode, bool blocking);
    [Missing] public static extern void Collect(int generation, System.GCCollectionMode mode, bool blocking, bool compacting);
}
#if NET8_0 || NET9_0 || NET10_0
public static partial class Math {
    [Missing] public static extern void Abs(nint value);
    [Missing] public static extern void BigMul(long a, long b, out long low);
    [Missing] public static extern void BigMul(ulong a, ulong b, out ulong low);
    [Missing] public static extern void Clamp(nint value, nint min, nint max);
    [Missing] public static extern void Clamp(nuint value, nuint min, nuint max);
    [Missing] public static extern void DivRem(byte left, byte right);
    [Missing] public static extern void DivRem(nint left, nint right);
    [Missing] public static extern void DivRem(nuint left, nuint right);
    [Missing] public static extern void DivRem(sbyte left, sbyte right);
    [Missing] public static extern void DivRem(short left, short right);
    [Missing] public static extern void DivRem(uint left, uint right);
    [Missing] public static extern void DivRem(ulong left, ulong right);
    [Missing] public static extern void DivRem(ushort left, ushort right);
    [Missing] public static extern void Max(nint val1, nint val2);
    [Missing] public static extern void Max(nuint val1, nuint val2);
    [Missing] public static extern void Min(nint val1, nint val2);
    [Missing] public static extern void Min(nuint val1, nuint val2);
    [Missing] public static extern void Sign(nint value);
}
#endif
public static partial class Math {
    [Missing] public static extern void Abs(sbyte value);
    [Missing] public static extern void Clamp(byte value, byte min, byte max);
    [Missing] public static extern void Clamp(sbyte value, sbyte min, sbyte max);
    [Missing] public static extern void Clamp(short value, short min, short max);
    [Missing] public static extern void Clamp(uint value, uint min, uint max);
    [Missing] public static extern void Clamp(ulong value, ulong min, ulong max);
    [Missing] public static extern void Clamp(ushort value, ushort min, ushort max);
    [Missing] public static extern void DivRem(long a, long b, out long result);
    [Missing] public static extern void Max(sbyte val1, sbyte val2);
    [Missing] public static extern void Min(sbyte val1, sbyte val2);
    [Missing] public static extern void Sign(sbyte value);
    [Missing] public static extern void Sign(short value);
}
#if NET9_0 || NET10_0
public static partial class Math {
    [Missing] public static extern void BigMul(long a, long b);
    [Missing] public static extern void BigMul(uint a, uint b);
    [Missing] public static extern void BigMul(ulong a, ulong b);
}
#endif
public static partial class MathF {
    [Missing] public static extern void Log(float x, float y);
    [Missing] public static extern void Round(float x, System.MidpointRounding mode);
    [Missing] public static extern void Round(float x, int digits, System.MidpointRounding mode);
}
public static partial class MemoryExtensions {
    [Missing] public static extern void AsMemory(this string text, System.Index startIndex);
    [Missing] public static extern void AsMemory<T>(this System.ArraySegment<T> segment, int start);
    [Missing] public static extern void AsMemory<T>(this System.ArraySegment<T> segment, int start, int length);
    [Missing] public static extern void AsMemory<T>(this T[] array, System.Index startIndex);
    [Missing] public static extern void AsSpan<T>(this System.ArraySegment<T> segment, System.Index startIndex);
    [Missing] public static extern void AsSpan<T>(this System.ArraySegment<T> segment, System.Range range);
    [Missing] public static extern void AsSpan<T>(this System.ArraySegment<T> segment, int start);
    [Missing] public static extern void AsSpan<T>(this System.ArraySegment<T> segment, int start, int length);
    [Missing] public static extern void BinarySearch<T, TComparer>(this System.ReadOnlySpan<T> span, T value, TComparer comparer) where TComparer : System.Collections.Generic.IComparer<T>;
    [Missing] public static extern void BinarySearch<T, TComparer>(this System.Span<T> span, T value, TComparer comparer) where TComparer : System.Collections.Generic.IComparer<T>;
    [Missing] public static extern void BinarySearch<T>(this System.ReadOnlySpan<T> span, System.IComparable<T> comparable);
    [Missing] public static extern void BinarySearch<T>(this System.Span<T> span, System.IComparable<T> comparable);
    [Missing] public static extern void IndexOfAny<T>(this System.Span<T> span, T value0, T value1, T value2) where T : System.IEquatable<T>;
    [Missing] public static extern void LastIndexOf(this System.ReadOnlySpan<char> span, System.ReadOnlySpan<char> value, System.StringComparison comparisonType);
    [Missing] public static extern void LastIndexOfAny<T>(this System.ReadOnlySpan<T> span, System.ReadOnlySpan<T> values) where T : System.IEquatable<T>;
    [Missing] public static extern void LastIndexOfAny<T>(this System.ReadOnlySpan<T> span, T value0, T value1, T value2) where T : System.IEquatable<T>;
    [Missing] public static extern void LastIndexOfAny<T>(this System.Span<T> span, System.ReadOnlySpan<T> values) where T : System.IEquatable<T>;
    [Missing] public static extern void LastIndexOfAny<T>(this System.Span<T> span, T value0, T value1) where T : System.IEquatable<T>;
    [Missing] public static extern void LastIndexOfAny<T>(this System.Span<T> span, T value0, T value1, T value2) where T : System.IEquatable<T>;
    [Missing] public static extern void Trim(this System.Memory<char> memory);
    [Missing] public static extern void Trim<T>(this System.Memory<T> memory, System.ReadOnlySpan<T> trimElements) where T : System.IEquatable<T>;
    [Missing] public static extern void Trim<T>(this System.Memory<T> memory, T trimElement) where T : System.IEquatable<T>;
    [Missing] public static extern void Trim<T>(this System.ReadOnlyMemory<T> memory, System.ReadOnlySpan<T> trimElements) where T : System.IEquatable<T>;
    [Missing] public static extern void Trim<T>(this System.ReadOnlyMemory<T> memory, T trimElement) where T : System.IEquatable<T>;
    [Missing] public static extern void Trim<T>(this System.ReadOnlySpan<T> span, System.ReadOnlySpan<T> trimElements) where T : System.IEquatable<T>;
    [Missing] public static extern void Trim<T>(this System.Span<T> span, System.ReadOnlySpan<T> trimElements) where T : System.IEquatable<T>;
    [Missing] public static extern void TrimEnd(this System.Memory<char> memory);
    [Missing] public static extern void TrimEnd<T>(this System.Memory<T> memory, System.ReadOnlySpan<T> trimElements) where T : System.IEquatable<T>;
    [Missing] public static extern void TrimEnd<T>(this System.Memory<T> memory, T trimElement) where T : System.IEquatable<T>;
    [Missing] public static extern void TrimEnd<T>(this System.ReadOnlyMemory<T> memory, System.ReadOnlySpan<T> trimElements) where T : System.IEquatable<T>;
    [Missing] public static extern void TrimEnd<T>(this System.ReadOnlyMemory<T> memory, T trimElement) where T : System.IEquatable<T>;
    [Missing] public static extern void TrimEnd<T>(this System.ReadOnlySpan<T> span, System.ReadOnlySpan<T> trimElements) where T : System.IEquatable<T>;
    [Missing] public static extern void TrimEnd<T>(this System.Span<T> span, System.ReadOnlySpan<T> trimElements) where T : System.IEquatable<T>;
    [Missing] public static extern void TrimStart(this System.Memory<char> memory);
    [Missing] public static extern void TrimStart<T>(this System.Memory<T> memory, System.ReadOnlySpan<T> trimElements) where T : System.IEquatable<T>;
    [Missing] public static extern void TrimStart<T>(this System.Memory<T> memory, T trimElement) where T : System.IEquatable<T>;
    [Missing] public static extern void TrimStart<T>(this System.ReadOnlyMemory<T> memory, System.ReadOnlySpan<T> trimElements) where T : System.IEquatable<T>;
    [Missing] public static extern void TrimStart<T>(this System.ReadOnlyMemory<T> memory, T trimElement) where T : System.IEquatable<T>;
    [Missing] public static extern void TrimStart<T>(this System.ReadOnlySpan<T> span, System.ReadOnlySpan<T> trimElements) where T : System.IEquatable<T>;
    [Missing] public static extern void TrimStart<T>(this System.Span<T> span, System.ReadOnlySpan<T> trimElements) where T : System.IEquatable<T>;
}
#if NET8_0 || NET9_0 || NET10_0
public static partial class MemoryExtensions {
    [Missing] public static extern void AsSpan(this string text, System.Index startIndex);
    [Missing] public static extern void CommonPrefixLength<T>(this System.ReadOnlySpan<T> span, System.ReadOnlySpan<T> other, System.Collections.Generic.IEqualityComparer<T> comparer);
    [Missing] public static extern void CommonPrefixLength<T>(this System.Span<T> span, System.ReadOnlySpan<T> other);
    [Missing] public static extern void CommonPrefixLength<T>(this System.Span<T> span, System.ReadOnlySpan<T> other, System.Collections.Generic.IEqualityComparer<T> comparer);
    [Missing] public static extern void ContainsAny<T>(this System.Span<T> span, System.Buffers.SearchValues<T> values) where T : System.IEquatable<T>;
    [Missing] public static extern void ContainsAny<T>(this System.Span<T> span, System.ReadOnlySpan<T> values) where T : System.IEquatable<T>;
    [Missing] public static extern void ContainsAny<T>(this System.Span<T> span, T value0, T value1) where T : System.IEquatable<T>;
    [Missing] public static extern void ContainsAny<T>(this System.Span<T> span, T value0, T value1, T value2) where T : System.IEquatable<T>;
    [Missing] public static extern void ContainsAnyExcept<T>(this System.ReadOnlySpan<T> span, T value0, T value1) where T : System.IEquatable<T>;
    [Missing] public static extern void ContainsAnyExcept<T>(this System.ReadOnlySpan<T> span, T value0, T value1, T value2) where T : System.IEquatable<T>;
    [Missing] public static extern void ContainsAnyExcept<T>(this System.Span<T> span, System.Buffers.SearchValues<T> values) where T : System.IEquatable<T>;
    [Missing] public static extern void ContainsAnyExcept<T>(this System.Span<T> span, System.ReadOnlySpan<T> values) where T : System.IEquatable<T>;
    [Missing] public static extern void ContainsAnyExcept<T>(this System.Span<T> span, T value) where T : System.IEquatable<T>;
    [Missing] public static extern void ContainsAnyExcept<T>(this System.Span<T> span, T value0, T value1) where T : System.IEquatable<T>;
    [Missing] public static extern void ContainsAnyExcept<T>(this System.Span<T> span, T value0, T value1, T value2) where T : System.IEquatable<T>;
    [Missing] public static extern void ContainsAnyExceptInRange<T>(this System.Span<T> span, T lowInclusive, T highInclusive) where T : System.IComparable<T>;
    [Missing] public static extern void ContainsAnyInRange<T>(this System.Span<T> span, T lowInclusive, T highInclusive) where T : System.IComparable<T>;
    [Missing] public static extern void Count<T>(this System.ReadOnlySpan<T> span, System.ReadOnlySpan<T> value) where T : System.IEquatable<T>;
    [Missing] public static extern void Count<T>(this System.Span<T> span, System.ReadOnlySpan<T> value) where T : System.IEquatable<T>;
    [Missing] public static extern void EnumerateLines(this System.Span<char> span);
    [Missing] public static extern void IndexOfAny<T>(this System.Span<T> span, System.Buffers.SearchValues<T> values) where T : System.IEquatable<T>;
    [Missing] public static extern void IndexOfAnyExcept<T>(this System.ReadOnlySpan<T> span, T value0, T value1) where T : System.IEquatable<T>;
    [Missing] public static extern void IndexOfAnyExcept<T>(this System.ReadOnlySpan<T> span, T value0, T value1, T value2) where T : System.IEquatable<T>;
    [Missing] public static extern void IndexOfAnyExcept<T>(this System.Span<T> span, System.Buffers.SearchValues<T> values) where T : System.IEquatable<T>;
    [Missing] public static extern void IndexOfAnyExcept<T>(this System.Span<T> span, System.ReadOnlySpan<T> values) where T : System.IEquatable<T>;
    [Missing] public static extern void IndexOfAnyExcept<T>(this System.Span<T> span, T value) where T : System.IEquatable<T>;
    [Missing] public static extern void IndexOfAnyExcept<T>(this System.Span<T> span, T value0, T value1) where T : System.IEquatable<T>;
    [Missing] public static extern void IndexOfAnyExcept<T>(this System.Span<T> span, T value0, T value1, T value2) where T : System.IEquatable<T>;
    [Missing] public static extern void IndexOfAnyExceptInRange<T>(this System.Span<T> span, T lowInclusive, T highInclusive) where T : System.IComparable<T>;
    [Missing] public static extern void IndexOfAnyInRange<T>(this System.Span<T> span, T lowInclusive, T highInclusive) where T : System.IComparable<T>;
    [Missing] public static extern void LastIndexOfAny<T>(this System.ReadOnlySpan<T> span, System.Buffers.SearchValues<T> values) where T : System.IEquatable<T>;
    [Missing] public static extern void LastIndexOfAny<T>(this System.Span<T> span, System.Buffers.SearchValues<T> values) where T : System.IEquatable<T>;
    [Missing] public static extern void SequenceEqual<T>(this System.Span<T> span, System.ReadOnlySpan<T> other, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void Sort<T, TComparer>(this System.Span<T> span, TComparer comparer) where TComparer : System.Collections.Generic.IComparer<T>;
    [Missing] public static extern void Sort<TKey, TValue, TComparer>(this System.Span<TKey> keys, System.Span<TValue> items, TComparer comparer) where TComparer : System.Collections.Generic.IComparer<TKey>;
    [Missing] public static extern void Sort<TKey, TValue>(this System.Span<TKey> keys, System.Span<TValue> items, System.Comparison<TKey> comparison);
    [Missing] public static extern void Split(this System.ReadOnlySpan<char> source, System.Span<System.Range> destination, System.ReadOnlySpan<char> separator, System.StringSplitOptions options = default);
    [Missing] public static extern void TryWrite(this System.Span<char> destination, System.IFormatProvider provider, System.Text.CompositeFormat format, out int charsWritten, params object[] args);
    [Missing] public static extern void TryWrite<TArg0, TArg1, TArg2>(this System.Span<char> destination, System.IFormatProvider provider, System.Text.CompositeFormat format, out int charsWritten, TArg0 arg0, TArg1 arg1, TArg2 arg2);
    [Missing] public static extern void TryWrite<TArg0, TArg1>(this System.Span<char> destination, System.IFormatProvider provider, System.Text.CompositeFormat format, out int charsWritten, TArg0 arg0, TArg1 arg1);
    [Missing] public static extern void TryWrite<TArg0>(this System.Span<char> destination, System.IFormatProvider provider, System.Text.CompositeFormat format, out int charsWritten, TArg0 arg0);
}
#endif
#if NET9_0 || NET10_0
public static partial class MemoryExtensions {
    [Missing] public static extern void ContainsAny(this System.ReadOnlySpan<char> span, System.Buffers.SearchValues<string> values);
    [Missing] public static extern void ContainsAny(this System.Span<char> span, System.Buffers.SearchValues<string> values);
    [Missing] public static extern void IndexOfAny(this System.ReadOnlySpan<char> span, System.Buffers.SearchValues<string> values);
    [Missing] public static extern void IndexOfAny(this System.Span<char> span, System.Buffers.SearchValues<string> values);
    [Missing] public static extern void SplitAny(this System.ReadOnlySpan<char> source, System.Span<System.Range> destination, System.ReadOnlySpan<char> separators, System.StringSplitOptions options = default);
    [Missing] public static extern void SplitAny(this System.ReadOnlySpan<char> source, System.Span<System.Range> destination, System.ReadOnlySpan<string> separators, System.StringSplitOptions options = default);
    [Missing] public static extern void SplitAny<T>(this System.ReadOnlySpan<T> source, System.Buffers.SearchValues<T> separators) where T : System.IEquatable<T>;
    [Missing] public static extern void TryWrite(this System.Span<char> destination, System.IFormatProvider provider, System.Text.CompositeFormat format, out int charsWritten, params System.ReadOnlySpan<object> args);
}
#endif
#if NET10_0
public static partial class MemoryExtensions {
    [Missing] public static extern void ContainsAny<T>(this System.ReadOnlySpan<T> span, System.ReadOnlySpan<T> values, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void ContainsAny<T>(this System.ReadOnlySpan<T> span, T value0, T value1, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void ContainsAny<T>(this System.ReadOnlySpan<T> span, T value0, T value1, T value2, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void ContainsAnyExcept<T>(this System.ReadOnlySpan<T> span, System.ReadOnlySpan<T> values, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void ContainsAnyExcept<T>(this System.ReadOnlySpan<T> span, T value, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void ContainsAnyExcept<T>(this System.ReadOnlySpan<T> span, T value0, T value1, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void ContainsAnyExcept<T>(this System.ReadOnlySpan<T> span, T value0, T value1, T value2, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void Count<T>(this System.ReadOnlySpan<T> span, System.ReadOnlySpan<T> value, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void Count<T>(this System.ReadOnlySpan<T> span, T value, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void EndsWith<T>(this System.ReadOnlySpan<T> span, System.ReadOnlySpan<T> value, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void EndsWith<T>(this System.ReadOnlySpan<T> span, T value, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void IndexOf<T>(this System.ReadOnlySpan<T> span, System.ReadOnlySpan<T> value, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void IndexOf<T>(this System.ReadOnlySpan<T> span, T value, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void IndexOfAny<T>(this System.ReadOnlySpan<T> span, System.ReadOnlySpan<T> values, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void IndexOfAny<T>(this System.ReadOnlySpan<T> span, T value0, T value1, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void IndexOfAny<T>(this System.ReadOnlySpan<T> span, T value0, T value1, T value2, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void IndexOfAnyExcept<T>(this System.ReadOnlySpan<T> span, System.ReadOnlySpan<T> values, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void IndexOfAnyExcept<T>(this System.ReadOnlySpan<T> span, T value, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void IndexOfAnyExcept<T>(this System.ReadOnlySpan<T> span, T value0, T value1, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void IndexOfAnyExcept<T>(this System.ReadOnlySpan<T> span, T value0, T value1, T value2, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void LastIndexOf<T>(this System.ReadOnlySpan<T> span, System.ReadOnlySpan<T> value, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void LastIndexOf<T>(this System.ReadOnlySpan<T> span, T value, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void LastIndexOfAny<T>(this System.ReadOnlySpan<T> span, System.ReadOnlySpan<T> values, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void LastIndexOfAny<T>(this System.ReadOnlySpan<T> span, T value0, T value1, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void LastIndexOfAny<T>(this System.ReadOnlySpan<T> span, T value0, T value1, T value2, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void Replace<T>(this System.ReadOnlySpan<T> source, System.Span<T> destination, T oldValue, T newValue, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void Replace<T>(this System.Span<T> span, T oldValue, T newValue, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void SequenceCompareTo<T>(this System.ReadOnlySpan<T> span, System.ReadOnlySpan<T> other, System.Collections.Generic.IComparer<T> comparer = default);
    [Missing] public static extern void StartsWith<T>(this System.ReadOnlySpan<T> span, System.ReadOnlySpan<T> value, System.Collections.Generic.IEqualityComparer<T> comparer = default);
    [Missing] public static extern void StartsWith<T>(this System.ReadOnlySpan<T> span, T value, System.Collections.Generic.IEqualityComparer<T> comparer = default);
}
#endif
#if NET8_0
public static partial class MemoryExtensions {
    [Missing] public static extern void TryWrite(this System.Span<char> destination, System.IFormatProvider provider, System.Text.CompositeFormat format, out int charsWritten, System.ReadOnlySpan<object> args);
}
#endif
#if NET8_0 || NET9_0 || NET10_0
public static partial class MemoryExtensions { public partial struct TryWriteInterpolatedStringHandler {
    [Missing] public extern void AppendFormatted(System.ReadOnlySpan<char> value, int alignment = default, string format = default);
    [Missing] public extern void AppendFormatted(object value, int alignment = default, string format = default);
}}
#endif
public static partial class Tuple {
    [Missing] public static extern void Create<T1, T2, T3, T4, T5, T6, T7, T8>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, T8 item8);
}
public static partial class TupleExtensions {
    [Missing] public static extern void Deconstruct<T1, T2, T3, T4, T5, T6, T7, T8, T9, T10, T11, T12, T13, T14, T15, T16, T17, T18, T19, T20, T21>(this System.Tuple<T1, T2, T3, T4, T5, T6, T7, System.Tuple<T8, T9, T10, T11, T12, T13, T14, System.Tuple<T15, T16, T17, T18, T19, T20, T21>>> value, out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5, out T6 item6, out T7 item7, out T8 item8, out T9 item9, out T10 item10, out T11 item11, out T12 item12, out T13 item13, out T14 item14, out T15 item15, out T16 item16, out T17 item17, out T18 item18, out T19 item19, out T20 item20, out T21 item21);
    [Missing] public static extern void Deconstruct<T1, T2, T3, T4, T5, T6, T7, T8, T9, T10, T11, T12, T13, T14, T15, T16, T17, T18, T19, T20>(this System.Tuple<T1, T2, T3, T4, T5, T6, T7, System.Tuple<T8, T9, T10, T11, T12, T13, T14, System.Tuple<T15, T16, T17, T18, T19, T20>>> value, out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5, out T6 item6, out T7 item7, out T8 item8, out T9 item9, out T10 item10, out T11 item11, out T12 item12, out T13 item13, out T14 item14, out T15 item15, out T16 item16, out T17 item17, out T18 item18, out T19 item19, out T20 item20);
    [Missing] public static extern void Deconstruct<T1, T2, T3, T4, T5, T6, T7, T8, T9, T10, T11, T12, T13, T14, T15, T16, T17, T18, T19>(this System.Tuple<T1, T2, T3, T4, T5, T6, T7, System.Tuple<T8, T9, T10, T11, T12, T13, T14, System.Tuple<T15, T16, T17, T18, T19>>> value, out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5, out T6 item6, out T7 item7, out T8 item8, out T9 item9, out T10 item10, out T11 item11, out T12 item12, out T13 item13, out T14 item14, out T15 item15, out T16 item16, out T17 item17, out T18 item18, out T19 item19);
    [Missing] public static extern void Deconstruct<T1, T2, T3, T4, T5, T6, T7, T8, T9, T10, T11, T12, T13, T14, T15, T16, T17, T18>(this System.Tuple<T1, T2, T3, T4, T5, T6, T7, System.Tuple<T8, T9, T10, T11, T12, T13, T14, System.Tuple<T15, T16, T17, T18>>> value, out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5, out T6 item6, out T7 item7, out T8 item8, out T9 item9, out T10 item10, out T11 item11, out T12 item12, out T13 item13, out T14 item14, out T15 item15, out T16 item16, out T17 item17, out T18 item18);
    [Missing] public static extern void Deconstruct<T1, T2, T3, T4, T5, T6, T7, T8, T9, T10, T11, T12, T13, T14, T15, T16, T17>(this System.Tuple<T1, T2, T3, T4, T5, T6, T7, System.Tuple<T8, T9, T10, T11, T12, T13, T14, System.Tuple<T15, T16, T17>>> value, out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5, out T6 item6, out T7 item7, out T8 item8, out T9 item9, out T10 item10, out T11 item11, out T12 item12, out T13 item13, out T14 item14, out T15 item15, out T16 item16, out T17 item17);
    [Missing] public static extern void Deconstruct<T1, T2, T3, T4, T5, T6, T7, T8, T9, T10, T11, T12, T13, T14, T15, T16>(this System.Tuple<T1, T2, T3, T4, T5, T6, T7, System.Tuple<T8, T9, T10, T11, T12, T13, T14, System.Tuple<T15, T16>>> value, out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5, out T6 item6, out T7 item7, out T8 item8, out T9 item9, out T10 item10, out T11 item11, out T12 item12, out T13 item13, out T14 item14, out T15 item15, out T16 item16);
    [Missing] public static extern void Deconstruct<T1, T2, T3, T4, T5, T6, T7, T8, T9, T10, T11, T12, T13, T14, T15>(this System.Tuple<T1, T2, T3, T4, T5, T6, T7, System.Tuple<T8, T9, T10, T11, T12, T13, T14, System.Tuple<T15>>> value, out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5, out T6 item6, out T7 item7, out T8 item8, out T9 item9, out T10 item10, out T11 item11, out T12 item12, out T13 item13, out T14 item14, out T15 item15);
    [Missing] public static extern void Deconstruct<T1, T2, T3, T4, T5, T6, T7, T8, T9, T10, T11, T12, T13, T14>(this System.Tuple<T1, T2, T3, T4, T5, T6, T7, System.Tuple<T8, T9, T10, T11, T12, T13, T14>> value, out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5, out T6 item6, out T7 item7, out T8 item8, out T9 item9, out T10 item10, out T11 item11, out T12 item12, out T13 item13, out T14 item14);
    [Missing] public static extern void Deconstruct<T1, T2, T3, T4, T5, T6, T7, T8, T9, T10, T11, T12, T13>(this System.Tuple<T1, T2, T3, T4, T5, T6, T7, System.Tuple<T8, T9, T10, T11, T12, T13>> value, out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5, out T6 item6, out T7 item7, out T8 item8, out T9 item9, out T10 item10, out T11 item11, out T12 item12, out T13 item13);
    [Missing] public static extern void Deconstruct<T1, T2, T3, T4, T5, T6, T7, T8, T9, T10, T11, T12>(this System.Tuple<T1, T2, T3, T4, T5, T6, T7, System.Tuple<T8, T9, T10, T11, T12>> value, out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5, out T6 item6, out T7 item7, out T8 item8, out T9 item9, out T10 item10, out T11 item11, out T12 item12);
    [Missing] public static extern void Deconstruct<T1, T2, T3, T4, T5, T6, T7, T8, T9, T10, T11>(this System.Tuple<T1, T2, T3, T4, T5, T6, T7, System.Tuple<T8, T9, T10, T11>> value, out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5, out T6 item6, out T7 item7, out T8 item8, out T9 item9, out T10 item10, out T11 item11);
    [Missing] public static extern void Deconstruct<T1, T2, T3, T4, T5, T6, T7, T8, T9, T10>(this System.Tuple<T1, T2, T3, T4, T5, T6, T7, System.Tuple<T8, T9, T10>> value, out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5, out T6 item6, out T7 item7, out T8 item8, out T9 item9, out T10 item10);
    [Missing] public static extern void Deconstruct<T1, T2, T3, T4, T5, T6, T7, T8, T9>(this System.Tuple<T1, T2, T3, T4, T5, T6, T7, System.Tuple<T8, T9>> value, out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5, out T6 item6, out T7 item7, out T8 item8, out T9 item9);
    [Missing] public static extern void Deconstruct<T1, T2, T3, T4, T5, T6, T7, T8>(this System.Tuple<T1, T2, T3, T4, T5, T6, T7, System.Tuple<T8>> value, out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5, out T6 item6, out T7 item7, out T8 item8);
    [Missing] public static extern void Deconstruct<T1, T2, T3, T4, T5, T6, T7>(this System.Tuple<T1, T2, T3, T4, T5, T6, T7> value, out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5, out T6 item6, out T7 item7);
    [Missing] public static extern void Deconstruct<T1, T2, T3, T4, T5, T6>(this System.Tuple<T1, T2, T3, T4, T5, T6> value, out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5, out T6 item6);
    [Missing] public static extern void Deconstruct<T1, T2, T3, T4, T5>(this System.Tuple<T1, T2, T3, T4, T5> value, out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5);
    [Missing] public static extern void Deconstruct<T1>(this System.Tuple<T1> value, out T1 item1);
}
}
namespace System.Buffers {
public partial struct StandardFormat {
    [Missing] public extern StandardFormat(char symbol, byte precision = default);
    [Missing] public extern void Equals(System.Buffers.StandardFormat other);
}
#if NET9_0 || NET10_0
public static partial class SearchValues {
    [Missing] public static extern void Create(System.ReadOnlySpan<string> values, System.StringComparison comparisonType);
}
#endif
}
namespace System.Buffers.Binary {
#if NET8_0 || NET9_0 || NET10_0
public static partial class BinaryPrimitives {
    [Missing] public static extern void ReverseEndianness(System.Int128 value);
    [Missing] public static extern void ReverseEndianness(System.ReadOnlySpan<System.Int128> source, System.Span<System.Int128> destination);
    [Missing] public static extern void ReverseEndianness(System.ReadOnlySpan<System.UInt128> source, System.Span<System.UInt128> destination);
    [Missing] public static extern void ReverseEndianness(System.ReadOnlySpan<int> source, System.Span<int> destination);
    [Missing] public static extern void ReverseEndianness(System.ReadOnlySpan<long> source, System.Span<long> destination);
    [Missing] public static extern void ReverseEndianness(System.ReadOnlySpan<nint> source, System.Span<nint> destination);
    [Missing] public static extern void ReverseEndianness(System.ReadOnlySpan<nuint> source, System.Span<nuint> destination);
    [Missing] public static extern void ReverseEndianness(System.ReadOnlySpan<short> source, System.Span<short> destination);
    [Missing] public static extern void ReverseEndianness(System.ReadOnlySpan<uint> source, System.Span<uint> destination);
    [Missing] public static extern void ReverseEndianness(System.ReadOnlySpan<ulong> source, System.Span<ulong> destination);
    [Missing] public static extern void ReverseEndianness(System.ReadOnlySpan<ushort> source, System.Span<ushort> destination);
    [Missing] public static extern void ReverseEndianness(System.UInt128 value);
    [Missing] public static extern void ReverseEndianness(nint value);
    [Missing] public static extern void ReverseEndianness(nuint value);
}
#endif
public static partial class BinaryPrimitives {
    [Missing] public static extern void ReverseEndianness(byte value);
    [Missing] public static extern void ReverseEndianness(sbyte value);
}
}
namespace System.Buffers.Text {
public static partial class Utf8Formatter {
    [Missing] public static extern void TryFormat(System.DateTime value, System.Span<byte> destination, out int bytesWritten, System.Buffers.StandardFormat format = default);
    [Missing] public static extern void TryFormat(System.DateTimeOffset value, System.Span<byte> destination, out int bytesWritten, System.Buffers.StandardFormat format = default);
    [Missing] public static extern void TryFormat(System.Guid value, System.Span<byte> destination, out int bytesWritten, System.Buffers.StandardFormat format = default);
    [Missing] public static extern void TryFormat(System.TimeSpan value, System.Span<byte> destination, out int bytesWritten, System.Buffers.StandardFormat format = default);
    [Missing] public static extern void TryFormat(bool value, System.Span<byte> destination, out int bytesWritten, System.Buffers.StandardFormat format = default);
    [Missing] public static extern void TryFormat(byte value, System.Span<byte> destination, out int bytesWritten, System.Buffers.StandardFormat format = default);
    [Missing] public static extern void TryFormat(decimal value, System.Span<byte> destination, out int bytesWritten, System.Buffers.StandardFormat format = default);
    [Missing] public static extern void TryFormat(double value, System.Span<byte> destination, out int bytesWritten, System.Buffers.StandardFormat format = default);
    [Missing] public static extern void TryFormat(float value, System.Span<byte> destination, out int bytesWritten, System.Buffers.StandardFormat format = default);
    [Missing] public static extern void TryFormat(sbyte value, System.Span<byte> destination, out int bytesWritten, System.Buffers.StandardFormat format = default);
    [Missing] public static extern void TryFormat(short value, System.Span<byte> destination, out int bytesWritten, System.Buffers.StandardFormat format = default);
    [Missing] public static extern void TryFormat(uint value, System.Span<byte> destination, out int bytesWritten, System.Buffers.StandardFormat format = default);
    [Missing] public static extern void TryFormat(ulong value, System.Span<byte> destination, out int bytesWritten, System.Buffers.StandardFormat format = default);
    [Missing] public static extern void TryFormat(ushort value, System.Span<byte> destination, out int bytesWritten, System.Buffers.StandardFormat format = default);
}
public static partial class Utf8Parser {
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> source, out System.DateTime value, out int bytesConsumed, char standardFormat = default);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> source, out System.DateTimeOffset value, out int bytesConsumed, char standardFormat = default);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> source, out System.Guid value, out int bytesConsumed, char standardFormat = default);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> source, out System.TimeSpan value, out int bytesConsumed, char standardFormat = default);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> source, out bool value, out int bytesConsumed, char standardFormat = default);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> source, out byte value, out int bytesConsumed, char standardFormat = default);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> source, out decimal value, out int bytesConsumed, char standardFormat = default);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> source, out double value, out int bytesConsumed, char standardFormat = default);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> source, out float value, out int bytesConsumed, char standardFormat = default);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> source, out long value, out int bytesConsumed, char standardFormat = default);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> source, out sbyte value, out int bytesConsumed, char standardFormat = default);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> source, out short value, out int bytesConsumed, char standardFormat = default);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> source, out uint value, out int bytesConsumed, char standardFormat = default);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> source, out ulong value, out int bytesConsumed, char standardFormat = default);
    [Missing] public static extern void TryParse(System.ReadOnlySpan<byte> source, out ushort value, out int bytesConsumed, char standardFormat = default);
}
}
namespace System.Collections {
public partial class ArrayList {
    [Missing] public extern void GetEnumerator(int index, int count);
    [Missing] public extern void IndexOf(object value, int startIndex);
    [Missing] public extern void IndexOf(object value, int startIndex, int count);
    [Missing] public extern void Reverse(int index, int count);
    [Missing] public extern void ToArray(System.Type type);
}
public partial class BitArray {
    [Missing] public extern BitArray(System.Collections.BitArray bits);
    [Missing] public extern BitArray(bool[] values);
    [Missing] public extern BitArray(byte[] bytes);
    [Missing] public extern BitArray(int[] values);
}
public partial class Hashtable {
    [Missing] public extern Hashtable(System.Collections.IDictionary d);
    [Missing] public extern Hashtable(System.Collections.IDictionary d, System.Collections.IEqualityComparer equalityComparer);
    [Missing] public extern Hashtable(System.Collections.IDictionary d, System.Collections.IHashCodeProvider hcp, System.Collections.IComparer comparer);
    [Missing] public extern Hashtable(System.Collections.IDictionary d, float loadFactor);
    [Missing] public extern Hashtable(System.Collections.IDictionary d, float loadFactor, System.Collections.IEqualityComparer equalityComparer);
    [Missing] public extern Hashtable(System.Collections.IDictionary d, float loadFactor, System.Collections.IHashCodeProvider hcp, System.Collections.IComparer comparer);
    [Missing] public extern Hashtable(System.Collections.IEqualityComparer equalityComparer);
    [Missing] public extern Hashtable(System.Collections.IHashCodeProvider hcp, System.Collections.IComparer comparer);
    [Missing] public extern Hashtable(int capacity, System.Collections.IEqualityComparer equalityComparer);
    [Missing] public extern Hashtable(int capacity, System.Collections.IHashCodeProvider hcp, System.Collections.IComparer comparer);
    [Missing] public extern Hashtable(int capacity, float loadFactor);
    [Missing] public extern Hashtable(int capacity, float loadFactor, System.Collections.IEqualityComparer equalityComparer);
    [Missing] public extern Hashtable(int capacity, float loadFactor, System.Collections.IHashCodeProvider hcp, System.Collections.IComparer comparer);
}
public partial class Queue {
    [Missing] public extern Queue(System.Collections.ICollection col);
    [Missing] public extern Queue(int capacity);
    [Missing] public extern Queue(int capacity, float growFactor);
}
public partial class Stack {
    [Missing] public extern Stack(System.Collections.ICollection col);
    [Missing] public extern Stack(int initialCapacity);
}
}
namespace System.Collections.Concurrent {
public partial class BlockingCollection<T> {
    [Missing] public extern BlockingCollection(System.Collections.Concurrent.IProducerConsumerCollection<T> collection);
    [Missing] public extern BlockingCollection(System.Collections.Concurrent.IProducerConsumerCollection<T> collection, int boundedCapacity);
    [Missing] public extern void Dispose(bool disposing);
}
public partial class ConcurrentDictionary<TKey, TValue> {
    [Missing] public extern ConcurrentDictionary(System.Collections.Generic.IEnumerable<System.Collections.Generic.KeyValuePair<TKey, TValue>> collection);
    [Missing] public extern ConcurrentDictionary(System.Collections.Generic.IEnumerable<System.Collections.Generic.KeyValuePair<TKey, TValue>> collection, System.Collections.Generic.IEqualityComparer<TKey> comparer);
    [Missing] public extern ConcurrentDictionary(int concurrencyLevel, System.Collections.Generic.IEnumerable<System.Collections.Generic.KeyValuePair<TKey, TValue>> collection, System.Collections.Generic.IEqualityComparer<TKey> comparer);
    [Missing] public extern ConcurrentDictionary(int concurrencyLevel, int capacity);
    [Missing] public extern ConcurrentDictionary(int concurrencyLevel, int capacity, System.Collections.Generic.IEqualityComparer<TKey> comparer);
    [Missing] public extern void AddOrUpdate<TArg>(TKey key, System.Func<TKey, TArg, TValue> addValueFactory, System.Func<TKey, TValue, TArg, TValue> updateValueFactory, TArg factoryArgument);
}
public partial class ConcurrentStack<T> {
    [Missing] public extern ConcurrentStack(System.Collections.Generic.IEnumerable<T> collection);
}
}
namespace System.Collections.Generic {
#if NET9_0 || NET10_0
public partial class Dictionary<TKey, TValue> { public partial struct AlternateLookup<TAlternateKey> {
    [Missing] public extern void Remove(TAlternateKey key, out TKey actualKey, out TValue value);
    [Missing] public extern void TryGetValue(TAlternateKey key, out TKey actualKey, out TValue value);
}}
#endif
public partial class HashSet<T> {
    [Missing] public extern void CopyTo(T[] array, int arrayIndex, int count);
}
public partial class LinkedList<T> {
    [Missing] public extern void AddBefore(System.Collections.Generic.LinkedListNode<T> node, System.Collections.Generic.LinkedListNode<T> newNode);
}
public partial class List<T> {
    [Missing] public extern void BinarySearch(int index, int count, T item, System.Collections.Generic.IComparer<T> comparer);
    [Missing] public extern void FindLastIndex(int startIndex, System.Predicate<T> match);
    [Missing] public extern void FindLastIndex(int startIndex, int count, System.Predicate<T> match);
    [Missing] public extern void IndexOf(T item, int index, int count);
    [Missing] public extern void LastIndexOf(T item, int index);
    [Missing] public extern void LastIndexOf(T item, int index, int count);
}
#if NET8_0 || NET9_0 || NET10_0
public partial class PriorityQueue<TElement, TPriority> {
    [Missing] public extern PriorityQueue(System.Collections.Generic.IEnumerable<(TElement Element, TPriority Priority)> items);
    [Missing] public extern PriorityQueue(System.Collections.Generic.IEnumerable<(TElement Element, TPriority Priority)> items, System.Collections.Generic.IComparer<TPriority> comparer);
}
#endif
public partial class SortedDictionary<TKey, TValue> {
    [Missing] public extern SortedDictionary(System.Collections.Generic.IDictionary<TKey, TValue> dictionary);
    [Missing] public extern SortedDictionary(System.Collections.Generic.IDictionary<TKey, TValue> dictionary, System.Collections.Generic.IComparer<TKey> comparer);
}
public partial class SortedList<TKey, TValue> {
    [Missing] public extern SortedList(System.Collections.Generic.IDictionary<TKey, TValue> dictionary);
    [Missing] public extern SortedList(System.Collections.Generic.IDictionary<TKey, TValue> dictionary, System.Collections.Generic.IComparer<TKey> comparer);
    [Missing] public extern SortedList(int capacity, System.Collections.Generic.IComparer<TKey> comparer);
}
public partial class SortedSet<T> {
    [Missing] public extern SortedSet(System.Collections.Generic.IEnumerable<T> collection, System.Collections.Generic.IComparer<T> comparer);
    [Missing] public extern void CopyTo(T[] array);
    [Missing] public extern void CopyTo(T[] array, int index, int count);
}
}
namespace System.Collections.Immutable {
public partial class ImmutableList<T> {
    [Missing] public extern void IndexOf(T item, int index, int count, System.Collections.Generic.IEqualityComparer<T> equalityComparer);
}
#if NET8_0 || NET9_0 || NET10_0
public partial struct ImmutableArray<T> {
    [Missing] public extern void AsSpan(System.Range range);
    [Missing] public extern void AsSpan(int start, int length);
    [Missing] public extern void Contains(T item, System.Collections.Generic.IEqualityComparer<T> equalityComparer);
    [Missing] public extern void CopyTo(System.Span<T> destination);
}
#endif
public partial struct ImmutableArray<T> {
    [Missing] public extern void CopyTo(T[] destination);
    [Missing] public extern void CopyTo(int sourceIndex, T[] destination, int destinationIndex, int length);
    [Missing] public extern void Equals(System.Collections.Immutable.ImmutableArray<T> other);
    [Missing] public extern void IndexOf(T item, int startIndex);
    [Missing] public extern void IndexOf(T item, int startIndex, System.Collections.Generic.IEqualityComparer<T> equalityComparer);
    [Missing] public extern void IndexOf(T item, int startIndex, int count);
    [Missing] public extern void IndexOf(T item, int startIndex, int count, System.Collections.Generic.IEqualityComparer<T> equalityComparer);
    [Missing] public extern void Remove(T item, System.Collections.Generic.IEqualityComparer<T> equalityComparer);
}
public static partial class ImmutableArray {
    [Missing] public static extern void Create<T>(System.Collections.Immutable.ImmutableArray<T> items, int start, int length);
    [Missing] public static extern void Create<T>(T[] items, int start, int length);
    [Missing] public static extern void CreateRange<TSource, TArg, TResult>(System.Collections.Immutable.ImmutableArray<TSource> items, System.Func<TSource, TArg, TResult> selector, TArg arg);
    [Missing] public static extern void CreateRange<TSource, TArg, TResult>(System.Collections.Immutable.ImmutableArray<TSource> items, int start, int length, System.Func<TSource, TArg, TResult> selector, TArg arg);
    [Missing] public static extern void CreateRange<TSource, TResult>(System.Collections.Immutable.ImmutableArray<TSource> items, System.Func<TSource, TResult> selector);
    [Missing] public static extern void CreateRange<TSource, TResult>(System.Collections.Immutable.ImmutableArray<TSource> items, int start, int length, System.Func<TSource, TResult> selector);
    [Missing] public static extern void ToImmutableArray<TSource>(this System.Collections.Immutable.ImmutableArray<TSource>.Builder builder);
}
#if NET8_0 || NET9_0 || NET10_0
public static partial class ImmutableArray {
    [Missing] public static extern void Create<T>(System.Span<T> items);
    [Missing] public static extern void ToImmutableArray<T>(this System.ReadOnlySpan<T> items);
    [Missing] public static extern void ToImmutableArray<T>(this System.Span<T> items);
}
#endif
#if NET8_0 || NET9_0 || NET10_0
public static partial class ImmutableInterlocked {
    [Missing] public static extern void Update<T, TArg>(ref System.Collections.Immutable.ImmutableArray<T> location, System.Func<System.Collections.Immutable.ImmutableArray<T>, TArg, System.Collections.Immutable.ImmutableArray<T>> transformer, TArg transformerArgument);
    [Missing] public static extern void Update<T>(ref System.Collections.Immutable.ImmutableArray<T> location, System.Func<System.Collections.Immutable.ImmutableArray<T>, System.Collections.Immutable.ImmutableArray<T>> transformer);
}
#endif
public static partial class ImmutableInterlocked {
    [Missing] public static extern void Update<T, TArg>(ref T location, System.Func<T, TArg, T> transformer, TArg transformerArgument) where T : class;
}
#if NET8_0
public static partial class ImmutableList {
    [Missing] public static extern void Create<T>(System.ReadOnlySpan<T> items);
}
#endif
public static partial class ImmutableList {
    [Missing] public static extern void ToImmutableList<TSource>(this System.Collections.Immutable.ImmutableList<TSource>.Builder builder);
}
}
namespace System.Diagnostics {
#if NET8_0 || NET9_0 || NET10_0
public partial class UnreachableException {
    [Missing] public extern UnreachableException(string message, System.Exception innerException);
}
#endif
#if NET8_0 || NET9_0 || NET10_0
public static partial class Debug {
    [Missing] public static extern void Assert(bool condition, ref System.Diagnostics.Debug.AssertInterpolatedStringHandler message);
    [Missing] public static extern void Assert(bool condition, ref System.Diagnostics.Debug.AssertInterpolatedStringHandler message, ref System.Diagnostics.Debug.AssertInterpolatedStringHandler detailMessage);
}
#endif
public static partial class Debug {
    [Missing] public static extern void Assert(bool condition, string message, string detailMessage);
    [Missing] public static extern void Assert(bool condition, string message, string detailMessageFormat, params object[] args);
    [Missing] public static extern void WriteLine(object value, string category);
    [Missing] public static extern void WriteLine(string format, params object[] args);
    [Missing] public static extern void WriteLine(string message, string category);
}
}
namespace System.Globalization {
public partial class CultureInfo {
    [Missing] public extern CultureInfo(int culture);
    [Missing] public extern CultureInfo(int culture, bool useUserOverride);
    [Missing] public extern CultureInfo(string name);
    [Missing] public extern CultureInfo(string name, bool useUserOverride);
}
}
namespace System.IO {
public partial class BinaryReader {
    [Missing] public extern BinaryReader(System.IO.Stream input, System.Text.Encoding encoding);
    [Missing] public extern BinaryReader(System.IO.Stream input, System.Text.Encoding encoding, bool leaveOpen);
    [Missing] public extern void Dispose(bool disposing);
}
public partial class BinaryWriter {
    [Missing] public extern BinaryWriter();
    [Missing] public extern BinaryWriter(System.IO.Stream output, System.Text.Encoding encoding);
    [Missing] public extern BinaryWriter(System.IO.Stream output, System.Text.Encoding encoding, bool leaveOpen);
    [Missing] public extern void Dispose(bool disposing);
    [Missing] public extern void Write(System.ReadOnlySpan<byte> buffer);
    [Missing] public extern void Write(System.ReadOnlySpan<char> chars);
    [Missing] public extern void Write(byte[] buffer, int index, int count);
    [Missing] public extern void Write(char ch);
    [Missing] public extern void Write(char[] chars);
    [Missing] public extern void Write(char[] chars, int index, int count);
    [Missing] public extern void Write(decimal value);
    [Missing] public extern void Write(sbyte value);
    [Missing] public extern void Write(string value);
    [Missing] public extern void Write(ulong value);
}
#if NET8_0 || NET9_0 || NET10_0
public partial class BinaryWriter {
    [Missing] public extern void Write(System.Half value);
}
#endif
public partial class FileNotFoundException {
    [Missing] public extern FileNotFoundException(string message, string fileName);
    [Missing] public extern FileNotFoundException(string message, string fileName, System.Exception innerException);
}
public partial class FileStream {
    [Missing] public extern FileStream(Microsoft.Win32.SafeHandles.SafeFileHandle handle, System.IO.FileAccess access);
    [Missing] public extern FileStream(Microsoft.Win32.SafeHandles.SafeFileHandle handle, System.IO.FileAccess access, int bufferSize);
    [Missing] public extern FileStream(Microsoft.Win32.SafeHandles.SafeFileHandle handle, System.IO.FileAccess access, int bufferSize, bool isAsync);
    [Missing] public extern FileStream(string path, System.IO.FileMode mode, System.IO.FileAccess access, System.IO.FileShare share);
    [Missing] public extern FileStream(string path, System.IO.FileMode mode, System.IO.FileAccess access, System.IO.FileShare share, int bufferSize);
    [Missing] public extern FileStream(string path, System.IO.FileMode mode, System.IO.FileAccess access, System.IO.FileShare share, int bufferSize, System.IO.FileOptions options);
    [Missing] public extern FileStream(string path, System.IO.FileMode mode, System.IO.FileAccess access, System.IO.FileShare share, int bufferSize, bool useAsync);
    [Missing] public extern void CopyTo(System.IO.Stream destination, int bufferSize);
    [Missing] public extern void CopyToAsync(System.IO.Stream destination, int bufferSize);
    [Missing] public extern void CopyToAsync(System.IO.Stream destination, int bufferSize, System.Threading.CancellationToken cancellationToken);
    [Missing] public extern void Flush(bool flushToDisk);
    [Missing] public extern void MemberwiseClone(bool cloneIdentity);
}
#if NETCOREAPP3_1
public partial class FileStream {
    [Missing] public extern FileStream(System.IntPtr handle, System.IO.FileAccess access);
    [Missing] public extern FileStream(System.IntPtr handle, System.IO.FileAccess access, bool ownsHandle);
    [Missing] public extern FileStream(System.IntPtr handle, System.IO.FileAccess access, bool ownsHandle, int bufferSize);
    [Missing] public extern FileStream(System.IntPtr handle, System.IO.FileAccess access, bool ownsHandle, int bufferSize, bool isAsync);
}
#endif
#if NET8_0 || NET9_0 || NET10_0
public partial class FileStream {
    [Missing] public extern FileStream(nint handle, System.IO.FileAccess access);
    [Missing] public extern FileStream(nint handle, System.IO.FileAccess access, bool ownsHandle);
    [Missing] public extern FileStream(nint handle, System.IO.FileAccess access, bool ownsHandle, int bufferSize);
    [Missing] public extern FileStream(nint handle, System.IO.FileAccess access, bool ownsHandle, int bufferSize, bool isAsync);
    [Missing] public extern FileStream(string path, System.IO.FileStreamOptions options);
}
#endif
public partial class IOException {
    [Missing] public extern IOException(string message, int hresult);
}
public partial class MemoryStream {
    [Missing] public extern MemoryStream(byte[] buffer, bool writable);
    [Missing] public extern MemoryStream(byte[] buffer, int index, int count, bool writable);
    [Missing] public extern MemoryStream(byte[] buffer, int index, int count, bool writable, bool publiclyVisible);
    [Missing] public extern void CopyTo(System.IO.Stream destination, int bufferSize);
    [Missing] public extern void CopyToAsync(System.IO.Stream destination, int bufferSize);
    [Missing] public extern void CopyToAsync(System.IO.Stream destination, int bufferSize, System.Threading.CancellationToken cancellationToken);
    [Missing] public extern void MemberwiseClone(bool cloneIdentity);
}
public partial class Stream {
    [Missing] public extern void CopyTo(System.IO.Stream destination, int bufferSize);
    [Missing] public extern void CopyToAsync(System.IO.Stream destination, int bufferSize);
    [Missing] public extern void CopyToAsync(System.IO.Stream destination, int bufferSize, System.Threading.CancellationToken cancellationToken);
    [Missing] public extern void MemberwiseClone(bool cloneIdentity);
}
public partial class StreamReader {
    [Missing] public extern StreamReader(System.IO.Stream stream, System.Text.Encoding encoding, bool detectEncodingFromByteOrderMarks);
    [Missing] public extern StreamReader(System.IO.Stream stream, System.Text.Encoding encoding, bool detectEncodingFromByteOrderMarks, int bufferSize);
    [Missing] public extern StreamReader(System.IO.Stream stream, bool detectEncodingFromByteOrderMarks);
    [Missing] public extern StreamReader(string path, System.Text.Encoding encoding);
    [Missing] public extern StreamReader(string path, System.Text.Encoding encoding, bool detectEncodingFromByteOrderMarks);
    [Missing] public extern StreamReader(string path, System.Text.Encoding encoding, bool detectEncodingFromByteOrderMarks, int bufferSize);
    [Missing] public extern StreamReader(string path, bool detectEncodingFromByteOrderMarks);
    [Missing] public extern void MemberwiseClone(bool cloneIdentity);
    [Missing] public extern void Read(System.Span<char> buffer);
    [Missing] public extern void ReadAsync(System.Memory<char> buffer, System.Threading.CancellationToken cancellationToken = default);
}
#if NET8_0 || NET9_0 || NET10_0
public partial class StreamReader {
    [Missing] public extern StreamReader(string path, System.IO.FileStreamOptions options);
    [Missing] public extern StreamReader(string path, System.Text.Encoding encoding, bool detectEncodingFromByteOrderMarks, System.IO.FileStreamOptions options);
}
#endif
public partial class StreamWriter {
    [Missing] public extern StreamWriter(System.IO.Stream stream, System.Text.Encoding encoding, int bufferSize);
    [Missing] public extern StreamWriter(string path, bool append);
    [Missing] public extern StreamWriter(string path, bool append, System.Text.Encoding encoding);
    [Missing] public extern StreamWriter(string path, bool append, System.Text.Encoding encoding, int bufferSize);
    [Missing] public extern void Dispose(bool disposing);
    [Missing] public extern void MemberwiseClone(bool cloneIdentity);
    [Missing] public extern void Write(System.Text.StringBuilder value);
    [Missing] public extern void Write(char[] buffer, int index, int count);
    [Missing] public extern void WriteAsync(System.ReadOnlyMemory<char> buffer, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public extern void WriteAsync(System.Text.StringBuilder value, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public extern void WriteAsync(char value);
    [Missing] public extern void WriteAsync(char[] buffer);
    [Missing] public extern void WriteAsync(char[] buffer, int index, int count);
    [Missing] public extern void WriteLine(System.Text.StringBuilder value);
    [Missing] public extern void WriteLine(char[] buffer, int index, int count);
    [Missing] public extern void WriteLineAsync();
    [Missing] public extern void WriteLineAsync(System.ReadOnlyMemory<char> buffer, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public extern void WriteLineAsync(System.Text.StringBuilder value, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public extern void WriteLineAsync(char value);
    [Missing] public extern void WriteLineAsync(char[] buffer);
    [Missing] public extern void WriteLineAsync(char[] buffer, int index, int count);
}
#if NET8_0 || NET9_0 || NET10_0
public partial class StreamWriter {
    [Missing] public extern StreamWriter(string path, System.IO.FileStreamOptions options);
    [Missing] public extern StreamWriter(string path, System.Text.Encoding encoding, System.IO.FileStreamOptions options);
    [Missing] public extern void FlushAsync(System.Threading.CancellationToken cancellationToken);
}
#endif
public partial class StringReader {
    [Missing] public extern void MemberwiseClone(bool cloneIdentity);
    [Missing] public extern void Read(System.Span<char> buffer);
    [Missing] public extern void ReadAsync(System.Memory<char> buffer, System.Threading.CancellationToken cancellationToken = default);
}
public partial class StringWriter {
    [Missing] public extern StringWriter(System.IFormatProvider formatProvider);
    [Missing] public extern StringWriter(System.Text.StringBuilder sb, System.IFormatProvider formatProvider);
    [Missing] public extern void Dispose(bool disposing);
    [Missing] public extern void MemberwiseClone(bool cloneIdentity);
    [Missing] public extern void Write(System.Text.StringBuilder value);
    [Missing] public extern void Write(char[] buffer, int index, int count);
    [Missing] public extern void WriteAsync(System.ReadOnlyMemory<char> buffer, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public extern void WriteAsync(System.Text.StringBuilder value, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public extern void WriteAsync(char value);
    [Missing] public extern void WriteAsync(char[] buffer);
    [Missing] public extern void WriteAsync(char[] buffer, int index, int count);
    [Missing] public extern void WriteLine(System.Text.StringBuilder value);
    [Missing] public extern void WriteLine(char[] buffer, int index, int count);
    [Missing] public extern void WriteLineAsync();
    [Missing] public extern void WriteLineAsync(System.ReadOnlyMemory<char> buffer, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public extern void WriteLineAsync(System.Text.StringBuilder value, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public extern void WriteLineAsync(char value);
    [Missing] public extern void WriteLineAsync(char[] buffer);
    [Missing] public extern void WriteLineAsync(char[] buffer, int index, int count);
}
#if NET8_0 || NET9_0 || NET10_0
public partial class StringWriter {
    [Missing] public extern void FlushAsync(System.Threading.CancellationToken cancellationToken);
}
#endif
public partial class TextReader {
    [Missing] public extern void MemberwiseClone(bool cloneIdentity);
    [Missing] public extern void Read(System.Span<char> buffer);
    [Missing] public extern void ReadAsync(System.Memory<char> buffer, System.Threading.CancellationToken cancellationToken = default);
}
public partial class TextWriter {
    [Missing] public extern TextWriter(System.IFormatProvider formatProvider);
    [Missing] public extern void Dispose(bool disposing);
    [Missing] public extern void MemberwiseClone(bool cloneIdentity);
    [Missing] public extern void Write(System.Text.StringBuilder value);
    [Missing] public extern void Write(char[] buffer, int index, int count);
    [Missing] public extern void WriteAsync(System.ReadOnlyMemory<char> buffer, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public extern void WriteAsync(System.Text.StringBuilder value, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public extern void WriteAsync(char value);
    [Missing] public extern void WriteAsync(char[] buffer);
    [Missing] public extern void WriteAsync(char[] buffer, int index, int count);
    [Missing] public extern void WriteLine(System.Text.StringBuilder value);
    [Missing] public extern void WriteLine(char[] buffer, int index, int count);
    [Missing] public extern void WriteLineAsync();
    [Missing] public extern void WriteLineAsync(System.ReadOnlyMemory<char> buffer, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public extern void WriteLineAsync(System.Text.StringBuilder value, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public extern void WriteLineAsync(char value);
    [Missing] public extern void WriteLineAsync(char[] buffer);
    [Missing] public extern void WriteLineAsync(char[] buffer, int index, int count);
}
#if NET8_0 || NET9_0 || NET10_0
public partial class TextWriter {
    [Missing] public extern void FlushAsync(System.Threading.CancellationToken cancellationToken);
}
#endif
#if NET9_0 || NET10_0
public static partial class File {
    [Missing] public static extern void AppendAllTextAsync(string path, System.ReadOnlyMemory<char> contents, System.Text.Encoding encoding, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void AppendAllTextAsync(string path, System.ReadOnlyMemory<char> contents, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void WriteAllBytesAsync(string path, System.ReadOnlyMemory<byte> bytes, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void WriteAllText(string path, System.ReadOnlySpan<char> contents);
    [Missing] public static extern void WriteAllText(string path, System.ReadOnlySpan<char> contents, System.Text.Encoding encoding);
    [Missing] public static extern void WriteAllTextAsync(string path, System.ReadOnlyMemory<char> contents, System.Text.Encoding encoding, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void WriteAllTextAsync(string path, System.ReadOnlyMemory<char> contents, System.Threading.CancellationToken cancellationToken = default);
}
#endif
public static partial class File {
    [Missing] public static extern void AppendAllTextAsync(string path, string contents, System.Text.Encoding encoding, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void Create(string path, int bufferSize);
    [Missing] public static extern void Create(string path, int bufferSize, System.IO.FileOptions options);
    [Missing] public static extern void ReadAllLines(string path, System.Text.Encoding encoding);
    [Missing] public static extern void ReadAllLinesAsync(string path, System.Text.Encoding encoding, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void ReadAllText(string path, System.Text.Encoding encoding);
    [Missing] public static extern void ReadAllTextAsync(string path, System.Text.Encoding encoding, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void WriteAllText(string path, string contents, System.Text.Encoding encoding);
    [Missing] public static extern void WriteAllTextAsync(string path, string contents, System.Text.Encoding encoding, System.Threading.CancellationToken cancellationToken = default);
}
#if NET8_0 || NET9_0 || NET10_0
public static partial class File {
    [Missing] public static extern void ReadLinesAsync(string path, System.Text.Encoding encoding, System.Threading.CancellationToken cancellationToken = default);
}
#endif
#if NET9_0 || NET10_0
public static partial class Path {
    [Missing] public static extern void Combine(params System.ReadOnlySpan<string> paths);
}
#endif
public static partial class Path {
    [Missing] public static extern void Combine(params string[] paths);
    [Missing] public static extern void GetDirectoryName(System.ReadOnlySpan<char> path);
    [Missing] public static extern void HasExtension(System.ReadOnlySpan<char> path);
    [Missing] public static extern void IsPathRooted(System.ReadOnlySpan<char> path);
}
}
namespace System.Linq {
#if NET10_0
public static partial class AsyncEnumerable {
    [Missing] public static extern void AggregateAsync<TSource, TAccumulate, TResult>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, TAccumulate seed, System.Func<TAccumulate, TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<TAccumulate>> func, System.Func<TAccumulate, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<TResult>> resultSelector, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void AggregateAsync<TSource, TAccumulate, TResult>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, TAccumulate seed, System.Func<TAccumulate, TSource, TAccumulate> func, System.Func<TAccumulate, TResult> resultSelector, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void AggregateAsync<TSource, TAccumulate>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, TAccumulate seed, System.Func<TAccumulate, TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<TAccumulate>> func, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void AggregateAsync<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<TSource>> func, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void AggregateAsync<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, TSource, TSource> func, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void AllAsync<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<bool>> predicate, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void AnyAsync<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<bool>> predicate, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void AverageAsync(this System.Collections.Generic.IAsyncEnumerable<decimal> source, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void AverageAsync(this System.Collections.Generic.IAsyncEnumerable<decimal?> source, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void AverageAsync(this System.Collections.Generic.IAsyncEnumerable<double?> source, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void AverageAsync(this System.Collections.Generic.IAsyncEnumerable<float> source, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void AverageAsync(this System.Collections.Generic.IAsyncEnumerable<float?> source, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void AverageAsync(this System.Collections.Generic.IAsyncEnumerable<int?> source, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void AverageAsync(this System.Collections.Generic.IAsyncEnumerable<long> source, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void AverageAsync(this System.Collections.Generic.IAsyncEnumerable<long?> source, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void CountAsync<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<bool>> predicate, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void DistinctBy<TSource, TKey>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<TKey>> keySelector, System.Collections.Generic.IEqualityComparer<TKey> comparer = default);
    [Missing] public static extern void FirstAsync<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<bool>> predicate, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void FirstOrDefaultAsync<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<bool>> predicate, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void FirstOrDefaultAsync<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<bool>> predicate, TSource defaultValue, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void FirstOrDefaultAsync<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, bool> predicate, TSource defaultValue, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void FirstOrDefaultAsync<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, TSource defaultValue, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void GroupBy<TSource, TKey, TElement, TResult>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<TKey>> keySelector, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<TElement>> elementSelector, System.Func<TKey, System.Collections.Generic.IEnumerable<TElement>, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<TResult>> resultSelector, System.Collections.Generic.IEqualityComparer<TKey> comparer = default);
    [Missing] public static extern void GroupBy<TSource, TKey, TElement, TResult>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, TKey> keySelector, System.Func<TSource, TElement> elementSelector, System.Func<TKey, System.Collections.Generic.IEnumerable<TElement>, TResult> resultSelector, System.Collections.Generic.IEqualityComparer<TKey> comparer = default);
    [Missing] public static extern void GroupBy<TSource, TKey, TElement>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<TKey>> keySelector, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<TElement>> elementSelector, System.Collections.Generic.IEqualityComparer<TKey> comparer = default);
    [Missing] public static extern void GroupBy<TSource, TKey, TElement>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, TKey> keySelector, System.Func<TSource, TElement> elementSelector, System.Collections.Generic.IEqualityComparer<TKey> comparer = default);
    [Missing] public static extern void GroupBy<TSource, TKey, TResult>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<TKey>> keySelector, System.Func<TKey, System.Collections.Generic.IEnumerable<TSource>, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<TResult>> resultSelector, System.Collections.Generic.IEqualityComparer<TKey> comparer = default);
    [Missing] public static extern void GroupBy<TSource, TKey, TResult>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, TKey> keySelector, System.Func<TKey, System.Collections.Generic.IEnumerable<TSource>, TResult> resultSelector, System.Collections.Generic.IEqualityComparer<TKey> comparer = default);
    [Missing] public static extern void GroupBy<TSource, TKey>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<TKey>> keySelector, System.Collections.Generic.IEqualityComparer<TKey> comparer = default);
    [Missing] public static extern void LastAsync<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<bool>> predicate, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void LastAsync<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, bool> predicate, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void LastOrDefaultAsync<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<bool>> predicate, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void LastOrDefaultAsync<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<bool>> predicate, TSource defaultValue, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void LastOrDefaultAsync<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, bool> predicate, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void LastOrDefaultAsync<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, bool> predicate, TSource defaultValue, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void LastOrDefaultAsync<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, TSource defaultValue, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void OrderBy<TSource, TKey>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<TKey>> keySelector, System.Collections.Generic.IComparer<TKey> comparer = default);
    [Missing] public static extern void OrderByDescending<TSource, TKey>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<TKey>> keySelector, System.Collections.Generic.IComparer<TKey> comparer = default);
    [Missing] public static extern void Select<TSource, TResult>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, int, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<TResult>> selector);
    [Missing] public static extern void SelectMany<TSource, TCollection, TResult>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Collections.Generic.IAsyncEnumerable<TCollection>> collectionSelector, System.Func<TSource, TCollection, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<TResult>> resultSelector);
    [Missing] public static extern void SelectMany<TSource, TCollection, TResult>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Collections.Generic.IAsyncEnumerable<TCollection>> collectionSelector, System.Func<TSource, TCollection, TResult> resultSelector);
    [Missing] public static extern void SelectMany<TSource, TCollection, TResult>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Collections.Generic.IEnumerable<TCollection>> collectionSelector, System.Func<TSource, TCollection, TResult> resultSelector);
    [Missing] public static extern void SelectMany<TSource, TCollection, TResult>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<System.Collections.Generic.IEnumerable<TCollection>>> collectionSelector, System.Func<TSource, TCollection, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<TResult>> resultSelector);
    [Missing] public static extern void SelectMany<TSource, TCollection, TResult>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, int, System.Collections.Generic.IAsyncEnumerable<TCollection>> collectionSelector, System.Func<TSource, TCollection, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<TResult>> resultSelector);
    [Missing] public static extern void SelectMany<TSource, TCollection, TResult>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, int, System.Collections.Generic.IEnumerable<TCollection>> collectionSelector, System.Func<TSource, TCollection, TResult> resultSelector);
    [Missing] public static extern void SelectMany<TSource, TCollection, TResult>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, int, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<System.Collections.Generic.IEnumerable<TCollection>>> collectionSelector, System.Func<TSource, TCollection, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<TResult>> resultSelector);
    [Missing] public static extern void SelectMany<TSource, TResult>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<System.Collections.Generic.IEnumerable<TResult>>> selector);
    [Missing] public static extern void SelectMany<TSource, TResult>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, int, System.Collections.Generic.IAsyncEnumerable<TResult>> selector);
    [Missing] public static extern void SelectMany<TSource, TResult>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, int, System.Collections.Generic.IEnumerable<TResult>> selector);
    [Missing] public static extern void SelectMany<TSource, TResult>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, int, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<System.Collections.Generic.IEnumerable<TResult>>> selector);
    [Missing] public static extern void SingleAsync<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<bool>> predicate, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void SingleAsync<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, bool> predicate, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void SkipWhile<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<bool>> predicate);
    [Missing] public static extern void SkipWhile<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, int, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<bool>> predicate);
    [Missing] public static extern void SkipWhile<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, int, bool> predicate);
    [Missing] public static extern void SumAsync(this System.Collections.Generic.IAsyncEnumerable<decimal?> source, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void SumAsync(this System.Collections.Generic.IAsyncEnumerable<double?> source, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void SumAsync(this System.Collections.Generic.IAsyncEnumerable<float> source, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void SumAsync(this System.Collections.Generic.IAsyncEnumerable<float?> source, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void SumAsync(this System.Collections.Generic.IAsyncEnumerable<int?> source, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void SumAsync(this System.Collections.Generic.IAsyncEnumerable<long?> source, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void Take<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Range range);
    [Missing] public static extern void TakeWhile<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<bool>> predicate);
    [Missing] public static extern void TakeWhile<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, int, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<bool>> predicate);
    [Missing] public static extern void TakeWhile<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, int, bool> predicate);
    [Missing] public static extern void ToDictionaryAsync<TKey, TValue>(this System.Collections.Generic.IAsyncEnumerable<(TKey Key, TValue Value)> source, System.Collections.Generic.IEqualityComparer<TKey> comparer = default, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void ToDictionaryAsync<TKey, TValue>(this System.Collections.Generic.IAsyncEnumerable<System.Collections.Generic.KeyValuePair<TKey, TValue>> source, System.Collections.Generic.IEqualityComparer<TKey> comparer = default, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void ToDictionaryAsync<TSource, TKey, TElement>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<TKey>> keySelector, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<TElement>> elementSelector, System.Collections.Generic.IEqualityComparer<TKey> comparer = default, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void ToDictionaryAsync<TSource, TKey>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<TKey>> keySelector, System.Collections.Generic.IEqualityComparer<TKey> comparer = default, System.Threading.CancellationToken cancellationToken = default);
    [Missing] public static extern void Where<TSource>(this System.Collections.Generic.IAsyncEnumerable<TSource> source, System.Func<TSource, int, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<bool>> predicate);
    [Missing] public static extern void Zip<TFirst, TSecond, TResult>(this System.Collections.Generic.IAsyncEnumerable<TFirst> first, System.Collections.Generic.IAsyncEnumerable<TSecond> second, System.Func<TFirst, TSecond, System.Threading.CancellationToken, System.Threading.Tasks.ValueTask<TResult>> resultSelector);
    [Missing] public static extern void Zip<TFirst, TSecond, TThird>(this System.Collections.Generic.IAsyncEnumerable<TFirst> first, System.Collections.Generic.IAsyncEnumerable<TSecond> second, System.Collections.Generic.IAsyncEnumerable<TThird> third);
}
#endif
#if NET9_0 || NET10_0
public static partial class Enumerable {
    [Missing] public static extern void AggregateBy<TSource, TKey, TAccumulate>(this System.Collections.Generic.IEnumerable<TSource> source, System.Func<TSource, TKey> keySelector, System.Func<TKey, TAccumulate> seedSelector, System.Func<TAccumulate, TSource, TAccumulate> func, System.Collections.Generic.IEqualityComparer<TKey> keyComparer = default);
}
#endif
public static partial class Enumerable {
    [Missing] public static extern void Average(this System.Collections.Generic.IEnumerable<float?> source);
    [Missing] public static extern void Average<TSource>(this System.Collections.Generic.IEnumerable<TSource> source, System.Func<TSource, float?> selector);
    [Missing] public static extern void GroupBy<TSource, TKey, TElement, TResult>(this System.Collections.Generic.IEnumerable<TSource> source, System.Func<TSource, TKey> keySelector, System.Func<TSource, TElement> elementSelector, System.Func<TKey, System.Collections.Generic.IEnumerable<TElement>, TResult> resultSelector, System.Collections.Generic.IEqualityComparer<TKey> comparer);
    [Missing] public static extern void GroupBy<TSource, TKey, TResult>(this System.Collections.Generic.IEnumerable<TSource> source, System.Func<TSource, TKey> keySelector, System.Func<TKey, System.Collections.Generic.IEnumerable<TSource>, TResult> resultSelector, System.Collections.Generic.IEqualityComparer<TKey> comparer);
    [Missing] public static extern void Max(this System.Collections.Generic.IEnumerable<float?> source);
    [Missing] public static extern void Max<TSource>(this System.Collections.Generic.IEnumerable<TSource> source, System.Func<TSource, float?> selector);
    [Missing] public static extern void Min(this System.Collections.Generic.IEnumerable<float?> source);
    [Missing] public static extern void Min<TSource>(this System.Collections.Generic.IEnumerable<TSource> source, System.Func<TSource, float?> selector);
    [Missing] public static extern void SelectMany<TSource, TCollection, TResult>(this System.Collections.Generic.IEnumerable<TSource> source, System.Func<TSource, int, System.Collections.Generic.IEnumerable<TCollection>> collectionSelector, System.Func<TSource, TCollection, TResult> resultSelector);
    [Missing] public static extern void Sum(this System.Collections.Generic.IEnumerable<float?> source);
    [Missing] public static extern void Sum<TSource>(this System.Collections.Generic.IEnumerable<TSource> source, System.Func<TSource, float?> selector);
    [Missing] public static extern void ToLookup<TSource, TKey, TElement>(this System.Collections.Generic.IEnumerable<TSource> source, System.Func<TSource, TKey> keySelector, System.Func<TSource, TElement> elementSelector, System.Collections.Generic.IEqualityComparer<TKey> comparer);
}
#if NET8_0 || NET9_0 || NET10_0
public static partial class Enumerable {
    [Missing] public static extern void ElementAtOrDefault<TSource>(this System.Collections.Generic.IEnumerable<TSource> source, System.Index index);
    [Missing] public static extern void Max<TSource>(this System.Collections.Generic.IEnumerable<TSource> source, System.Collections.Generic.IComparer<TSource> comparer);
    [Missing] public static extern void Min<TSource>(this System.Collections.Generic.IEnumerable<TSource> source, System.Collections.Generic.IComparer<TSource> comparer);
    [Missing] public static extern void SingleOrDefault<TSource>(this System.Collections.Generic.IEnumerable<TSource> source, TSource defaultValue);
    [Missing] public static extern void ToDictionary<TKey, TValue>(this System.Collections.Generic.IEnumerable<(TKey Key, TValue Value)> source, System.Collections.Generic.IEqualityComparer<TKey> comparer);
    [Missing] public static extern void ToDictionary<TKey, TValue>(this System.Collections.Generic.IEnumerable<System.Collections.Generic.KeyValuePair<TKey, TValue>> source, System.Collections.Generic.IEqualityComparer<TKey> comparer);
}
#endif
public static partial class ImmutableArrayExtensions {
    [Missing] public static extern void Any<T>(this System.Collections.Immutable.ImmutableArray<T>.Builder builder);
    [Missing] public static extern void First<T>(this System.Collections.Immutable.ImmutableArray<T> immutableArray, System.Func<T, bool> predicate);
    [Missing] public static extern void First<T>(this System.Collections.Immutable.ImmutableArray<T>.Builder builder);
    [Missing] public static extern void FirstOrDefault<T>(this System.Collections.Immutable.ImmutableArray<T> immutableArray);
    [Missing] public static extern void FirstOrDefault<T>(this System.Collections.Immutable.ImmutableArray<T>.Builder builder);
    [Missing] public static extern void Last<T>(this System.Collections.Immutable.ImmutableArray<T> immutableArray, System.Func<T, bool> predicate);
    [Missing] public static extern void Last<T>(this System.Collections.Immutable.ImmutableArray<T>.Builder builder);
}
}
namespace System.Net.Http {
public partial class HttpClient {
    [Missing] public extern HttpClient(System.Net.Http.HttpMessageHandler handler);
    [Missing] public extern HttpClient(System.Net.Http.HttpMessageHandler handler, bool disposeHandler);
    [Missing] public extern void Dispose(bool disposing);
    [Missing] public extern void GetAsync(System.Uri requestUri, System.Net.Http.HttpCompletionOption completionOption);
    [Missing] public extern void GetAsync(System.Uri requestUri, System.Net.Http.HttpCompletionOption completionOption, System.Threading.CancellationToken cancellationToken);
    [Missing] public extern void GetAsync(System.Uri requestUri, System.Threading.CancellationToken cancellationToken);
    [Missing] public extern void GetAsync(string requestUri, System.Net.Http.HttpCompletionOption completionOption);
    [Missing] public extern void GetAsync(string requestUri, System.Net.Http.HttpCompletionOption completionOption, System.Threading.CancellationToken cancellationToken);
    [Missing] public extern void GetByteArrayAsync(System.Uri requestUri);
    [Missing] public extern void GetStreamAsync(System.Uri requestUri);
    [Missing] public extern void PostAsync(System.Uri requestUri, System.Net.Http.HttpContent content);
    [Missing] public extern void PostAsync(System.Uri requestUri, System.Net.Http.HttpContent content, System.Threading.CancellationToken cancellationToken);
    [Missing] public extern void PostAsync(string requestUri, System.Net.Http.HttpContent content, System.Threading.CancellationToken cancellationToken);
}
#if NET8_0 || NET9_0 || NET10_0
public partial class HttpClient {
    [Missing] public extern void GetByteArrayAsync(System.Uri requestUri, System.Threading.CancellationToken cancellationToken);
    [Missing] public extern void GetByteArrayAsync(string requestUri, System.Threading.CancellationToken cancellationToken);
    [Missing] public extern void GetStreamAsync(System.Uri requestUri, System.Threading.CancellationToken cancellationToken);
    [Missing] public extern void GetStreamAsync(string requestUri, System.Threading.CancellationToken cancellationToken);
    [Missing] public extern void GetStringAsync(System.Uri requestUri, System.Threading.CancellationToken cancellationToken);
}
#endif
public partial class HttpContent {
    [Missing] public extern void Dispose(bool disposing);
}
#if NET8_0 || NET9_0 || NET10_0
public partial class HttpContent {
    [Missing] public extern void ReadAsByteArrayAsync(System.Threading.CancellationToken cancellationToken);
    [Missing] public extern void ReadAsStreamAsync(System.Threading.CancellationToken cancellationToken);
}
#endif
#if NET8_0 || NET9_0 || NET10_0
public partial class HttpRequestException {
    [Missing] public extern HttpRequestException(System.Net.Http.HttpRequestError httpRequestError, string message = default, System.Exception inner = default, System.Net.HttpStatusCode? statusCode = default);
    [Missing] public extern HttpRequestException(string message, System.Exception inner, System.Net.HttpStatusCode? statusCode);
}
#endif
public partial class HttpResponseMessage {
    [Missing] public extern HttpResponseMessage(System.Net.HttpStatusCode statusCode);
    [Missing] public extern void Dispose(bool disposing);
}
#if NET8_0 || NET9_0 || NET10_0
public partial class StringContent {
    [Missing] public extern StringContent(string content, System.Net.Http.Headers.MediaTypeHeaderValue mediaType);
    [Missing] public extern StringContent(string content, System.Text.Encoding encoding, System.Net.Http.Headers.MediaTypeHeaderValue mediaType);
    [Missing] public extern void ReadAsByteArrayAsync(System.Threading.CancellationToken cancellationToken);
    [Missing] public extern void ReadAsStreamAsync(System.Threading.CancellationToken cancellationToken);
}
#endif
public partial class StringContent {
    [Missing] public extern StringContent(string content, System.Text.Encoding encoding);
    [Missing] public extern StringContent(string content, System.Text.Encoding encoding, string mediaType);
    [Missing] public extern void Dispose(bool disposing);
}
}
namespace System.Numerics {
public partial struct Complex {
    [Missing] public extern void ToString(System.IFormatProvider provider);
    [Missing] public extern void ToString(string format);
    [Missing] public extern void ToString(string format, System.IFormatProvider provider);
}
#if NET8_0 || NET9_0 || NET10_0
public partial struct Vector2 {
    [Missing] public extern Vector2(System.ReadOnlySpan<float> values);
}
#endif
public partial struct Vector2 {
    [Missing] public extern void ToString(string format);
    [Missing] public extern void ToString(string format, System.IFormatProvider formatProvider);
}
#if NET10_0
public partial struct Vector2 {
    [Missing] public static extern void Equals(System.Numerics.Vector2 left, System.Numerics.Vector2 right);
}
#endif
public partial struct Vector3 {
    [Missing] public extern Vector3(System.Numerics.Vector2 value, float z);
    [Missing] public extern void ToString(string format);
    [Missing] public extern void ToString(string format, System.IFormatProvider formatProvider);
}
#if NET8_0 || NET9_0 || NET10_0
public partial struct Vector3 {
    [Missing] public extern Vector3(System.ReadOnlySpan<float> values);
}
#endif
#if NET10_0
public partial struct Vector3 {
    [Missing] public static extern void Equals(System.Numerics.Vector3 left, System.Numerics.Vector3 right);
}
#endif
#if NET8_0 || NET9_0 || NET10_0
public static partial class BitOperations {
    [Missing] public static extern void IsPow2(long value);
    [Missing] public static extern void IsPow2(nint value);
    [Missing] public static extern void IsPow2(nuint value);
    [Missing] public static extern void IsPow2(uint value);
    [Missing] public static extern void IsPow2(ulong value);
    [Missing] public static extern void LeadingZeroCount(nuint value);
    [Missing] public static extern void Log2(nuint value);
    [Missing] public static extern void PopCount(nuint value);
    [Missing] public static extern void RotateLeft(nuint value, int offset);
    [Missing] public static extern void RotateRight(nuint value, int offset);
    [Missing] public static extern void RoundUpToPowerOf2(nuint value);
    [Missing] public static extern void RoundUpToPowerOf2(ulong value);
    [Missing] public static extern void TrailingZeroCount(nint value);
    [Missing] public static extern void TrailingZeroCount(nuint value);
}
#endif
public static partial class BitOperations {
    [Missing] public static extern void RotateRight(ulong value, int offset);
    [Missing] public static extern void TrailingZeroCount(long value);
}
}
namespace System.Runtime.CompilerServices {
public partial class SwitchExpressionException {
    [Missing] public extern SwitchExpressionException(System.Exception innerException);
    [Missing] public extern SwitchExpressionException(string message);
    [Missing] public extern SwitchExpressionException(string message, System.Exception innerException);
}
#if NET8_0 || NET9_0 || NET10_0
public static partial class Unsafe {
    [Missing] public static extern void AddByteOffset<T>(ref T source, nuint byteOffset);
    [Missing] public static extern void Subtract<T>(ref T source, nint elementOffset);
    [Missing] public static extern void Subtract<T>(ref T source, nuint elementOffset);
}
#endif
#if NETCOREAPP3_1
public static partial class Unsafe {
    [Missing] public static extern void Subtract<T>(ref T source, System.IntPtr elementOffset);
}
#endif
}
namespace System.Runtime.InteropServices {
#if NET8_0 || NET9_0 || NET10_0
public static partial class MemoryMarshal {
    [Missing] public static extern void GetArrayDataReference(System.Array array);
}
#endif
}
namespace System.Text {
public partial class Encoding {
    [Missing] public extern Encoding(int codePage);
    [Missing] public extern Encoding(int codePage, System.Text.EncoderFallback encoderFallback, System.Text.DecoderFallback decoderFallback);
    [Missing] public extern void GetByteCount(char[] chars);
    [Missing] public extern void GetByteCount(char[] chars, int index, int count);
    [Missing] public extern void GetByteCount(string s, int index, int count);
    [Missing] public extern void GetBytes(char[] chars);
    [Missing] public extern void GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex);
    [Missing] public extern void GetBytes(char[] chars, int index, int count);
    [Missing] public extern void GetBytes(string s, int index, int count);
    [Missing] public extern void GetChars(byte[] bytes);
    [Missing] public extern void GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex);
    [Missing] public extern void GetChars(byte[] bytes, int index, int count);
}
public partial class StringBuilder {
    [Missing] public extern StringBuilder(string value, int startIndex, int length, int capacity);
    [Missing] public extern void Append(System.Text.StringBuilder value, int startIndex, int count);
    [Missing] public extern void Append(sbyte value);
    [Missing] public extern void AppendFormat(System.IFormatProvider provider, string format, object arg0, object arg1, object arg2);
    [Missing] public extern void AppendFormat(System.IFormatProvider provider, string format, params object[] args);
    [Missing] public extern void AppendJoin(char separator, params object[] values);
    [Missing] public extern void AppendJoin(string separator, params object[] values);
    [Missing] public extern void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count);
    [Missing] public extern void Equals(System.ReadOnlySpan<char> span);
    [Missing] public extern void Equals(System.Text.StringBuilder sb);
    [Missing] public extern void Insert(int index, bool value);
    [Missing] public extern void Insert(int index, byte value);
    [Missing] public extern void Insert(int index, char[] value);
    [Missing] public extern void Insert(int index, char[] value, int startIndex, int charCount);
    [Missing] public extern void Insert(int index, decimal value);
    [Missing] public extern void Insert(int index, double value);
    [Missing] public extern void Insert(int index, float value);
    [Missing] public extern void Insert(int index, long value);
    [Missing] public extern void Insert(int index, sbyte value);
    [Missing] public extern void Insert(int index, short value);
    [Missing] public extern void Insert(int index, string value, int count);
    [Missing] public extern void Insert(int index, uint value);
    [Missing] public extern void Insert(int index, ulong value);
    [Missing] public extern void Insert(int index, ushort value);
    [Missing] public extern void Replace(char oldChar, char newChar, int startIndex, int count);
    [Missing] public extern void Replace(string oldValue, string newValue, int startIndex, int count);
}
#if NET8_0 || NET9_0 || NET10_0
public partial class StringBuilder {
    [Missing] public extern void Append(System.IFormatProvider provider, ref System.Text.StringBuilder.AppendInterpolatedStringHandler handler);
    [Missing] public extern void AppendFormat(System.IFormatProvider provider, System.Text.CompositeFormat format, params object[] args);
    [Missing] public extern void AppendFormat<TArg0, TArg1, TArg2>(System.IFormatProvider provider, System.Text.CompositeFormat format, TArg0 arg0, TArg1 arg1, TArg2 arg2);
    [Missing] public extern void AppendFormat<TArg0, TArg1>(System.IFormatProvider provider, System.Text.CompositeFormat format, TArg0 arg0, TArg1 arg1);
    [Missing] public extern void AppendFormat<TArg0>(System.IFormatProvider provider, System.Text.CompositeFormat format, TArg0 arg0);
    [Missing] public extern void AppendLine(System.IFormatProvider provider, ref System.Text.StringBuilder.AppendInterpolatedStringHandler handler);
}
#endif
#if NET8_0
public partial class StringBuilder {
    [Missing] public extern void AppendFormat(System.IFormatProvider provider, System.Text.CompositeFormat format, System.ReadOnlySpan<object> args);
}
#endif
#if NET9_0 || NET10_0
public partial class StringBuilder {
    [Missing] public extern void AppendFormat(System.IFormatProvider provider, System.Text.CompositeFormat format, params System.ReadOnlySpan<object> args);
    [Missing] public extern void AppendFormat(System.IFormatProvider provider, string format, params System.ReadOnlySpan<object> args);
    [Missing] public extern void AppendJoin(char separator, params System.ReadOnlySpan<object> values);
    [Missing] public extern void AppendJoin(string separator, params System.ReadOnlySpan<object> values);
    [Missing] public extern void Replace(System.ReadOnlySpan<char> oldValue, System.ReadOnlySpan<char> newValue);
    [Missing] public extern void Replace(System.ReadOnlySpan<char> oldValue, System.ReadOnlySpan<char> newValue, int startIndex, int count);
}
#endif
#if NET8_0 || NET9_0 || NET10_0
public partial class StringBuilder { public partial struct AppendInterpolatedStringHandler {
    [Missing] public extern AppendInterpolatedStringHandler(int literalLength, int formattedCount, System.Text.StringBuilder stringBuilder, System.IFormatProvider provider);
    [Missing] public extern void AppendFormatted(System.ReadOnlySpan<char> value, int alignment = default, string format = default);
    [Missing] public extern void AppendFormatted(object value, int alignment = default, string format = default);
}}
#endif
}
namespace System.Threading {
public partial class AutoResetEvent {
    [Missing] public extern void Dispose(bool explicitDisposing);
    [Missing] public extern void MemberwiseClone(bool cloneIdentity);
    [Missing] public extern void WaitOne(System.TimeSpan timeout, bool exitContext);
    [Missing] public extern void WaitOne(int millisecondsTimeout, bool exitContext);
    [Missing] public static extern void WaitAll(System.Threading.WaitHandle[] waitHandles, System.TimeSpan timeout);
    [Missing] public static extern void WaitAll(System.Threading.WaitHandle[] waitHandles, System.TimeSpan timeout, bool exitContext);
    [Missing] public static extern void WaitAll(System.Threading.WaitHandle[] waitHandles, int millisecondsTimeout);
    [Missing] public static extern void WaitAll(System.Threading.WaitHandle[] waitHandles, int millisecondsTimeout, bool exitContext);
    [Missing] public static extern void WaitAny(System.Threading.WaitHandle[] waitHandles, System.TimeSpan timeout);
    [Missing] public static extern void WaitAny(System.Threading.WaitHandle[] waitHandles, System.TimeSpan timeout, bool exitContext);
    [Missing] public static extern void WaitAny(System.Threading.WaitHandle[] waitHandles, int millisecondsTimeout, bool exitContext);
}
public partial class Barrier {
    [Missing] public extern void Dispose(bool disposing);
    [Missing] public extern void SignalAndWait(System.Threading.CancellationToken cancellationToken);
    [Missing] public extern void SignalAndWait(System.TimeSpan timeout);
    [Missing] public extern void SignalAndWait(System.TimeSpan timeout, System.Threading.CancellationToken cancellationToken);
    [Missing] public extern void SignalAndWait(int millisecondsTimeout);
    [Missing] public extern void SignalAndWait(int millisecondsTimeout, System.Threading.CancellationToken cancellationToken);
}
public partial class CancellationTokenSource {
    [Missing] public extern void Dispose(bool disposing);
}
public partial class CountdownEvent {
    [Missing] public extern void Dispose(bool disposing);
    [Missing] public extern void Signal(int signalCount);
}
public partial class EventWaitHandle {
    [Missing] public extern EventWaitHandle(bool initialState, System.Threading.EventResetMode mode);
    [Missing] public extern EventWaitHandle(bool initialState, System.Threading.EventResetMode mode, string name);
    [Missing] public extern EventWaitHandle(bool initialState, System.Threading.EventResetMode mode, string name, out bool createdNew);
    [Missing] public extern void Dispose(bool explicitDisposing);
    [Missing] public extern void MemberwiseClone(bool cloneIdentity);
    [Missing] public extern void WaitOne(System.TimeSpan timeout, bool exitContext);
    [Missing] public extern void WaitOne(int millisecondsTimeout, bool exitContext);
    [Missing] public static extern void WaitAll(System.Threading.WaitHandle[] waitHandles, System.TimeSpan timeout);
    [Missing] public static extern void WaitAll(System.Threading.WaitHandle[] waitHandles, System.TimeSpan timeout, bool exitContext);
    [Missing] public static extern void WaitAll(System.Threading.WaitHandle[] waitHandles, int millisecondsTimeout);
    [Missing] public static extern void WaitAll(System.Threading.WaitHandle[] waitHandles, int millisecondsTimeout, bool exitContext);
    [Missing] public static extern void WaitAny(System.Threading.WaitHandle[] waitHandles, System.TimeSpan timeout);
    [Missing] public static extern void WaitAny(System.Threading.WaitHandle[] waitHandles, System.TimeSpan timeout, bool exitContext);
    [Missing] public static extern void WaitAny(System.Threading.WaitHandle[] waitHandles, int millisecondsTimeout, bool exitContext);
}
#if NET10_0
public partial class EventWaitHandle {
    [Missing] public extern EventWaitHandle(bool initialState, System.Threading.EventResetMode mode, string name, System.Threading.NamedWaitHandleOptions options);
    [Missing] public extern EventWaitHandle(bool initialState, System.Threading.EventResetMode mode, string name, System.Threading.NamedWaitHandleOptions options, out bool createdNew);
}
#endif
#if NET9_0 || NET10_0
public partial class Lock {
    [Missing] public extern void TryEnter(System.TimeSpan timeout);
    [Missing] public extern void TryEnter(int millisecondsTimeout);
}
#endif
public partial class ManualResetEvent {
    [Missing] public extern void Dispose(bool explicitDisposing);
    [Missing] public extern void MemberwiseClone(bool cloneIdentity);
    [Missing] public extern void WaitOne(System.TimeSpan timeout, bool exitContext);
    [Missing] public extern void WaitOne(int millisecondsTimeout, bool exitContext);
    [Missing] public static extern void WaitAll(System.Threading.WaitHandle[] waitHandles, System.TimeSpan timeout);
    [Missing] public static extern void WaitAll(System.Threading.WaitHandle[] waitHandles, System.TimeSpan timeout, bool exitContext);
    [Missing] public static extern void WaitAll(System.Threading.WaitHandle[] waitHandles, int millisecondsTimeout);
    [Missing] public static extern void WaitAll(System.Threading.WaitHandle[] waitHandles, int millisecondsTimeout, bool exitContext);
    [Missing] public static extern void WaitAny(System.Threading.WaitHandle[] waitHandles, System.TimeSpan timeout);
    [Missing] public static extern void WaitAny(System.Threading.WaitHandle[] waitHandles, System.TimeSpan timeout, bool exitContext);
    [Missing] public static extern void WaitAny(System.Threading.WaitHandle[] waitHandles, int millisecondsTimeout, bool exitContext);
}
public partial class ManualResetEventSlim {
    [Missing] public extern ManualResetEventSlim(bool initialState, int spinCount);
    [Missing] public extern void Dispose(bool disposing);
}
public partial class Mutex {
    [Missing] public extern Mutex(bool initiallyOwned, string name);
    [Missing] public extern Mutex(bool initiallyOwned, string name, out bool createdNew);
    [Missing] public extern void Dispose(bool explicitDisposing);
    [Missing] public extern void MemberwiseClone(bool cloneIdentity);
    [Missing] public extern void WaitOne(System.TimeSpan timeout, bool exitContext);
    [Missing] public extern void WaitOne(int millisecondsTimeout, bool exitContext);
    [Missing] public static extern void WaitAll(System.Threading.WaitHandle[] waitHandles, System.TimeSpan timeout);
    [Missing] public static extern void WaitAll(System.Threading.WaitHandle[] waitHandles, System.TimeSpan timeout, bool exitContext);
    [Missing] public static extern void WaitAll(System.Threading.WaitHandle[] waitHandles, int millisecondsTimeout);
    [Missing] public static extern void WaitAll(System.Threading.WaitHandle[] waitHandles, int millisecondsTimeout, bool exitContext);
    [Missing] public static extern void WaitAny(System.Threading.WaitHandle[] waitHandles, System.TimeSpan timeout);
    [Missing] public static extern void WaitAny(System.Threading.WaitHandle[] waitHandles, System.TimeSpan timeout, bool exitContext);
    [Missing] public static extern void WaitAny(System.Threading.WaitHandle[] waitHandles, int millisecondsTimeout, bool exitContext);
}
#if NET10_0
public partial class Mutex {
    [Missing] public extern Mutex(bool initiallyOwned, string name, System.Threading.NamedWaitHandleOptions options);
    [Missing] public extern Mutex(bool initiallyOwned, string name, System.Threading.NamedWaitHandleOptions options, out bool createdNew);
    [Missing] public extern Mutex(string name, System.Threading.NamedWaitHandleOptions options);
}
#endif
#if NET8_0 || NET9_0 || NET10_0
public partial class PeriodicTimer {
    [Missing] public extern PeriodicTimer(System.TimeSpan period, System.TimeProvider timeProvider);
}
#endif
public partial class ReaderWriterLockSlim {
    [Missing] public extern ReaderWriterLockSlim(System.Threading.LockRecursionPolicy recursionPolicy);
    [Missing] public extern void TryEnterReadLock(System.TimeSpan timeout);
    [Missing] public extern void TryEnterWriteLock(System.TimeSpan timeout);
}
public partial class Semaphore {
    [Missing] public extern Semaphore(int initialCount, int maximumCount, string name);
    [Missing] public extern Semaphore(int initialCount, int maximumCount, string name, out bool createdNew);
    [Missing] public extern void Dispose(bool explicitDisposing);
    [Missing] public extern void MemberwiseClone(bool cloneIdentity);
    [Missing] public extern void WaitOne(System.TimeSpan timeout, bool exitContext);
    [Missing] public extern void WaitOne(int millisecondsTimeout, bool exitContext);
    [Missing] public static extern void WaitAll(System.Threading.WaitHandle[] waitHandles, System.TimeSpan timeout);
    [Missing] public static extern void WaitAll(System.Threading.WaitHandle[] waitHandles, System.TimeSpan timeout, bool exitContext);
    [Missing] public static extern void WaitAll(System.Threading.WaitHandle[] waitHandles, int millisecondsTimeout);
    [Missing] public static extern void WaitAll(System.Threading.WaitHandle[] waitHandles, int millisecondsTimeout, bool exitContext);
    [Missing] public static extern void WaitAny(System.Threading.WaitHandle[] waitHandles, System.TimeSpan timeout);
    [Missing] public static extern void WaitAny(System.Threading.WaitHandle[] waitHandles, System.TimeSpan timeout, bool exitContext);
    [Missing] public static extern void WaitAny(System.Threading.WaitHandle[] waitHandles, int millisecondsTimeout, bool exitContext);
}
#if NET10_0
public partial class Semaphore {
    [Missing] public extern Semaphore(int initialCount, int maximumCount, string name, System.Threading.NamedWaitHandleOptions options);
    [Missing] public extern Semaphore(int initialCount, int maximumCount, string name, System.Threading.NamedWaitHandleOptions options, out bool createdNew);
}
#endif
public partial class SemaphoreSlim {
    [Missing] public extern void Dispose(bool disposing);
}
public partial class Thread {
    [Missing] public extern Thread(System.Threading.ParameterizedThreadStart start, int maxStackSize);
    [Missing] public extern Thread(System.Threading.ThreadStart start, int maxStackSize);
}
public partial class ThreadLocal<T> {
    [Missing] public extern ThreadLocal(System.Func<T> valueFactory, bool trackAllValues);
    [Missing] public extern ThreadLocal(bool trackAllValues);
    [Missing] public extern void Dispose(bool disposing);
}
public partial class Timer {
    [Missing] public extern Timer(System.Threading.TimerCallback callback);
    [Missing] public extern Timer(System.Threading.TimerCallback callback, object state, long dueTime, long period);
    [Missing] public extern Timer(System.Threading.TimerCallback callback, object state, uint dueTime, uint period);
    [Missing] public extern void Change(long dueTime, long period);
    [Missing] public extern void Change(uint dueTime, uint period);
    [Missing] public extern void Dispose(System.Threading.WaitHandle notifyObject);
    [Missing] public extern void MemberwiseClone(bool cloneIdentity);
}
public partial class WaitHandle {
    [Missing] public extern void Dispose(bool explicitDisposing);
    [Missing] public extern void MemberwiseClone(bool cloneIdentity);
    [Missing] public extern void WaitOne(System.TimeSpan timeout, bool exitContext);
    [Missing] public extern void WaitOne(int millisecondsTimeout, bool exitContext);
    [Missing] public static extern void WaitAll(System.Threading.WaitHandle[] waitHandles, System.TimeSpan timeout);
    [Missing] public static extern void WaitAll(System.Threading.WaitHandle[] waitHandles, System.TimeSpan timeout, bool exitContext);
    [Missing] public static extern void WaitAll(System.Threading.WaitHandle[] waitHandles, int millisecondsTimeout);
    [Missing] public static extern void WaitAll(System.Threading.WaitHandle[] waitHandles, int millisecondsTimeout, bool exitContext);
    [Missing] public static extern void WaitAny(System.Threading.WaitHandle[] waitHandles, System.TimeSpan timeout);
    [Missing] public static extern void WaitAny(System.Threading.WaitHandle[] waitHandles, System.TimeSpan timeout, bool exitContext);
    [Missing] public static extern void WaitAny(System.Threading.WaitHandle[] waitHandles, int millisecondsTimeout, bool exitContext);
}
public partial struct AsyncFlowControl {
    [Missing] public extern void Equals(System.Threading.AsyncFlowControl obj);
}
public partial struct CancellationTokenRegistration {
    [Missing] public extern void Equals(System.Threading.CancellationTokenRegistration other);
}
public partial struct SpinWait {
    [Missing] public extern void SpinOnce(int sleep1Threshold);
}
#if NET8_0 || NET9_0 || NET10_0
public static partial class Interlocked {
    [Missing] public static extern void Add(ref uint location1, uint value);
    [Missing] public static extern void Add(ref ulong location1, ulong value);
    [Missing] public static extern void CompareExchange(ref nint location1, nint value, nint comparand);
    [Missing] public static extern void CompareExchange(ref nuint location1, nuint value, nuint comparand);
    [Missing] public static extern void CompareExchange(ref uint location1, uint value, uint comparand);
    [Missing] public static extern void CompareExchange(ref ulong location1, ulong value, ulong comparand);
    [Missing] public static extern void Decrement(ref uint location);
    [Missing] public static extern void Decrement(ref ulong location);
    [Missing] public static extern void Exchange(ref nint location1, nint value);
    [Missing] public static extern void Exchange(ref nuint location1, nuint value);
    [Missing] public static extern void Exchange(ref uint location1, uint value);
    [Missing] public static extern void Exchange(ref ulong location1, ulong value);
    [Missing] public static extern void Increment(ref uint location);
    [Missing] public static extern void Increment(ref ulong location);
    [Missing] public static extern void Read(in ulong location);
}
#endif
#if NETCOREAPP3_1
public static partial class Interlocked {
    [Missing] public static extern void CompareExchange(ref System.IntPtr location1, System.IntPtr value, System.IntPtr comparand);
    [Missing] public static extern void Exchange(ref System.IntPtr location1, System.IntPtr value);
}
#endif
#if NET9_0 || NET10_0
public static partial class Interlocked {
    [Missing] public static extern void CompareExchange(ref byte location1, byte value, byte comparand);
    [Missing] public static extern void CompareExchange(ref sbyte location1, sbyte value, sbyte comparand);
    [Missing] public static extern void CompareExchange(ref short location1, short value, short comparand);
    [Missing] public static extern void CompareExchange(ref ushort location1, ushort value, ushort comparand);
    [Missing] public static extern void Exchange(ref byte location1, byte value);
    [Missing] public static extern void Exchange(ref sbyte location1, sbyte value);
    [Missing] public static extern void Exchange(ref short location1, short value);
    [Missing] public static extern void Exchange(ref ushort location1, ushort value);
}
#endif
public static partial class Interlocked {
    [Missing] public static extern void CompareExchange(ref double location1, double value, double comparand);
    [Missing] public static extern void CompareExchange(ref float location1, float value, float comparand);
    [Missing] public static extern void Exchange(ref double location1, double value);
    [Missing] public static extern void Exchange(ref float location1, float value);
}
public static partial class Monitor {
    [Missing] public static extern void Wait(object obj, System.TimeSpan timeout, bool exitContext);
    [Missing] public static extern void Wait(object obj, int millisecondsTimeout, bool exitContext);
}
#if NET8_0 || NET9_0 || NET10_0
public static partial class Volatile {
    [Missing] public static extern void Read(in byte location);
    [Missing] public static extern void Read(in double location);
    [Missing] public static extern void Read(in float location);
    [Missing] public static extern void Read(in nint location);
    [Missing] public static extern void Read(in nuint location);
    [Missing] public static extern void Read(in sbyte location);
    [Missing] public static extern void Read(in short location);
    [Missing] public static extern void Read(in uint location);
    [Missing] public static extern void Read(in ulong location);
    [Missing] public static extern void Read(in ushort location);
    [Missing] public static extern void Write(ref nint location, nint value);
    [Missing] public static extern void Write(ref nuint location, nuint value);
}
#endif
#if NETCOREAPP3_1
public static partial class Volatile {
    [Missing] public static extern void Read(ref System.IntPtr location);
    [Missing] public static extern void Read(ref System.UIntPtr location);
    [Missing] public static extern void Read(ref byte location);
    [Missing] public static extern void Read(ref double location);
    [Missing] public static extern void Read(ref float location);
    [Missing] public static extern void Read(ref sbyte location);
    [Missing] public static extern void Read(ref short location);
    [Missing] public static extern void Read(ref uint location);
    [Missing] public static extern void Read(ref ulong location);
    [Missing] public static extern void Read(ref ushort location);
    [Missing] public static extern void Write(ref System.IntPtr location, System.IntPtr value);
    [Missing] public static extern void Write(ref System.UIntPtr location, System.UIntPtr value);
}
#endif
public static partial class Volatile {
    [Missing] public static extern void Write(ref byte location, byte value);
    [Missing] public static extern void Write(ref double location, double value);
    [Missing] public static extern void Write(ref float location, float value);
    [Missing] public static extern void Write(ref sbyte location, sbyte value);
    [Missing] public static extern void Write(ref short location, short value);
    [Missing] public static extern void Write(ref uint location, uint value);
    [Missing] public static extern void Write(ref ulong location, ulong value);
    [Missing] public static extern void Write(ref ushort location, ushort value);
}
}
namespace System.Threading.Channels {
public partial class Channel<T> {
    [Missing] public extern Channel();
}
public partial class ChannelClosedException {
    [Missing] public extern ChannelClosedException(string message);
    [Missing] public extern ChannelClosedException(string message, System.Exception innerException);
}
public partial class ChannelReader<T> {
    [Missing] public extern ChannelReader();
}
public partial class ChannelWriter<T> {
    [Missing] public extern ChannelWriter();
}
}
namespace System.Threading.Tasks {
public partial class ConcurrentExclusiveSchedulerPair {
    [Missing] public extern ConcurrentExclusiveSchedulerPair(System.Threading.Tasks.TaskScheduler taskScheduler, int maxConcurrencyLevel, int maxItemsPerTask);
}
public partial class Task {
    [Missing] public extern Task(System.Action<object> action, object state, System.Threading.CancellationToken cancellationToken, System.Threading.Tasks.TaskCreationOptions creationOptions);
    [Missing] public extern Task(System.Action<object> action, object state, System.Threading.Tasks.TaskCreationOptions creationOptions);
    [Missing] public extern void Dispose(bool disposing);
}
#if NET8_0 || NET9_0 || NET10_0
public partial class Task {
    [Missing] public extern void Wait(System.TimeSpan timeout, System.Threading.CancellationToken cancellationToken);
}
#endif
public partial class Task<TResult> {
    [Missing] public extern Task(System.Func<TResult> function, System.Threading.CancellationToken cancellationToken, System.Threading.Tasks.TaskCreationOptions creationOptions);
    [Missing] public extern Task(System.Func<object, TResult> function, object state, System.Threading.CancellationToken cancellationToken);
    [Missing] public extern Task(System.Func<object, TResult> function, object state, System.Threading.CancellationToken cancellationToken, System.Threading.Tasks.TaskCreationOptions creationOptions);
    [Missing] public extern Task(System.Func<object, TResult> function, object state, System.Threading.Tasks.TaskCreationOptions creationOptions);
    [Missing] public extern void Dispose(bool disposing);
}
#if NET8_0 || NET9_0 || NET10_0
public partial class Task<TResult> {
    [Missing] public extern void Wait(System.TimeSpan timeout, System.Threading.CancellationToken cancellationToken);
}
#endif
public partial class TaskCanceledException {
    [Missing] public extern TaskCanceledException(string message, System.Exception innerException, System.Threading.CancellationToken token);
}
#if NET8_0 || NET9_0 || NET10_0
public partial class TaskCompletionSource {
    [Missing] public extern TaskCompletionSource(object state, System.Threading.Tasks.TaskCreationOptions creationOptions);
}
#endif
public partial class TaskFactory {
    [Missing] public extern void ContinueWhenAll(System.Threading.Tasks.Task[] tasks, System.Action<System.Threading.Tasks.Task[]> continuationAction, System.Threading.CancellationToken cancellationToken);
    [Missing] public extern void ContinueWhenAll(System.Threading.Tasks.Task[] tasks, System.Action<System.Threading.Tasks.Task[]> continuationAction, System.Threading.CancellationToken cancellationToken, System.Threading.Tasks.TaskContinuationOptions continuationOptions, System.Threading.Tasks.TaskScheduler scheduler);
    [Missing] public extern void ContinueWhenAll(System.Threading.Tasks.Task[] tasks, System.Action<System.Threading.Tasks.Task[]> continuationAction, System.Threading.Tasks.TaskContinuationOptions continuationOptions);
    [Missing] public extern void ContinueWhenAll<TAntecedentResult, TResult>(System.Threading.Tasks.Task<TAntecedentResult>[] tasks, System.Func<System.Threading.Tasks.Task<TAntecedentResult>[], TResult> continuationFunction, System.Threading.CancellationToken cancellationToken);
    [Missing] public extern void ContinueWhenAll<TAntecedentResult, TResult>(System.Threading.Tasks.Task<TAntecedentResult>[] tasks, System.Func<System.Threading.Tasks.Task<TAntecedentResult>[], TResult> continuationFunction, System.Threading.CancellationToken cancellationToken, System.Threading.Tasks.TaskContinuationOptions continuationOptions, System.Threading.Tasks.TaskScheduler scheduler);
    [Missing] public extern void ContinueWhenAll<TAntecedentResult, TResult>(System.Threading.Tasks.Task<TAntecedentResult>[] tasks, System.Func<System.Threading.Tasks.Task<TAntecedentResult>[], TResult> continuationFunction, System.Threading.Tasks.TaskContinuationOptions continuationOptions);
    [Missing] public extern void ContinueWhenAll<TAntecedentResult>(System.Threading.Tasks.Task<TAntecedentResult>[] tasks, System.Action<System.Threading.Tasks.Task<TAntecedentResult>[]> continuationAction, System.Threading.CancellationToken cancellationToken);
    [Missing] public extern void ContinueWhenAll<TAntecedentResult>(System.Threading.Tasks.Task<TAntecedentResult>[] tasks, System.Action<System.Threading.Tasks.Task<TAntecedentResult>[]> continuationAction, System.Threading.CancellationToken cancellationToken, System.Threading.Tasks.TaskContinuationOptions continuationOptions, System.Threading.Tasks.TaskScheduler scheduler);
    [Missing] public extern void ContinueWhenAll<TAntecedentResult>(System.Threading.Tasks.Task<TAntecedentResult>[] tasks, System.Action<System.Threading.Tasks.Task<TAntecedentResult>[]> continuationAction, System.Threading.Tasks.TaskContinuationOptions continuationOptions);
    [Missing] public extern void ContinueWhenAll<TResult>(System.Threading.Tasks.Task[] tasks, System.Func<System.Threading.Tasks.Task[], TResult> continuationFunction, System.Threading.CancellationToken cancellationToken);
    [Missing] public extern void ContinueWhenAll<TResult>(System.Threading.Tasks.Task[] tasks, System.Func<System.Threading.Tasks.Task[], TResult> continuationFunction, System.Threading.CancellationToken cancellationToken, System.Threading.Tasks.TaskContinuationOptions continuationOptions, System.Threading.Tasks.TaskScheduler scheduler);
    [Missing] public extern void ContinueWhenAll<TResult>(System.Threading.Tasks.Task[] tasks, System.Func<System.Threading.Tasks.Task[], TResult> continuationFunction, System.Threading.Tasks.TaskContinuationOptions continuationOptions);
    [Missing] public extern void ContinueWhenAny(System.Threading.Tasks.Task[] tasks, System.Action<System.Threading.Tasks.Task> continuationAction, System.Threading.CancellationToken cancellationToken);
    [Missing] public extern void ContinueWhenAny(System.Threading.Tasks.Task[] tasks, System.Action<System.Threading.Tasks.Task> continuationAction, System.Threading.CancellationToken cancellationToken, System.Threading.Tasks.TaskContinuationOptions continuationOptions, System.Threading.Tasks.TaskScheduler scheduler);
    [Missing] public extern void ContinueWhenAny(System.Threading.Tasks.Task[] tasks, System.Action<System.Threading.Tasks.Task> continuationAction, System.Threading.Tasks.TaskContinuationOptions continuationOptions);
    [Missing] public extern void ContinueWhenAny<TAntecedentResult, TResult>(System.Threading.Tasks.Task<TAntecedentResult>[] tasks, System.Func<System.Threading.Tasks.Task<TAntecedentResult>, TResult> continuationFunction, System.Threading.CancellationToken cancellationToken);
    [Missing] public extern void ContinueWhenAny<TAntecedentResult, TResult>(System.Threading.Tasks.Task<TAntecedentResult>[] tasks, System.Func<System.Threading.Tasks.Task<TAntecedentResult>, TResult> continuationFunction, System.Threading.CancellationToken cancellationToken, System.Threading.Tasks.TaskContinuationOptions continuationOptions, System.Threading.Tasks.TaskScheduler scheduler);
    [Missing] public extern void ContinueWhenAny<TAntecedentResult, TResult>(System.Threading.Tasks.Task<TAntecedentResult>[] tasks, System.Func<System.Threading.Tasks.Task<TAntecedentResult>, TResult> continuationFunction, System.Threading.Tasks.TaskContinuationOptions continuationOptions);
    [Missing] public extern void ContinueWhenAny<TAntecedentResult>(System.Threading.Tasks.Task<TAntecedentResult>[] tasks, System.Action<System.Threading.Tasks.Task<TAntecedentResult>> continuationAction, System.Threading.CancellationToken cancellationToken);
    [Missing] public extern void ContinueWhenAny<TAntecedentResult>(System.Threading.Tasks.Task<TAntecedentResult>[] tasks, System.Action<System.Threading.Tasks.Task<TAntecedentResult>> continuationAction, System.Threading.CancellationToken cancellationToken, System.Threading.Tasks.TaskContinuationOptions continuationOptions, System.Threading.Tasks.TaskScheduler scheduler);
    [Missing] public extern void ContinueWhenAny<TAntecedentResult>(System.Threading.Tasks.Task<TAntecedentResult>[] tasks, System.Action<System.Threading.Tasks.Task<TAntecedentResult>> continuationAction, System.Threading.Tasks.TaskContinuationOptions continuationOptions);
    [Missing] public extern void ContinueWhenAny<TResult>(System.Threading.Tasks.Task[] tasks, System.Func<System.Threading.Tasks.Task, TResult> continuationFunction, System.Threading.CancellationToken cancellationToken);
    [Missing] public extern void ContinueWhenAny<TResult>(System.Threading.Tasks.Task[] tasks, System.Func<System.Threading.Tasks.Task, TResult> continuationFunction, System.Threading.CancellationToken cancellationToken, System.Threading.Tasks.TaskContinuationOptions continuationOptions, System.Threading.Tasks.TaskScheduler scheduler);
    [Missing] public extern void ContinueWhenAny<TResult>(System.Threading.Tasks.Task[] tasks, System.Func<System.Threading.Tasks.Task, TResult> continuationFunction, System.Threading.Tasks.TaskContinuationOptions continuationOptions);
    [Missing] public extern void FromAsync(System.Func<System.AsyncCallback, object, System.IAsyncResult> beginMethod, System.Action<System.IAsyncResult> endMethod, object state, System.Threading.Tasks.TaskCreationOptions creationOptions);
    [Missing] public extern void FromAsync(System.IAsyncResult asyncResult, System.Action<System.IAsyncResult> endMethod);
    [Missing] public extern void FromAsync(System.IAsyncResult asyncResult, System.Action<System.IAsyncResult> endMethod, System.Threading.Tasks.TaskCreationOptions creationOptions);
    [Missing] public extern void FromAsync(System.IAsyncResult asyncResult, System.Action<System.IAsyncResult> endMethod, System.Threading.Tasks.TaskCreationOptions creationOptions, System.Threading.Tasks.TaskScheduler scheduler);
    [Missing] public extern void FromAsync<TArg1, TArg2, TArg3, TResult>(System.Func<TArg1, TArg2, TArg3, System.AsyncCallback, object, System.IAsyncResult> beginMethod, System.Func<System.IAsyncResult, TResult> endMethod, TArg1 arg1, TArg2 arg2, TArg3 arg3, object state);
    [Missing] public extern void FromAsync<TArg1, TArg2, TArg3, TResult>(System.Func<TArg1, TArg2, TArg3, System.AsyncCallback, object, System.IAsyncResult> beginMethod, System.Func<System.IAsyncResult, TResult> endMethod, TArg1 arg1, TArg2 arg2, TArg3 arg3, object state, System.Threading.Tasks.TaskCreationOptions creationOptions);
    [Missing] public extern void FromAsync<TArg1, TArg2, TArg3>(System.Func<TArg1, TArg2, TArg3, System.AsyncCallback, object, System.IAsyncResult> beginMethod, System.Action<System.IAsyncResult> endMethod, TArg1 arg1, TArg2 arg2, TArg3 arg3, object state);
    [Missing] public extern void FromAsync<TArg1, TArg2, TArg3>(System.Func<TArg1, TArg2, TArg3, System.AsyncCallback, object, System.IAsyncResult> beginMethod, System.Action<System.IAsyncResult> endMethod, TArg1 arg1, TArg2 arg2, TArg3 arg3, object state, System.Threading.Tasks.TaskCreationOptions creationOptions);
    [Missing] public extern void FromAsync<TArg1, TArg2, TResult>(System.Func<TArg1, TArg2, System.AsyncCallback, object, System.IAsyncResult> beginMethod, System.Func<System.IAsyncResult, TResult> endMethod, TArg1 arg1, TArg2 arg2, object state, System.Threading.Tasks.TaskCreationOptions creationOptions);
    [Missing] public extern void FromAsync<TArg1, TArg2>(System.Func<TArg1, TArg2, System.AsyncCallback, object, System.IAsyncResult> beginMethod, System.Action<System.IAsyncResult> endMethod, TArg1 arg1, TArg2 arg2, object state);
    [Missing] public extern void FromAsync<TArg1, TArg2>(System.Func<TArg1, TArg2, System.AsyncCallback, object, System.IAsyncResult> beginMethod, System.Action<System.IAsyncResult> endMethod, TArg1 arg1, TArg2 arg2, object state, System.Threading.Tasks.TaskCreationOptions creationOptions);
    [Missing] public extern void FromAsync<TArg1, TResult>(System.Func<TArg1, System.AsyncCallback, object, System.IAsyncResult> beginMethod, System.Func<System.IAsyncResult, TResult> endMethod, TArg1 arg1, object state, System.Threading.Tasks.TaskCreationOptions creationOptions);
    [Missing] public extern void FromAsync<TArg1>(System.Func<TArg1, System.AsyncCallback, object, System.IAsyncResult> beginMethod, System.Action<System.IAsyncResult> endMethod, TArg1 arg1, object state);
    [Missing] public extern void FromAsync<TArg1>(System.Func<TArg1, System.AsyncCallback, object, System.IAsyncResult> beginMethod, System.Action<System.IAsyncResult> endMethod, TArg1 arg1, object state, System.Threading.Tasks.TaskCreationOptions creationOptions);
    [Missing] public extern void FromAsync<TResult>(System.Func<System.AsyncCallback, object, System.IAsyncResult> beginMethod, System.Func<System.IAsyncResult, TResult> endMethod, object state, System.Threading.Tasks.TaskCreationOptions creationOptions);
    [Missing] public extern void FromAsync<TResult>(System.IAsyncResult asyncResult, System.Func<System.IAsyncResult, TResult> endMethod);
    [Missing] public extern void FromAsync<TResult>(System.IAsyncResult asyncResult, System.Func<System.IAsyncResult, TResult> endMethod, System.Threading.Tasks.TaskCreationOptions creationOptions);
    [Missing] public extern void FromAsync<TResult>(System.IAsyncResult asyncResult, System.Func<System.IAsyncResult, TResult> endMethod, System.Threading.Tasks.TaskCreationOptions creationOptions, System.Threading.Tasks.TaskScheduler scheduler);
}
public partial class TaskFactory<TResult> {
    [Missing] public extern TaskFactory(System.Threading.CancellationToken cancellationToken);
    [Missing] public extern TaskFactory(System.Threading.CancellationToken cancellationToken, System.Threading.Tasks.TaskCreationOptions creationOptions, System.Threading.Tasks.TaskContinuationOptions continuationOptions, System.Threading.Tasks.TaskScheduler scheduler);
    [Missing] public extern TaskFactory(System.Threading.Tasks.TaskCreationOptions creationOptions, System.Threading.Tasks.TaskContinuationOptions continuationOptions);
    [Missing] public extern TaskFactory(System.Threading.Tasks.TaskScheduler scheduler);
    [Missing] public extern void FromAsync(System.Func<System.AsyncCallback, object, System.IAsyncResult> beginMethod, System.Func<System.IAsyncResult, TResult> endMethod, object state, System.Threading.Tasks.TaskCreationOptions creationOptions);
    [Missing] public extern void FromAsync(System.IAsyncResult asyncResult, System.Func<System.IAsyncResult, TResult> endMethod);
    [Missing] public extern void FromAsync(System.IAsyncResult asyncResult, System.Func<System.IAsyncResult, TResult> endMethod, System.Threading.Tasks.TaskCreationOptions creationOptions);
    [Missing] public extern void FromAsync(System.IAsyncResult asyncResult, System.Func<System.IAsyncResult, TResult> endMethod, System.Threading.Tasks.TaskCreationOptions creationOptions, System.Threading.Tasks.TaskScheduler scheduler);
    [Missing] public extern void FromAsync<TArg1, TArg2, TArg3>(System.Func<TArg1, TArg2, TArg3, System.AsyncCallback, object, System.IAsyncResult> beginMethod, System.Func<System.IAsyncResult, TResult> endMethod, TArg1 arg1, TArg2 arg2, TArg3 arg3, object state);
    [Missing] public extern void FromAsync<TArg1, TArg2, TArg3>(System.Func<TArg1, TArg2, TArg3, System.AsyncCallback, object, System.IAsyncResult> beginMethod, System.Func<System.IAsyncResult, TResult> endMethod, TArg1 arg1, TArg2 arg2, TArg3 arg3, object state, System.Threading.Tasks.TaskCreationOptions creationOptions);
    [Missing] public extern void FromAsync<TArg1, TArg2>(System.Func<TArg1, TArg2, System.AsyncCallback, object, System.IAsyncResult> beginMethod, System.Func<System.IAsyncResult, TResult> endMethod, TArg1 arg1, TArg2 arg2, object state);
    [Missing] public extern void FromAsync<TArg1, TArg2>(System.Func<TArg1, TArg2, System.AsyncCallback, object, System.IAsyncResult> beginMethod, System.Func<System.IAsyncResult, TResult> endMethod, TArg1 arg1, TArg2 arg2, object state, System.Threading.Tasks.TaskCreationOptions creationOptions);
    [Missing] public extern void FromAsync<TArg1>(System.Func<TArg1, System.AsyncCallback, object, System.IAsyncResult> beginMethod, System.Func<System.IAsyncResult, TResult> endMethod, TArg1 arg1, object state, System.Threading.Tasks.TaskCreationOptions creationOptions);
    [Missing] public extern void StartNew(System.Func<TResult> function, System.Threading.CancellationToken cancellationToken, System.Threading.Tasks.TaskCreationOptions creationOptions, System.Threading.Tasks.TaskScheduler scheduler);
    [Missing] public extern void StartNew(System.Func<TResult> function, System.Threading.Tasks.TaskCreationOptions creationOptions);
    [Missing] public extern void StartNew(System.Func<object, TResult> function, object state, System.Threading.CancellationToken cancellationToken);
    [Missing] public extern void StartNew(System.Func<object, TResult> function, object state, System.Threading.CancellationToken cancellationToken, System.Threading.Tasks.TaskCreationOptions creationOptions, System.Threading.Tasks.TaskScheduler scheduler);
    [Missing] public extern void StartNew(System.Func<object, TResult> function, object state, System.Threading.Tasks.TaskCreationOptions creationOptions);
}
public partial struct ValueTask {
    [Missing] public extern void Equals(System.Threading.Tasks.ValueTask other);
}
public partial struct ValueTask<TResult> {
    [Missing] public extern void Equals(System.Threading.Tasks.ValueTask<TResult> other);
}
public static partial class Parallel {
    [Missing] public static extern void For(int fromInclusive, int toExclusive, System.Action<int, System.Threading.Tasks.ParallelLoopState> body);
    [Missing] public static extern void For(int fromInclusive, int toExclusive, System.Threading.Tasks.ParallelOptions parallelOptions, System.Action<int, System.Threading.Tasks.ParallelLoopState> body);
    [Missing] public static extern void For(long fromInclusive, long toExclusive, System.Action<long, System.Threading.Tasks.ParallelLoopState> body);
    [Missing] public static extern void For(long fromInclusive, long toExclusive, System.Action<long> body);
    [Missing] public static extern void For(long fromInclusive, long toExclusive, System.Threading.Tasks.ParallelOptions parallelOptions, System.Action<long, System.Threading.Tasks.ParallelLoopState> body);
    [Missing] public static extern void For(long fromInclusive, long toExclusive, System.Threading.Tasks.ParallelOptions parallelOptions, System.Action<long> body);
    [Missing] public static extern void For<TLocal>(int fromInclusive, int toExclusive, System.Func<TLocal> localInit, System.Func<int, System.Threading.Tasks.ParallelLoopState, TLocal, TLocal> body, System.Action<TLocal> localFinally);
    [Missing] public static extern void For<TLocal>(int fromInclusive, int toExclusive, System.Threading.Tasks.ParallelOptions parallelOptions, System.Func<TLocal> localInit, System.Func<int, System.Threading.Tasks.ParallelLoopState, TLocal, TLocal> body, System.Action<TLocal> localFinally);
    [Missing] public static extern void For<TLocal>(long fromInclusive, long toExclusive, System.Func<TLocal> localInit, System.Func<long, System.Threading.Tasks.ParallelLoopState, TLocal, TLocal> body, System.Action<TLocal> localFinally);
    [Missing] public static extern void For<TLocal>(long fromInclusive, long toExclusive, System.Threading.Tasks.ParallelOptions parallelOptions, System.Func<TLocal> localInit, System.Func<long, System.Threading.Tasks.ParallelLoopState, TLocal, TLocal> body, System.Action<TLocal> localFinally);
    [Missing] public static extern void ForEach<TSource, TLocal>(System.Collections.Concurrent.OrderablePartitioner<TSource> source, System.Func<TLocal> localInit, System.Func<TSource, System.Threading.Tasks.ParallelLoopState, long, TLocal, TLocal> body, System.Action<TLocal> localFinally);
    [Missing] public static extern void ForEach<TSource, TLocal>(System.Collections.Concurrent.OrderablePartitioner<TSource> source, System.Threading.Tasks.ParallelOptions parallelOptions, System.Func<TLocal> localInit, System.Func<TSource, System.Threading.Tasks.ParallelLoopState, long, TLocal, TLocal> body, System.Action<TLocal> localFinally);
    [Missing] public static extern void ForEach<TSource, TLocal>(System.Collections.Concurrent.Partitioner<TSource> source, System.Func<TLocal> localInit, System.Func<TSource, System.Threading.Tasks.ParallelLoopState, TLocal, TLocal> body, System.Action<TLocal> localFinally);
    [Missing] public static extern void ForEach<TSource, TLocal>(System.Collections.Concurrent.Partitioner<TSource> source, System.Threading.Tasks.ParallelOptions parallelOptions, System.Func<TLocal> localInit, System.Func<TSource, System.Threading.Tasks.ParallelLoopState, TLocal, TLocal> body, System.Action<TLocal> localFinally);
    [Missing] public static extern void ForEach<TSource, TLocal>(System.Collections.Generic.IEnumerable<TSource> source, System.Func<TLocal> localInit, System.Func<TSource, System.Threading.Tasks.ParallelLoopState, TLocal, TLocal> body, System.Action<TLocal> localFinally);
    [Missing] public static extern void ForEach<TSource, TLocal>(System.Collections.Generic.IEnumerable<TSource> source, System.Func<TLocal> localInit, System.Func<TSource, System.Threading.Tasks.ParallelLoopState, long, TLocal, TLocal> body, System.Action<TLocal> localFinally);
    [Missing] public static extern void ForEach<TSource, TLocal>(System.Collections.Generic.IEnumerable<TSource> source, System.Threading.Tasks.ParallelOptions parallelOptions, System.Func<TLocal> localInit, System.Func<TSource, System.Threading.Tasks.ParallelLoopState, TLocal, TLocal> body, System.Action<TLocal> localFinally);
    [Missing] public static extern void ForEach<TSource, TLocal>(System.Collections.Generic.IEnumerable<TSource> source, System.Threading.Tasks.ParallelOptions parallelOptions, System.Func<TLocal> localInit, System.Func<TSource, System.Threading.Tasks.ParallelLoopState, long, TLocal, TLocal> body, System.Action<TLocal> localFinally);
    [Missing] public static extern void ForEach<TSource>(System.Collections.Concurrent.OrderablePartitioner<TSource> source, System.Action<TSource, System.Threading.Tasks.ParallelLoopState, long> body);
    [Missing] public static extern void ForEach<TSource>(System.Collections.Concurrent.OrderablePartitioner<TSource> source, System.Threading.Tasks.ParallelOptions parallelOptions, System.Action<TSource, System.Threading.Tasks.ParallelLoopState, long> body);
    [Missing] public static extern void ForEach<TSource>(System.Collections.Concurrent.Partitioner<TSource> source, System.Action<TSource, System.Threading.Tasks.ParallelLoopState> body);
    [Missing] public static extern void ForEach<TSource>(System.Collections.Concurrent.Partitioner<TSource> source, System.Action<TSource> body);
    [Missing] public static extern void ForEach<TSource>(System.Collections.Concurrent.Partitioner<TSource> source, System.Threading.Tasks.ParallelOptions parallelOptions, System.Action<TSource, System.Threading.Tasks.ParallelLoopState> body);
    [Missing] public static extern void ForEach<TSource>(System.Collections.Concurrent.Partitioner<TSource> source, System.Threading.Tasks.ParallelOptions parallelOptions, System.Action<TSource> body);
    [Missing] public static extern void ForEach<TSource>(System.Collections.Generic.IEnumerable<TSource> source, System.Action<TSource, System.Threading.Tasks.ParallelLoopState, long> body);
    [Missing] public static extern void ForEach<TSource>(System.Collections.Generic.IEnumerable<TSource> source, System.Action<TSource, System.Threading.Tasks.ParallelLoopState> body);
    [Missing] public static extern void ForEach<TSource>(System.Collections.Generic.IEnumerable<TSource> source, System.Threading.Tasks.ParallelOptions parallelOptions, System.Action<TSource, System.Threading.Tasks.ParallelLoopState, long> body);
    [Missing] public static extern void ForEach<TSource>(System.Collections.Generic.IEnumerable<TSource> source, System.Threading.Tasks.ParallelOptions parallelOptions, System.Action<TSource, System.Threading.Tasks.ParallelLoopState> body);
    [Missing] public static extern void Invoke(System.Threading.Tasks.ParallelOptions parallelOptions, params System.Action[] actions);
}
}
namespace System.Timers {
#if NET9_0 || NET10_0
public partial class ElapsedEventArgs {
    [Missing] public extern ElapsedEventArgs(System.DateTime signalTime);
}
#endif
#if NET8_0 || NET9_0 || NET10_0
public partial class Timer {
    [Missing] public extern Timer(System.TimeSpan interval);
}
#endif
public partial class Timer {
    [Missing] public extern void Dispose(bool disposing);
    [Missing] public extern void MemberwiseClone(bool cloneIdentity);
}
}
