namespace System.Diagnostics;

public partial class Stopwatch
{
    private const long NanosecondsPerTick = 100;
    public static readonly long Frequency = 1_000_000_000;
    public static readonly bool IsHighResolution = true;
    private long _elapsed, _startTimeStamp;
    private bool _isRunning;

    public Stopwatch() { }

    public static long GetTimestamp() => Clock.Read() * NanosecondsPerTick;
    public static TimeSpan GetElapsedTime(long startingTimestamp) =>
        new TimeSpan((GetTimestamp() - startingTimestamp) / NanosecondsPerTick);
    public static TimeSpan GetElapsedTime(long startingTimestamp, long endingTimestamp) =>
        new TimeSpan((endingTimestamp - startingTimestamp) / NanosecondsPerTick);

    public static Stopwatch StartNew()
    {
        var stopwatch = new Stopwatch();
        stopwatch.Start();
        return stopwatch;
    }

    private long Ticks => _isRunning ? _elapsed + Clock.Read() - _startTimeStamp : _elapsed;
    public bool IsRunning => _isRunning;
    public TimeSpan Elapsed => new TimeSpan(Ticks);
    public long ElapsedMilliseconds => Ticks / TimeSpan.TicksPerMillisecond;
    public long ElapsedTicks => Ticks * NanosecondsPerTick;

    public void Start()
    {
        if (!_isRunning)
        {
            _startTimeStamp = Clock.Peek();
            _isRunning = true;
        }
    }

#if !NET10_0_OR_GREATER
    [MethodImpl(MethodImplOptions.NoInlining)] // The real one is larger here, and stays a call even with a profile.
#endif
    public void Stop()
    {
        if (_isRunning) _elapsed += Clock.Read() - _startTimeStamp;
        _isRunning = false;
    }

    public void Reset()
    {
        _elapsed = 0;
        _isRunning = false;
    }

    public void Restart()
    {
        Reset();
        Start();
    }
}

public sealed class ConditionalAttribute : Attribute
{
    public ConditionalAttribute(string conditionString) { }
}

public static partial class Debug
{
    [Conditional("DEBUG")] public static void Assert(bool condition) => Assert(condition, null);
    [Conditional("DEBUG")] public static void WriteLine(string message) { }
    [Conditional("DEBUG")] public static void WriteLine(object value) { }

    [Conditional("DEBUG")]
    public static void Assert(bool condition, string message)
    {
        if (!condition) throw Runtime.Host.Unsupported("A failed `Debug.Assert`");
    }
}

public sealed partial class UnreachableException : Exception
{
    public UnreachableException() : base("The program executed an instruction that was thought to be unreachable.") { }
    public UnreachableException(string message) : base(message) { }
}
