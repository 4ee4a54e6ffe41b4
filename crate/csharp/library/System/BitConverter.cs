using System.Runtime.InteropServices;

namespace System
{
    public static partial class BitConverter
    {
        public static readonly bool IsLittleEndian = true;

        [Intrinsic] public static extern long DoubleToInt64Bits(double value);
        [Intrinsic] public static extern double Int64BitsToDouble(long value);
        [Intrinsic] public static extern int SingleToInt32Bits(float value);
        [Intrinsic] public static extern float Int32BitsToSingle(int value);

        public static byte[] GetBytes(short value) => Holding(new byte[2], value);
        public static bool TryWriteBytes(Span<byte> destination, short value) => TryWrite(destination, value);
        public static short ToInt16(ReadOnlySpan<byte> value) => MemoryMarshal.Read<short>(value);
        public static short ToInt16(byte[] value, int startIndex) => ToInt16(value.AsSpan(startIndex));

        public static byte[] GetBytes(int value) => Holding(new byte[4], value);
        public static bool TryWriteBytes(Span<byte> destination, int value) => TryWrite(destination, value);
        public static int ToInt32(ReadOnlySpan<byte> value) => MemoryMarshal.Read<int>(value);
        public static int ToInt32(byte[] value, int startIndex) => ToInt32(value.AsSpan(startIndex));

        public static byte[] GetBytes(uint value) => Holding(new byte[4], value);
        public static bool TryWriteBytes(Span<byte> destination, uint value) => TryWrite(destination, value);
        public static uint ToUInt32(ReadOnlySpan<byte> value) => MemoryMarshal.Read<uint>(value);
        public static uint ToUInt32(byte[] value, int startIndex) => ToUInt32(value.AsSpan(startIndex));

        public static byte[] GetBytes(long value) => Holding(new byte[8], value);
        public static bool TryWriteBytes(Span<byte> destination, long value) => TryWrite(destination, value);
        public static long ToInt64(ReadOnlySpan<byte> value) => MemoryMarshal.Read<long>(value);
        public static long ToInt64(byte[] value, int startIndex) => ToInt64(value.AsSpan(startIndex));

        public static byte[] GetBytes(float value) => Holding(new byte[4], value);
        public static bool TryWriteBytes(Span<byte> destination, float value) => TryWrite(destination, value);
        public static float ToSingle(ReadOnlySpan<byte> value) => MemoryMarshal.Read<float>(value);
        public static float ToSingle(byte[] value, int startIndex) => ToSingle(value.AsSpan(startIndex));

        public static byte[] GetBytes(double value) => Holding(new byte[8], value);
        public static bool TryWriteBytes(Span<byte> destination, double value) => TryWrite(destination, value);
        public static double ToDouble(ReadOnlySpan<byte> value) => MemoryMarshal.Read<double>(value);
        public static double ToDouble(byte[] value, int startIndex) => ToDouble(value.AsSpan(startIndex));

        public static byte[] GetBytes(ushort value) => Holding(new byte[2], value);
        public static byte[] GetBytes(ulong value) => Holding(new byte[8], value);
        public static ushort ToUInt16(byte[] value, int startIndex) => MemoryMarshal.Read<ushort>(value.AsSpan(startIndex));
        public static ulong ToUInt64(byte[] value, int startIndex) => MemoryMarshal.Read<ulong>(value.AsSpan(startIndex));

        [Runtime.IlSize(200)]
        public static string ToString(byte[] value)
        {
            var text = Text.TextBuffer.Rent();
            foreach (byte item in value)
            {
                if (text.Length > 0) text.Append('-');
                text.AppendValue(item, "X2");
            }
            return text.Finish();
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static byte[] Holding<T>(byte[] bytes, T value)
        {
            Unsafe.As<byte, T>(ref bytes[0]) = value;
            return bytes;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static bool TryWrite<T>(Span<byte> destination, T value)
        {
            if (destination.Length < Unsafe.SizeOf<T>()) return false;
            Unsafe.As<byte, T>(ref destination._reference) = value;
            return true;
        }
    }
}

namespace System.Buffers.Binary
{
    public static partial class BinaryPrimitives
    {
        public static ushort ReverseEndianness(ushort value) => (ushort)(value >> 8 | value << 8);
        public static short ReverseEndianness(short value) => (short)ReverseEndianness((ushort)value);
        public static uint ReverseEndianness(uint value) =>
            (uint)ReverseEndianness((ushort)value) << 16 | ReverseEndianness((ushort)(value >> 16));
        public static int ReverseEndianness(int value) => (int)ReverseEndianness((uint)value);
        public static long ReverseEndianness(long value) =>
            (long)ReverseEndianness((uint)value) << 32 | ReverseEndianness((uint)(value >> 32));
        public static ulong ReverseEndianness(ulong value) => (ulong)ReverseEndianness((long)value);

        public static short ReadInt16LittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<short>(source);
        public static short ReadInt16BigEndian(ReadOnlySpan<byte> source) =>
            ReverseEndianness(MemoryMarshal.Read<short>(source));
        public static void WriteInt16LittleEndian(Span<byte> destination, short value) =>
            MemoryMarshal.Write(destination, in value);
        public static void WriteInt16BigEndian(Span<byte> destination, short value) =>
            WriteInt16LittleEndian(destination, ReverseEndianness(value));

        public static ushort ReadUInt16LittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<ushort>(source);
        public static ushort ReadUInt16BigEndian(ReadOnlySpan<byte> source) =>
            ReverseEndianness(MemoryMarshal.Read<ushort>(source));
        public static void WriteUInt16LittleEndian(Span<byte> destination, ushort value) =>
            MemoryMarshal.Write(destination, in value);
        public static void WriteUInt16BigEndian(Span<byte> destination, ushort value) =>
            WriteUInt16LittleEndian(destination, ReverseEndianness(value));

        public static int ReadInt32LittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<int>(source);
        public static int ReadInt32BigEndian(ReadOnlySpan<byte> source) =>
            ReverseEndianness(MemoryMarshal.Read<int>(source));
        public static void WriteInt32LittleEndian(Span<byte> destination, int value) =>
            MemoryMarshal.Write(destination, in value);
        public static void WriteInt32BigEndian(Span<byte> destination, int value) =>
            WriteInt32LittleEndian(destination, ReverseEndianness(value));

        public static uint ReadUInt32LittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<uint>(source);
        public static uint ReadUInt32BigEndian(ReadOnlySpan<byte> source) =>
            ReverseEndianness(MemoryMarshal.Read<uint>(source));
        public static void WriteUInt32LittleEndian(Span<byte> destination, uint value) =>
            MemoryMarshal.Write(destination, in value);
        public static void WriteUInt32BigEndian(Span<byte> destination, uint value) =>
            WriteUInt32LittleEndian(destination, ReverseEndianness(value));

        public static long ReadInt64LittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<long>(source);
        public static long ReadInt64BigEndian(ReadOnlySpan<byte> source) =>
            ReverseEndianness(MemoryMarshal.Read<long>(source));
        public static void WriteInt64LittleEndian(Span<byte> destination, long value) =>
            MemoryMarshal.Write(destination, in value);
        public static void WriteInt64BigEndian(Span<byte> destination, long value) =>
            WriteInt64LittleEndian(destination, ReverseEndianness(value));

        public static ulong ReadUInt64LittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<ulong>(source);
        public static ulong ReadUInt64BigEndian(ReadOnlySpan<byte> source) =>
            ReverseEndianness(MemoryMarshal.Read<ulong>(source));
        public static void WriteUInt64LittleEndian(Span<byte> destination, ulong value) =>
            MemoryMarshal.Write(destination, in value);
        public static void WriteUInt64BigEndian(Span<byte> destination, ulong value) =>
            WriteUInt64LittleEndian(destination, ReverseEndianness(value));
    }
}

namespace System.Numerics
{
    public static partial class BitOperations
    {
        [Intrinsic] public static extern int PopCount(ulong value);
        [Intrinsic] public static extern int LeadingZeroCount(ulong value);
        [Intrinsic] public static extern int TrailingZeroCount(ulong value);

        public static int PopCount(uint value) => PopCount((ulong)value);
        public static int LeadingZeroCount(uint value) => LeadingZeroCount((ulong)value) - 32;
        public static int TrailingZeroCount(uint value) => TrailingZeroCount(value | 1UL << 32);
        public static int TrailingZeroCount(int value) => TrailingZeroCount((uint)value);
        public static int Log2(ulong value) => 63 - LeadingZeroCount(value | 1);
        public static int Log2(uint value) => Log2((ulong)value);
        public static bool IsPow2(int value) => value > 0 && (value & (value - 1)) == 0;
        public static uint RoundUpToPowerOf2(uint value) => (uint)(1UL << (32 - LeadingZeroCount(value - 1)));
        public static uint RotateLeft(uint value, int offset) => value << offset | value >> (32 - offset);
        public static ulong RotateLeft(ulong value, int offset) => value << offset | value >> (64 - offset);
        public static uint RotateRight(uint value, int offset) => value >> offset | value << (32 - offset);
    }
}
