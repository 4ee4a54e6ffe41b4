using System.Buffers.Binary;
using System.Globalization;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class SpanWriting
{
    private readonly byte[] _bytes = [0, 0, 250, 17, 3, 0, 9, 0];
    private readonly string _text = "  a/b\\c/b  ";

    [Benchmark]
    public string TrimChars()
    {
        Span<char> chars = stackalloc char[_text.Length];
        _text.AsSpan().Replace(chars, '\\', '/');
        return $"{chars.Trim()}|{chars.TrimStart()}|{chars.TrimEnd()}|{chars.Trim(' ').TrimEnd('b')}|{_text.AsSpan().TrimStart(" a")}";
    }

    [Benchmark]
    public string Holes()
    {
        Span<char> chars = ['o', 'k'];
        return new System.Text.StringBuilder(32).Append($"{chars}{$"{chars,4}{_text.AsSpan(2, 1),-3}|"}").ToString();
    }

    [Benchmark]
    public int TrimBytes() => 100 * _bytes.AsSpan().Trim((byte)0).Length + 10 * ((ReadOnlySpan<byte>)_bytes).TrimStart((byte)0).Length + _bytes.AsSpan(0, 2).Trim((byte)0).Length;

    [Benchmark]
    public string TrimMemory() => _text.AsMemory(1..).Trim().ToString();

    [Benchmark]
    public string Search()
    {
        ReadOnlySpan<char> text = _text;
        return $"{text.LastIndexOf("/b")} {text.LastIndexOf("")} {text[..1].LastIndexOf("long")} {text.LastIndexOfAny('a', '\\')} {text.ContainsAny('x', 'c')} {text.ContainsAny('x', 'y', 'z')} {text[..2].ContainsAnyExcept(' ')} {text.ContainsAnyExcept(" abc/")} {text.ContainsAnyInRange('0', '9')} {_bytes.AsMemory(2..^1).Length}";
    }

    [Benchmark]
    public string Write()
    {
        Span<char> chars = stackalloc char[24];
        bool fits = chars.TryWrite(CultureInfo.InvariantCulture, $"{_bytes[2]:X4}{"ab",5}", out int written);
        return $"{fits} {chars[..written]} {chars[..3].TryWrite(null, $"{_text}", out written)} {written}";
    }

    [Benchmark]
    public string Marshal()
    {
        Span<byte> wire = stackalloc byte[8];
        BinaryPrimitives.WriteUInt64BigEndian(wire, BinaryPrimitives.ReadUInt64LittleEndian(_bytes));
        short mark = 513;
        bool wrote = MemoryMarshal.TryWrite(wire[6..], in mark), wroteShort = MemoryMarshal.TryWrite(wire[7..], in mark);
        bool read = MemoryMarshal.TryRead(wire[4..], out int tail), readShort = MemoryMarshal.TryRead(wire[5..], out int none);
        ref byte third = ref Unsafe.Subtract(ref wire[3], 2);
        return $"{wrote} {wroteShort} {read} {tail} {readShort} {none} {MemoryMarshal.AsRef<int>((ReadOnlySpan<byte>)wire)} {third} {Unsafe.IsAddressGreaterThan(ref third, ref wire[0])}";
    }

    [Benchmark]
    public string Base64()
    {
        Span<char> chars = stackalloc char[12];
        Span<byte> back = stackalloc byte[8];
        bool tooShort = Convert.TryToBase64Chars(_bytes, chars[1..], out int none);
        Convert.TryToBase64Chars(_bytes, chars, out int written);
        bool decoded = Convert.TryFromBase64Chars(chars, back, out int length);
        return $"{tooShort} {none} {chars[..written]} {decoded} {length} {back.SequenceCompareTo(_bytes)} {Convert.TryFromBase64String("AAD6", back[..2], out length)} {length}";
    }

    [Benchmark]
    public int GuidFromSpan() => Guid.Parse("id=0f8fad5b-d9cb-469f-a165-70867728950e".AsSpan(3)).GetHashCode();

    [Benchmark]
    public string Queue()
    {
        var queue = new PriorityQueue<char, int>();
        char first = queue.EnqueueDequeue('z', 1);
        foreach (char c in "abcdef") queue.Enqueue(c, c % 3);
        return $"{first}{queue.EnqueueDequeue('g', 0)}{queue.EnqueueDequeue('h', 1)}{queue.DequeueEnqueue('i', 0)}{queue.DequeueEnqueue('j', 2)}{queue.Dequeue()}{queue.Dequeue()}{queue.Dequeue()}";
    }
}
