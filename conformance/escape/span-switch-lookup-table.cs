using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class MimeTypes
{
    private readonly string _path = "/assets/site.CSS";

    private static ReadOnlySpan<int> Weights => [1, 3, 7, 15];

    private static ReadOnlySpan<char> Mime(scoped ReadOnlySpan<char> extension) => extension switch
    {
        "css" => "text/css",
        "htm" or "html" => "text/html",
        _ => default(ReadOnlySpan<char>),
    };

    [Benchmark(Baseline = true)]
    public int Substring() => Mime(_path.Substring(_path.LastIndexOf('.') + 1).ToLowerInvariant()).Length;

    [Benchmark]
    public int Lowered() => Lookup(_path).Length + Weights[2];

    [Benchmark]
    public int PathHelpers() => Path.GetExtension(_path.AsSpan()).Length + Path.GetFileNameWithoutExtension(_path).Length;

    private static ReadOnlySpan<char> Lookup(ReadOnlySpan<char> path)
    {
        var extension = path[(path.LastIndexOf('.') + 1)..];
        Span<char> lower = stackalloc char[extension.Length];
        extension.ToLowerInvariant(lower);
        return Mime(lower);
    }
}
