using BenchmarkDotNet.Attributes;

public readonly ref struct Grid<T>
{
    private readonly Span<T> _cells;
    public int Width { get; }

    public Grid(Span<T> cells, int width) { _cells = cells; Width = width; }

    public ref T this[int row, int column] => ref _cells[row * Width + column];
    public Span<T> this[int row] => _cells.Slice(row * Width, Width);
    public Grid<T> Below(int row) => new(_cells[(row * Width)..], Width);
}

[MemoryDiagnoser]
public class Pascal
{
    private int _size = 6;

    [Benchmark(Baseline = true)]
    public int Jagged()
    {
        var rows = new int[_size][];
        for (int r = 0; r < _size; r++)
        {
            rows[r] = new int[_size];
            rows[r][0] = 1;
            for (int c = 1; c <= r; c++) rows[r][c] = rows[r - 1][c - 1] + rows[r - 1][c];
        }
        return rows[^1][2];
    }

    [Benchmark]
    public int Flat()
    {
        Grid<int> grid = new(stackalloc int[_size * _size], _size);
        Span<int> above = grid[0];
        for (int r = 0; r < _size; r++)
        {
            grid[r, 0] = 1;
            for (int c = 1; c <= r; c++) grid[r, c] = above[c - 1] + above[c];
            above = grid[r];
        }
        grid = grid.Below(_size - 1);
        return grid[0, 2];
    }
}
