using System.Globalization;
using System.Runtime;

namespace System;

public enum Base64FormattingOptions { None }

/// Bytes as text: hexadecimal and base 64.
public static partial class Convert
{
    public static string ToHexString(byte[] inArray) => ToHexString(new ReadOnlySpan<byte>(inArray));
    public static string ToHexString(ReadOnlySpan<byte> bytes) => Hex(bytes, "0123456789ABCDEF");
#if NET9_0_OR_GREATER
    public static string ToHexStringLower(byte[] inArray) => ToHexStringLower(new ReadOnlySpan<byte>(inArray));
    public static string ToHexStringLower(ReadOnlySpan<byte> bytes) => Hex(bytes, "0123456789abcdef");
#endif

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static string Hex(ReadOnlySpan<byte> bytes, string digits)
    {
        string text = string.Blank(2 * bytes.Length);
        for (int i = 0; i < text.Length; i++)
            text.Writable[i] = digits[bytes[i / 2] >> (i % 2 == 0 ? 4 : 0) & 15];
        return text;
    }

#if NET8_0_OR_GREATER
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static byte[] FromHexString(string s)
    {
        if (s.Length % 2 != 0) throw new FormatException("The input is not a valid hex string as its length is not a multiple of 2.");
        byte[] bytes = s.Length == 0 ? Array.Empty<byte>() : new byte[s.Length / 2];
        for (int i = 0; i < bytes.Length; i++) bytes[i] = byte.Parse(s.AsSpan(2 * i, 2), NumberStyles.AllowHexSpecifier);
        return bytes;
    }
#endif

    private const string Alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static byte[] FromBase64String(string s)
    {
        var bytes = new byte[s.AsSpan().TrimEnd('=').Length * 6 / 8];
        TryFromBase64Chars(s, bytes, out _);
        return bytes;
    }

    public static bool TryFromBase64String(string s, Span<byte> bytes, out int bytesWritten) =>
        TryFromBase64Chars(s ?? throw new ArgumentNullException("s"), bytes, out bytesWritten);

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static bool TryFromBase64Chars(ReadOnlySpan<char> chars, Span<byte> bytes, out int bytesWritten)
    {
        ReadOnlySpan<char> digits = chars.TrimEnd('=');
        bool isPlain = chars.Length % 4 == 0 && chars.Length - digits.Length < 3;
        foreach (char digit in digits) isPlain &= Alphabet.Contains(digit);
        if (!isPlain) throw Host.Unsupported("Base 64 with spaces or mistakes");
        int length = digits.Length * 6 / 8;
        bytesWritten = length > bytes.Length ? 0 : length;
        for (int i = 0; i < bytesWritten; i++)
        {
            int at = i * 8 / 6, pair = Alphabet.IndexOf(digits[at]) << 6 | Alphabet.IndexOf(digits[at + 1]);
            bytes[i] = (byte)(pair >> (4 - i * 8 % 6));
        }
        return bytesWritten == length;
    }

    public static string ToBase64String(byte[] inArray) => ToBase64String(new ReadOnlySpan<byte>(inArray));

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static string ToBase64String(ReadOnlySpan<byte> bytes,
        Base64FormattingOptions options = Base64FormattingOptions.None)
    {
        string text = string.Blank((bytes.Length + 2) / 3 * 4);
        TryToBase64Chars(bytes, text.Writable, out _);
        return text;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static bool TryToBase64Chars(ReadOnlySpan<byte> bytes, Span<char> chars, out int charsWritten,
        Base64FormattingOptions options = Base64FormattingOptions.None)
    {
        int length = (bytes.Length + 2) / 3 * 4;
        charsWritten = length > chars.Length ? 0 : length;
        for (int i = 0; i < charsWritten; i++)
        {
            int at = i * 6 / 8;
            int pair = at < bytes.Length ? bytes[at] << 8 | (at + 1 < bytes.Length ? bytes[at + 1] : 0) : -1;
            chars[i] = pair < 0 ? '=' : Alphabet[pair >> (10 - i * 6 % 8) & 63];
        }
        return charsWritten == length;
    }
}
