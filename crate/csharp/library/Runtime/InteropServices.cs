namespace System.Runtime.InteropServices;

public static partial class MemoryMarshal
{
    [Intrinsic] public static extern ref T GetArrayDataReference<T>(T[] array);

    public static ref T GetReference<T>(Span<T> span) => ref span._reference;
    public static ref T GetReference<T>(ReadOnlySpan<T> span) => ref span._reference;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Span<T> CreateSpan<T>(scoped ref T reference, int length) =>
        new Span<T>(ref Unsafe.AsRef(in reference), length);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ReadOnlySpan<T> CreateReadOnlySpan<T>(scoped in T reference, int length) =>
        new ReadOnlySpan<T>(ref Unsafe.AsRef(in reference), length);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Span<TTo> Cast<TFrom, TTo>(Span<TFrom> span) where TFrom : struct where TTo : struct =>
        new Span<TTo>(ref Unsafe.As<TFrom, TTo>(ref span._reference), CastLength<TFrom, TTo>(span.Length));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ReadOnlySpan<TTo> Cast<TFrom, TTo>(ReadOnlySpan<TFrom> span) where TFrom : struct
        where TTo : struct =>
        new ReadOnlySpan<TTo>(ref Unsafe.As<TFrom, TTo>(ref span._reference), CastLength<TFrom, TTo>(span.Length));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static int CastLength<TFrom, TTo>(int length)
    {
        if (RuntimeHelpers.IsReferenceOrContainsReferences<TFrom>()
            || RuntimeHelpers.IsReferenceOrContainsReferences<TTo>())
            throw Host.Unsupported("Reinterpreting a type that holds references");
        return (int)((long)length * Unsafe.SizeOf<TFrom>() / Unsafe.SizeOf<TTo>());
    }

    public static Span<byte> AsBytes<T>(Span<T> span) where T : struct => Cast<T, byte>(span);
    public static ReadOnlySpan<byte> AsBytes<T>(ReadOnlySpan<T> span) where T : struct => Cast<T, byte>(span);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T Read<T>(ReadOnlySpan<byte> source) where T : struct =>
        Cast<byte, T>(source.Slice(0, Unsafe.SizeOf<T>()))[0];

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Write<T>(Span<byte> destination, in T value) where T : struct =>
        Cast<byte, T>(destination.Slice(0, Unsafe.SizeOf<T>()))[0] = value;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ref T AsRef<T>(Span<byte> span) where T : struct =>
        ref Cast<byte, T>(span.Slice(0, Unsafe.SizeOf<T>()))[0];

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ref readonly T AsRef<T>(ReadOnlySpan<byte> span) where T : struct =>
        ref Cast<byte, T>(span.Slice(0, Unsafe.SizeOf<T>()))[0];

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool TryRead<T>(ReadOnlySpan<byte> source, out T value) where T : struct
    {
        bool fits = source.Length >= Unsafe.SizeOf<T>();
        value = fits ? Read<T>(source) : default;
        return fits;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool TryWrite<T>(Span<byte> destination, in T value) where T : struct
    {
        bool fits = destination.Length >= Unsafe.SizeOf<T>();
        if (fits) Write(destination, in value);
        return fits;
    }
}

#if NET8_0_OR_GREATER
public static partial class CollectionsMarshal
#else
internal static partial class CollectionsMarshal
#endif
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Span<T> AsSpan<T>(List<T> list) =>
        list == null ? default : new Span<T>(ref MemoryMarshal.GetArrayDataReference(list._items), list._size);

    public static void SetCount<T>(List<T> list, int count)
    {
        if (count < 0) ThrowHelper.Negative("count");
        list._version++;
        if (count > list.Capacity) list.Grow(count);
        else if (count < list._size && RuntimeHelpers.IsReferenceOrContainsReferences<T>())
            Array.Clear(list._items, count, list._size - count);
        list._size = count;
    }

    public static ref TValue GetValueRefOrNullRef<TKey, TValue>(Dictionary<TKey, TValue> dictionary, TKey key) =>
        ref dictionary.FindValue(key);

    public static ref TValue GetValueRefOrAddDefault<TKey, TValue>(Dictionary<TKey, TValue> dictionary, TKey key,
        out bool exists)
    {
        exists = !dictionary.TryAdd(key, default);
        return ref dictionary.FindValue(key);
    }
#if NET9_0_OR_GREATER

    public static ref TValue GetValueRefOrNullRef<TKey, TValue, TAlternateKey>(
        Dictionary<TKey, TValue>.AlternateLookup<TAlternateKey> dictionary, TAlternateKey key)
        where TAlternateKey : allows ref struct => ref dictionary.FindValue(key);

    public static ref TValue GetValueRefOrAddDefault<TKey, TValue, TAlternateKey>(
        Dictionary<TKey, TValue>.AlternateLookup<TAlternateKey> dictionary, TAlternateKey key, out bool exists)
        where TAlternateKey : allows ref struct
    {
        exists = !dictionary.TryAdd(key, default);
        return ref dictionary.FindValue(key);
    }
#endif
}
