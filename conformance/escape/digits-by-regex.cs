using System.Text.RegularExpressions;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class DigitsByRegexBenchmarks
{
    static readonly Regex Digits = new Regex(@"^\d+$", RegexOptions.Compiled);
    string _input = "123456";
    [Benchmark] public bool Matched() => Digits.IsMatch(_input);
}
