namespace System.Text;

/// A chain of chunks, the newest in the builder itself. Each new chunk is as long as the text so far, up to 8,000.
public sealed partial class StringBuilder
{
    private const int DefaultCapacity = 16, MaxChunk = 8000;
    private char[] m_ChunkChars;
    private StringBuilder m_ChunkPrevious;
    private int m_ChunkLength, m_ChunkOffset, m_MaxCapacity;

    public StringBuilder()
    {
        m_MaxCapacity = int.MaxValue;
        m_ChunkChars = new char[DefaultCapacity];
    }

    public StringBuilder(int capacity) : this(capacity, int.MaxValue) { }
    public StringBuilder(string value) : this(value, DefaultCapacity) { }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public StringBuilder(string value, int capacity)
        : this(Math.Max(capacity == 0 ? DefaultCapacity : capacity, value.AsSpan().Length)) => Append(value);

    public StringBuilder(int capacity, int maxCapacity)
    {
        if (capacity > maxCapacity)
            throw new ArgumentOutOfRangeException("capacity", "Capacity exceeds maximum capacity.");
        if (maxCapacity <= 0)
            ArgumentOutOfRangeException.Throw(maxCapacity, "maxCapacity", "be a non-negative and non-zero value");
        if (capacity < 0) ArgumentOutOfRangeException.Throw(capacity, "capacity", "be a non-negative value");
        m_MaxCapacity = maxCapacity;
        m_ChunkChars = new char[capacity == 0 ? Math.Min(DefaultCapacity, maxCapacity) : capacity];
    }

    private StringBuilder(StringBuilder from) => Become(from);

    private void Become(StringBuilder from)
    {
        m_ChunkChars = from.m_ChunkChars;
        m_ChunkPrevious = from.m_ChunkPrevious;
        m_ChunkLength = from.m_ChunkLength;
        m_ChunkOffset = from.m_ChunkOffset;
        m_MaxCapacity = from.m_MaxCapacity;
    }

    public int Capacity => m_ChunkChars.Length + m_ChunkOffset;

    public int Length
    {
        get => m_ChunkOffset + m_ChunkLength;
        [MethodImpl(MethodImplOptions.NoInlining)]
        set
        {
            if (value < 0) ThrowHelper.OutOfRange("value");
            if (value >= Length)
            {
                Append('\0', value - Length);
                return;
            }
            StringBuilder chunk = ChunkAt(value);
            if (chunk != this)
            {
                // One chunk takes the place of those that go, and keeps most of their room.
                int room = Math.Min(Capacity, Math.Max(Length * 6 / 5, m_ChunkChars.Length)) - chunk.m_ChunkOffset;
                Become(chunk);
                if (room > m_ChunkChars.Length) Array.Resize(ref m_ChunkChars, room);
            }
            m_ChunkLength = value - m_ChunkOffset;
        }
    }

    private StringBuilder ChunkAt(int index)
    {
        StringBuilder chunk = this;
        while (chunk.m_ChunkOffset > index) chunk = chunk.m_ChunkPrevious;
        return chunk;
    }

    private ref char CharAt(int index)
    {
        if ((uint)index >= (uint)Length) ThrowHelper.IndexOutOfRange();
        StringBuilder chunk = ChunkAt(index);
        return ref chunk.m_ChunkChars[index - chunk.m_ChunkOffset];
    }

    [IndexerName("Chars")]
    public char this[int index]
    {
        get => CharAt(index);
        set => CharAt(index) = value;
    }

    public StringBuilder Clear()
    {
        Length = 0;
        return this;
    }

    public int EnsureCapacity(int capacity)
    {
        if (capacity > Capacity) Array.Resize(ref m_ChunkChars, capacity - m_ChunkOffset);
        return Capacity;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private void CopyAll(Span<char> destination)
    {
        for (StringBuilder chunk = this; chunk != null; chunk = chunk.m_ChunkPrevious)
            chunk.m_ChunkChars.AsSpan(0, chunk.m_ChunkLength).CopyTo(destination.Slice(chunk.m_ChunkOffset));
    }

    /// The whole text, until the next buffer is rented.
    private ReadOnlySpan<char> Peek()
    {
        var text = TextBuffer.Rent();
        CopyAll(text.Extend(Length));
        return text.Release();
    }

    public override string ToString()
    {
        string text = string.Blank(Length);
        CopyAll(text.Writable);
        return text;
    }

    public void CopyTo(int sourceIndex, Span<char> destination, int count) =>
        Peek().Slice(sourceIndex, count).CopyTo(destination);
    public string ToString(int startIndex, int length) => new string(Peek().Slice(startIndex, length));

    private void Expand(int needed)
    {
        int length = Length;
        if (needed > m_MaxCapacity - length)
            throw new ArgumentOutOfRangeException("requiredLength", "capacity was less than the current size.");
        var chars = new char[Math.Max(needed, Math.Min(length, MaxChunk))];
        m_ChunkPrevious = new StringBuilder(this);
        m_ChunkOffset = length;
        m_ChunkLength = 0;
        m_ChunkChars = chars;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public StringBuilder Append(ReadOnlySpan<char> value)
    {
        while (value.Length > 0)
        {
            if (m_ChunkLength == m_ChunkChars.Length) Expand(value.Length);
            int count = Math.Min(value.Length, m_ChunkChars.Length - m_ChunkLength);
            Buffer.Memmove(ref m_ChunkChars[m_ChunkLength], ref value._reference, count);
            m_ChunkLength += count;
            if (count == value.Length) break;
            value = value.Slice(count);
        }
        return this;
    }

    public StringBuilder Append(char value)
    {
        if (m_ChunkLength < m_ChunkChars.Length) m_ChunkChars[m_ChunkLength++] = value;
        else Append(value, 1);
        return this;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public StringBuilder Append(char value, int repeatCount)
    {
        if (repeatCount < 0) ArgumentOutOfRangeException.Throw(repeatCount, "repeatCount", "be a non-negative value");
        for (; repeatCount > 0; repeatCount--)
        {
            if (m_ChunkLength == m_ChunkChars.Length) Expand(repeatCount);
            m_ChunkChars[m_ChunkLength++] = value;
        }
        return this;
    }

    /// A value is formatted in place if the chunk has room, and becomes a string first if not.
    [MethodImpl(MethodImplOptions.NoInlining)]
    private StringBuilder AppendFormattable<T>(T value, ReadOnlySpan<char> format) where T : ISpanFormattable =>
        TryAppend(value, format) ? this : Append(value.ToString(format.IsEmpty ? null
            : string.InternedAs(ref format._reference, format.Length), null));

    private bool TryAppend<T>(T value, ReadOnlySpan<char> format) where T : ISpanFormattable
    {
        bool fits = value.TryFormat(m_ChunkChars.AsSpan(m_ChunkLength), out int written, format, null);
        m_ChunkLength += written;
        return fits;
    }

    public StringBuilder Append(string value) => Append(value.AsSpan());
    public StringBuilder Append(string value, int startIndex, int count) => Append(value.AsSpan(startIndex, count));
    public StringBuilder Append(char[] value) => Append(new ReadOnlySpan<char>(value));
    public StringBuilder Append(char[] value, int startIndex, int charCount) =>
        Append(new ReadOnlySpan<char>(value, startIndex, charCount));
    public StringBuilder Append(StringBuilder value) => value == null ? this : Append(value.Peek());
    public StringBuilder Append(object value) => value == null ? this : Append(value.ToString());
    public StringBuilder Append(bool value) => Append(value.ToString());
    public StringBuilder Append(byte value) => AppendFormattable(value, default);
    public StringBuilder Append(short value) => AppendFormattable(value, default);
    public StringBuilder Append(ushort value) => AppendFormattable(value, default);
    public StringBuilder Append(ReadOnlyMemory<char> value) => Append(value.Span);
    public StringBuilder Append(int value) => AppendFormattable(value, default);
    public StringBuilder Append(uint value) => AppendFormattable(value, default);
    public StringBuilder Append(long value) => AppendFormattable(value, default);
    public StringBuilder Append(ulong value) => AppendFormattable(value, default);
    public StringBuilder Append(float value) => AppendFormattable(value, default);
    public StringBuilder Append(double value) => AppendFormattable(value, default);
    public StringBuilder Append(decimal value) => AppendFormattable(value, default);
    public StringBuilder AppendLine() => Append("\n");
    public StringBuilder AppendLine(string value) => Append(value).Append("\n");

    public StringBuilder AppendJoin<T>(string separator, IEnumerable<T> values) => AppendEach(separator, values);
    public StringBuilder AppendJoin<T>(char separator, IEnumerable<T> values) =>
        AppendEach(new ReadOnlySpan<char>(in separator), values);
    public StringBuilder AppendJoin(string separator, params string[] values) => AppendAll(separator, values);
    public StringBuilder AppendJoin(char separator, params string[] values) =>
        AppendAll(new ReadOnlySpan<char>(in separator), values);
#if NET9_0_OR_GREATER
    public StringBuilder AppendJoin(string separator, params ReadOnlySpan<string> values) =>
        AppendAll(separator, values);
    public StringBuilder AppendJoin(char separator, params ReadOnlySpan<string> values) =>
        AppendAll(new ReadOnlySpan<char>(in separator), values);
#endif

    private StringBuilder AppendAll(ReadOnlySpan<char> separator, ReadOnlySpan<string> values)
    {
        for (int i = 0; i < values.Length; i++) Append(i > 0 ? separator : default).Append(values[i]);
        return this;
    }

    private StringBuilder AppendEach<T>(ReadOnlySpan<char> separator, IEnumerable<T> values)
    {
        bool isFirst = true;
        foreach (T value in new Linq.Uncloned<T>(values))
        {
            if (!isFirst) Append(separator);
            if (value != null) Append(value.ToString());
            isFirst = false;
        }
        return this;
    }

    public StringBuilder AppendFormat(string format, object arg0) =>
        AppendHoles(format, new ReadOnlySpan<object>(in arg0));
    public StringBuilder AppendFormat(string format, object arg0, object arg1) =>
        AppendHoles(format, FormatArguments.Of(arg0, arg1, null, 2));
    public StringBuilder AppendFormat(string format, object arg0, object arg1, object arg2) =>
        AppendHoles(format, FormatArguments.Of(arg0, arg1, arg2, 3));
    public StringBuilder AppendFormat(string format, params object[] args) => AppendHoles(format, args);
    public StringBuilder AppendFormat(IFormatProvider provider, string format, object arg0) =>
        AppendFormat(format, arg0);
    public StringBuilder AppendFormat(IFormatProvider provider, string format, object arg0, object arg1) =>
        AppendFormat(format, arg0, arg1);
#if NET9_0_OR_GREATER
    public StringBuilder AppendFormat(string format, params ReadOnlySpan<object> args) => AppendHoles(format, args);
#endif

    [MethodImpl(MethodImplOptions.NoInlining)]
    private StringBuilder AppendHoles(string format, ReadOnlySpan<object> args)
    {
        var holes = new CompositeFormatReader(format);
        while (holes.Next(args.Length))
        {
            Append(holes.Literal);
            if (holes.Index < 0) continue;
            if (holes.Alignment == 0 && args[holes.Index] is ISpanFormattable value)
                AppendFormattable(value, holes.Format);
            else
            {
                var text = TextBuffer.Rent();
                text.AppendHole(args[holes.Index], holes.Alignment, holes.Format);
                Append(text.Release());
            }
        }
        return this;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private void AppendAligned<T>(T value, int alignment, ReadOnlySpan<char> format)
    {
        var text = TextBuffer.Rent();
        text.AppendAligned(value, alignment, format);
        Append(text.Release());
    }

    public StringBuilder Insert(int index, string value) => Splice(index, 0, value);
    public StringBuilder Insert(int index, char value) => Splice(index, 0, new ReadOnlySpan<char>(in value));
    public StringBuilder Insert(int index, ReadOnlySpan<char> value) => Splice(index, 0, value);
    public StringBuilder Insert(int index, object value) => Splice(index, 0, value?.ToString());
    public StringBuilder Insert(int index, int value) =>
        Splice(index, 0, Number.Format(TypeCode.Int32, ref value, default));
    public StringBuilder Remove(int startIndex, int length) =>
        startIndex == 0 && length == Length ? Clear() : Splice(startIndex, length, default);

    /// Removes `count` characters and puts `value` there. Text that does not fit a small chunk gets a chunk of its own.
    [MethodImpl(MethodImplOptions.NoInlining)]
    private StringBuilder Splice(int index, int count, ReadOnlySpan<char> value)
    {
        if ((ulong)(uint)index + (uint)count > (uint)Length)
            throw new ArgumentOutOfRangeException("index",
                "Index was out of range. Must be non-negative and less than or equal to the size of the collection.");
        for (StringBuilder chunk = this; count > 0 && chunk != null; chunk = chunk.m_ChunkPrevious)
        {
            int start = Math.Clamp(index - chunk.m_ChunkOffset, 0, chunk.m_ChunkLength),
                end = Math.Clamp(index + count - chunk.m_ChunkOffset, 0, chunk.m_ChunkLength);
            Array.Move(chunk.m_ChunkChars, end, chunk.m_ChunkChars, start, chunk.m_ChunkLength - end);
            chunk.m_ChunkLength -= end - start;
            chunk.m_ChunkOffset -= Math.Clamp(chunk.m_ChunkOffset - index, 0, count);
        }
        if (value.IsEmpty) return this;
        StringBuilder home = this;
        for (; home.m_ChunkOffset > index; home = home.m_ChunkPrevious) home.m_ChunkOffset += value.Length;
        int at = index - home.m_ChunkOffset;
        if (home.m_ChunkLength <= 2 * DefaultCapacity && home.m_ChunkChars.Length - home.m_ChunkLength >= value.Length)
        {
            Array.Move(home.m_ChunkChars, at, home.m_ChunkChars, at + value.Length, home.m_ChunkLength - at);
            home.m_ChunkLength += value.Length;
        }
        else
        {
            // The text before the gap shifts back into the new chunk.
            var before = new StringBuilder(home) { m_ChunkChars = new char[Math.Max(value.Length, DefaultCapacity)],
                m_ChunkLength = value.Length };
            int moved = Math.Min(at, value.Length);
            Array.Move(home.m_ChunkChars, 0, before.m_ChunkChars, 0, moved);
            Array.Move(home.m_ChunkChars, moved, home.m_ChunkChars, 0, at - moved);
            home.m_ChunkPrevious = before;
            home.m_ChunkOffset += value.Length;
        }
        for (int i = 0; i < value.Length; i++) this[index + i] = value[i];
        return this;
    }

    public StringBuilder Replace(char oldChar, char newChar)
    {
        for (int i = 0; i < Length; i++)
            if (this[i] == oldChar) this[i] = newChar;
        return this;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public StringBuilder Replace(string oldValue, string newValue)
    {
        if (oldValue.Length == 0) throw new ArgumentException("The value cannot be an empty string.", "oldValue");
        ReadOnlySpan<char> replacement = newValue;
        int shared = Math.Min(oldValue.Length, replacement.Length);
        for (int at = 0, found; (found = Peek().Slice(at).IndexOf(oldValue.AsSpan())) >= 0; at += replacement.Length)
        {
            at += found;
            for (int i = 0; i < shared; i++) this[at + i] = replacement[i];
            Splice(at + shared, oldValue.Length - shared, replacement.Slice(shared));
        }
        return this;
    }
#if NET8_0_OR_GREATER

    public StringBuilder Append([InterpolatedStringHandlerArgument("")] ref AppendInterpolatedStringHandler handler) =>
        this;
    public StringBuilder AppendLine([InterpolatedStringHandlerArgument("")] ref AppendInterpolatedStringHandler handler) => AppendLine();

    [InterpolatedStringHandler]
    public partial struct AppendInterpolatedStringHandler
    {
        private readonly StringBuilder _stringBuilder;

        // These give it the real one's size.
        private readonly IFormatProvider _provider;
        private readonly bool _hasCustomFormatter;

        public AppendInterpolatedStringHandler(int literalLength, int formattedCount, StringBuilder stringBuilder) =>
            _stringBuilder = stringBuilder;

        public void AppendLiteral(string value) => _stringBuilder.Append(value);
        public void AppendFormatted<T>(T value) => _stringBuilder.AppendAligned(value, 0, default);
        public void AppendFormatted<T>(T value, string format) => _stringBuilder.AppendAligned(value, 0, format);
        public void AppendFormatted<T>(T value, int alignment) =>
            _stringBuilder.AppendAligned(value, alignment, default);
        public void AppendFormatted<T>(T value, int alignment, string format) =>
            _stringBuilder.AppendAligned(value, alignment, format);
        public void AppendFormatted(string value) => _stringBuilder.Append(value);
        public void AppendFormatted(string value, int alignment = 0, string format = null) =>
            _stringBuilder.AppendAligned(value, alignment, default);
        public void AppendFormatted(ReadOnlySpan<char> value) => _stringBuilder.Append(value);
    }
#endif
}
