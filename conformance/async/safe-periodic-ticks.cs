using var timer = new PeriodicTimer(TimeSpan.FromMilliseconds(10));
int cursor = 0;
while (cursor < 30 && await timer.WaitForNextTickAsync())
{
    int start = cursor;
    await Task.Delay(25);
    cursor = start + 10;
}
Console.WriteLine(cursor);
