int seats = 10;
async Task Reserve(bool pays, int ms)
{
    seats--;
    try { await Task.Delay(ms); if (!pays) throw new InvalidOperationException("declined"); }
    catch (InvalidOperationException) { seats++; }
}
await Task.WhenAll(Reserve(false, 100), Reserve(true, 10));
Console.WriteLine(seats);
