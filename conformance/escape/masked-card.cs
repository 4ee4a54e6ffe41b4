using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class MaskedCardBenchmarks
{
    string _card = "4111111111111111";
    [Benchmark] public string Padded() => _card[^4..].PadLeft(_card.Length, '*');
    [Benchmark] public string Created() => string.Create(_card.Length, _card, (span, card) => { span.Fill('*'); card.AsSpan(12).CopyTo(span.Slice(12)); });
}
