using System.Runtime;
using System.Threading;

namespace System;

public static partial class Environment
{
    public static string NewLine => "\n";
    public static bool Is64BitProcess => true;
    public static int ExitCode { get; set; }
    public static int TickCount => (int)(Clock.Read() / TimeSpan.TicksPerMillisecond);
    public static long TickCount64 => Clock.Read() / TimeSpan.TicksPerMillisecond;
    public static void Exit(int exitCode) => Host.Exit();

    public static int CurrentManagedThreadId
    {
        // Iterators ask this of every thread, only to compare it.
        [MethodImpl(MethodImplOptions.NoInlining)]
        get => Host.ThreadId() + 1;
    }

    public static int ProcessorCount
    {
        get
        {
            Host.Unrepeatable("The number of processors depends on the computer; here it is 4.", 1);
            return 4;
        }
    }
}

internal static class Clock
{
    /// Each reading takes a microsecond, so that a loop which watches the clock ends.
    [MethodImpl(MethodImplOptions.NoInlining)]
    internal static long Read()
    {
        Host.Unrepeatable("The clock is virtual: it moves only while every thread waits, so it does not time the code.",
            3);
        return Host.Ticks(10);
    }

    /// A reading that the snippet does not see.
    [MethodImpl(MethodImplOptions.NoInlining)]
    internal static long Peek() => Host.Ticks(0);
}

/// Nothing is ever collected here.
public static partial class GC
{
    [Intrinsic] public static extern void KeepAlive(object obj);

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void SuppressFinalize(object obj)
    {
        if (obj == null) ThrowHelper.ArgumentNull("obj");
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Collect() => RefuseIfWatched();
    public static void Collect(int generation) => RefuseIfWatched();
    public static T[] AllocateArray<T>(int length, bool pinned = false) => AllocateUninitializedArray<T>(length);

    /// A handler waits for the exceptions of tasks that are collected.
    internal static bool IsWatched;

    private static void RefuseIfWatched()
    {
        if (IsWatched) throw Host.Unsupported("Collecting tasks with unobserved exceptions");
    }

    public static void WaitForPendingFinalizers()
    {
        if (Host.MayFinalize()) throw Host.Unsupported("Running finalizers");
    }

    public static long GetAllocatedBytesForCurrentThread() => Allocated(false);
    public static long GetTotalAllocatedBytes(bool precise = false) => Allocated(true);

    private static long Allocated(bool everywhere)
    {
        Host.Unrepeatable("This counts every `new`, as unoptimised code does, and none of the runtime's own start-up.",
            2);
        return Host.AllocatedBytes(everywhere);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static T[] AllocateUninitializedArray<T>(int length, bool pinned = false) => new T[length];
}

public partial class Lazy<T>
{
    // The real one keeps its lock and its failure in a helper of this size.
    private sealed class LazyHelper
    {
        internal Exception Failure;
        internal int State;
        internal bool MayRace;
    }

    private LazyHelper _state;
    private Func<T> _factory;
    private T _value;

    public Lazy() : this(Activator.CreateInstance<T>) { }
    public Lazy(T value) => _value = value;
    public Lazy(Func<T> valueFactory) : this(valueFactory, true) { }
    public Lazy(Func<T> valueFactory, LazyThreadSafetyMode mode)
        : this(valueFactory, mode == LazyThreadSafetyMode.ExecutionAndPublication) =>
        _state.MayRace = mode == LazyThreadSafetyMode.PublicationOnly;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public Lazy(Func<T> valueFactory, bool isThreadSafe)
    {
        _factory = valueFactory;
        bool before = Host.SetUncounted(!isThreadSafe);
        _state = new LazyHelper();
        Host.SetUncounted(before);
    }

    public bool IsValueCreated => _state == null;
    public T Value => _state == null ? _value : CreateValue();
    public override string ToString() => _state == null ? _value.ToString() : "Value is not created.";

    [MethodImpl(MethodImplOptions.NoInlining)]
    private T CreateValue()
    {
        LazyHelper state = _state;
        if (state.MayRace)
        {
            // Every caller may run the factory, the first to finish wins, and no failure is remembered.
            T made = _factory();
            if (_state != null) (_value, _state) = (made, null);
            return _value;
        }
        lock (state)
        {
            if (state.Failure != null) throw state.Failure;
            if (_state == null) return _value;
            if (state.State++ > 0)
                ThrowHelper.Invalid("ValueFactory attempted to access the Value property of this instance.");
            try
            {
                _value = _factory();
            }
            catch (Exception failure)
            {
                state.Failure = failure;
                throw;
            }
            _state = null;
            return _value;
        }
    }
}
