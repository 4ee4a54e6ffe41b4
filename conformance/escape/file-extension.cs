using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class FileExtensionBenchmarks
{
    string _path = "/var/log/app.2024.log";
    [Benchmark] public bool Text() => Path.GetExtension(_path) == ".log";
    [Benchmark] public int Span() => Path.GetFileNameWithoutExtension(_path.AsSpan()).Length;
}
