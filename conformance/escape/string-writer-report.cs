using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class StringWriterReportBenchmarks
{
    int _rows = 3;
    [Benchmark] public string Report() { using var writer = new StringWriter(); for (int i = 0; i < _rows; i++) { writer.Write("row "); writer.WriteLine(i); } return writer.ToString(); }
}
