var cells = new int[2, 2];
async ValueTask<int> Weight(int n) { await Task.Delay(10); return n + 1; }
await Task.WhenAll(Enumerable.Range(0, 2).Select(async row =>
{
    for (int i = 0; i < 4; i++) cells[row, i % 2] += await Weight(i);
}));
Console.WriteLine(cells[0, 0] + cells[1, 1]);
