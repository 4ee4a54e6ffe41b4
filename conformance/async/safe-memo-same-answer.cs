var squares = new Dictionary<int, int>();
async Task<int> Square(int n, int ms)
{
    if (squares.TryGetValue(n, out var known)) return known;
    await Task.Delay(ms);
    return squares[n] = n * n;
}
Console.WriteLine(string.Join(",", await Task.WhenAll(Square(4, 20), Square(4, 200))));
