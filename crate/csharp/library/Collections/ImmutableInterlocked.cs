using System.Threading;

namespace System.Collections.Immutable;

public static partial class ImmutableInterlocked
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static bool Update<T>(ref T location, Func<T, T> transformer) where T : class
    {
        if (transformer == null) ThrowHelper.ArgumentNull("transformer");
        while (true)
        {
            T seen = location, changed = transformer(seen);
            if (changed == seen) return false;
            if (Interlocked.CompareExchange(ref location, changed, seen) == seen) return true;
        }
    }
}
