using System.Collections;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class SieveBitsBenchmarks
{
    [Benchmark] public int Bits() { var composite = new BitArray(100); int primes = 0; for (int i = 2; i < 100; i++) { if (composite[i]) continue; primes++; for (int j = i * i; j < 100; j += i) composite[j] = true; } return primes; }
}
