namespace System.Collections;

public sealed partial class BitArray
{
    private readonly int[] _words;
    private int _length, _version;

    public BitArray(int length) : this(length, false) { }

    [Runtime.IlSize(110)]
    public BitArray(int length, bool defaultValue)
    {
#if NET8_0_OR_GREATER && !NET10_0_OR_GREATER
        // These releases do more here, which makes the constructor too large to inline without a profile.
        ArgumentOutOfRangeException.ThrowIfNegative(length, "length");
        _words = new int[WordsFor(length)];
        _length = length;
        if (defaultValue)
        {
            Array.Fill(_words, -1);
            Math.DivRem(length, 32, out int extra);
            if (extra > 0) _words[_words.Length - 1] = (1 << extra) - 1;
        }
        _version = 0;

        static int WordsFor(int bits) => (bits + 31) >>> 5;
#else
        if (length < 0) ThrowHelper.Negative("length");
        _words = new int[(length + 31) / 32];
        _length = length;
        if (defaultValue) SetAll(true);
#endif
    }

    public int Length => _length;
    public int Count => _length;
    public bool this[int index] { get => Get(index); set => Set(index, value); }
    public void SetAll(bool value) => new Span<int>(_words).Fill(value ? -1 : 0);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool Get(int index)
    {
        if ((uint)index >= (uint)_length) ThrowHelper.ListIndex();
        return (_words[index >> 5] & 1 << index) != 0;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Set(int index, bool value)
    {
        if (Get(index) != value) _words[index >> 5] ^= 1 << index;
    }
}
