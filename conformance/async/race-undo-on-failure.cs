int seats = 10;
async Task Reserve(bool pays, int ms)
{
    int before = seats;
    seats--;
    try { await Task.Delay(ms); if (!pays) throw new InvalidOperationException("declined"); }
    catch (InvalidOperationException) { seats = before; }
}
await Task.WhenAll(Reserve(false, 100), Reserve(true, 10));
Console.WriteLine(seats);
