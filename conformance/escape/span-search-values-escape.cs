using System.Buffers;
using System.Text;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class HtmlEscaping
{
    private static readonly SearchValues<char> s_special = SearchValues.Create("<>&");
    private readonly string _input = "if (a < b && b > c) return";

    [Benchmark(Baseline = true)]
    public string Replace() => _input.Replace("&", "&amp;").Replace("<", "&lt;").Replace(">", "&gt;");

    [Benchmark]
    public string Search()
    {
        var builder = new StringBuilder(64);
        ReadOnlySpan<char> rest = _input;
        int index;
        while ((index = rest.IndexOfAny(s_special)) >= 0)
        {
            builder.Append(rest[..index]).Append(rest[index] switch { '<' => "&lt;", '>' => "&gt;", _ => "&amp;" });
            rest = rest[(index + 1)..];
        }
        return builder.Append(rest).ToString();
    }
}
