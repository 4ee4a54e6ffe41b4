using System.Runtime;
using System.Text;

namespace System;

/// The escaping of RFC 3986. The real methods work on the stack, and on .NET Core 3.1 in arrays that are charged here.
public partial class Uri
{
    private const string HexDigits = "0123456789ABCDEF";

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static string EscapeDataString(string stringToEscape)
    {
        if (stringToEscape == null) ThrowHelper.ArgumentNull("stringToEscape");
        var text = TextBuffer.Rent();
        Span<byte> bytes = Host.Borrow<byte>(3 * stringToEscape.Length);
        int room = 0;
        for (int i = 0, run; i < stringToEscape.Length; i += run)
        {
            char letter = stringToEscape[i];
            run = 1;
            if (letter < 128 && char.IsLetterOrDigit(letter) || letter is '-' or '.' or '_' or '~')
            {
                text.Append(letter);
                continue;
            }
            while (letter >= 128 && i + run < stringToEscape.Length && stringToEscape[i + run] >= 128) run++;
            Reserve(ref room, text.Length, letter < 128 ? 3 : 12 * run, letter < 128 ? 120 : 480);
            foreach (byte part in bytes.Slice(0, Encoding.UTF8.GetBytes(stringToEscape.AsSpan(i, run), bytes)))
            {
                text.Append('%');
                text.Append(HexDigits[part >> 4]);
                text.Append(HexDigits[part & 15]);
            }
        }
        if (room > 0) Reserve(ref room, text.Length, 0, 0);
        ReadOnlySpan<char> escaped = text.Release();
        return escaped.Length == stringToEscape.Length ? stringToEscape : new string(escaped);
    }

    private static void Reserve(ref int room, int used, int needed, int spare)
    {
#if !NET8_0_OR_GREATER
        if (room < used + needed) Host.Charge(new char[room = used + spare]);
#endif
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static string UnescapeDataString(string stringToUnescape)
    {
        if (stringToUnescape == null) ThrowHelper.ArgumentNull("stringToUnescape");
        if (!stringToUnescape.Contains('%')) return stringToUnescape;
        Span<byte> bytes = Host.Borrow<byte>(3 * stringToUnescape.Length);
        int length = Encoding.UTF8.GetBytes(stringToUnescape, bytes), count = 0, rest = 0;
        for (int i = 0; i < length; i++)
        {
            int code = bytes[i] == '%' && i + 2 < length ? Digit(bytes[i + 1]) << 4 | Digit(bytes[i + 2]) : -1;
            if (code >= 128 && rest == 0) rest = length - i;
            bytes[count++] = code < 0 ? bytes[i] : (byte)code;
            if (code >= 0) i += 2;
        }
#if !NET8_0_OR_GREATER
        Host.Charge(new char[stringToUnescape.Length]);
        if (rest > 0)
        {
            Host.Charge(new byte[rest]);
            Host.Charge(new char[rest]);
        }
#endif
        string text = Encoding.UTF8.GetString(bytes.Slice(0, count));
        if (Encoding.UTF8.GetByteCount(text) != count) throw Host.Unsupported("Decoding bytes that are not UTF-8");
        return text;
    }

    private static int Digit(byte letter) =>
        HexDigits.IndexOf((char)(letter is >= 97 and <= 102 ? letter - 32 : letter));
}
