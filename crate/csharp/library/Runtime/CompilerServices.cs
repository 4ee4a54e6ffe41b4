namespace System.Runtime.CompilerServices;

public static partial class Unsafe
{
    [Intrinsic] public static extern T As<T>(object o) where T : class;
#if NET9_0_OR_GREATER
    [Intrinsic] public static extern ref TTo As<TFrom, TTo>(ref TFrom source)
        where TFrom : allows ref struct where TTo : allows ref struct;
#else
    [Intrinsic] public static extern ref TTo As<TFrom, TTo>(ref TFrom source);
#endif
    [Intrinsic] public static extern ref T AsRef<T>(scoped in T source);
    [Intrinsic] internal static extern unsafe ref T AsRef<T>(void* source);
    [Intrinsic] public static extern ref T Add<T>(ref T source, int elementOffset);
    [Intrinsic] public static extern ref T Add<T>(ref T source, nint elementOffset);
    [Intrinsic] public static extern ref T Add<T>(ref T source, nuint elementOffset);
    [Intrinsic] public static extern ref T AddByteOffset<T>(ref T source, nint byteOffset);
    [Intrinsic] public static extern bool AreSame<T>(in T left, in T right);
    [Intrinsic] public static extern bool IsAddressLessThan<T>(in T left, in T right);
    [Intrinsic] public static extern ref T NullRef<T>();
    [Intrinsic] public static extern int SizeOf<T>();
    [Intrinsic] public static extern void SkipInit<T>(out T value);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool IsNullRef<T>(in T source) => AreSame(in source, in NullRef<T>());

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool IsAddressGreaterThan<T>(in T left, in T right) => IsAddressLessThan(in right, in left);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ref T Subtract<T>(ref T source, int elementOffset) => ref Add(ref source, -elementOffset);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T ReadUnaligned<T>(in byte source) => As<byte, T>(ref AsRef(in source));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void WriteUnaligned<T>(ref byte destination, T value) => As<byte, T>(ref destination) = value;
#if NET8_0_OR_GREATER

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static TTo BitCast<TFrom, TTo>(TFrom source)
    {
        if (SizeOf<TFrom>() != SizeOf<TTo>()) ThrowHelper.NotSupported();
        return As<TFrom, TTo>(ref source);
    }
#endif
}

public static partial class RuntimeHelpers
{
    [Intrinsic] public static extern bool IsReferenceOrContainsReferences<T>();
    [Intrinsic] internal static extern bool IsValueType<T>();
    [Intrinsic] internal static extern ref byte GetRawData(object value);

    public static extern void InitializeArray(Array array, RuntimeFieldHandle fldHandle);
#if NET8_0_OR_GREATER
    public static extern ReadOnlySpan<T> CreateSpan<T>(RuntimeFieldHandle fldHandle);
#endif

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static int GetHashCode(object o)
    {
        Host.Unrepeatable("An object's own hash code differs from run to run; this one is made up.", 2);
        return o == null ? 0 : Runtime.Reflection.IdentityHash(o);
    }

    public static T[] GetSubArray<T>(T[] array, Range range)
    {
        if (array == null) ThrowHelper.ArgumentNull("array");
        var (offset, length) = range.GetOffsetAndLength(array.Length);
        return new ReadOnlySpan<T>(array, offset, length).ToArray();
    }

    public static void EnsureSufficientExecutionStack() { }
}

public static partial class RuntimeFeature
{
    public const string ByRefFields = nameof(ByRefFields);
    public const string DefaultImplementationsOfInterfaces = nameof(DefaultImplementationsOfInterfaces);
    public const string NumericIntPtr = nameof(NumericIntPtr);
#if NET8_0_OR_GREATER
    public const string CovariantReturnsOfClasses = nameof(CovariantReturnsOfClasses);
    public const string VirtualStaticsInInterfaces = nameof(VirtualStaticsInInterfaces);
#endif
#if NET9_0_OR_GREATER
    public const string ByRefLikeGenerics = nameof(ByRefLikeGenerics);
#endif
}

[Flags]
public enum MethodImplOptions
{
    Unmanaged = 4, NoInlining = 8, ForwardRef = 16, Synchronized = 32, NoOptimization = 64, PreserveSig = 128,
    AggressiveInlining = 256, AggressiveOptimization = 512, InternalCall = 4096,
}

public partial interface ITuple
{
    int Length { get; }
    object this[int index] { get; }
}

public partial class StrongBox<T>
{
    public T Value;
    public StrongBox() { }
    public StrongBox(T value) => Value = value;
}

public sealed partial class SwitchExpressionException : InvalidOperationException
{
    public SwitchExpressionException() : base("Non-exhaustive switch expression failed to match its input.") { }
    public SwitchExpressionException(object unmatchedValue) : this() => UnmatchedValue = unmatchedValue;
    public object UnmatchedValue { get; }

    public override string Message =>
        UnmatchedValue == null ? base.Message
            : base.Message + "\nUnmatched value was " + UnmatchedValue.ToString() + ".";
}

public static class IsVolatile { }
#if NET8_0_OR_GREATER
public static class IsExternalInit { }
#endif
