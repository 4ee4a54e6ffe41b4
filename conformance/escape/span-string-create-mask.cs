using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class CardMasking
{
    private readonly string _card = "4111111111111234";

    [Benchmark(Baseline = true)]
    public string PadLeft() => _card.Substring(_card.Length - 4).PadLeft(_card.Length, '*');

    [Benchmark]
    public string Create() => string.Create(_card.Length, _card, static (span, card) =>
    {
        span.Fill('*');
        card.AsSpan(card.Length - 4).CopyTo(span[^4..]);
    });

    [Benchmark]
    public string CreateCapturing()
    {
        int visible = 4;
        return string.Create(_card.Length, 0, (span, _) =>
        {
            _card.AsSpan().CopyTo(span);
            span = span[..^visible];
            span.Fill('*');
        });
    }
}
