var buffer = new char[6];
Array.Fill(buffer, '.');
int position = 0;
async Task Write(string text, int ms)
{
    int at = position;
    await Task.Delay(ms);
    text.CopyTo(buffer.AsSpan(at));
    position = at + text.Length;
}
await Task.WhenAll(Write("abc", 20), Write("xy", 200));
Console.WriteLine($"{new string(buffer)} {position}");
