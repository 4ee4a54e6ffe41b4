int generation = 0;
string shown = "";
async Task Search(string term, int ms)
{
    int mine = ++generation;
    await Task.Delay(ms);
    if (mine == generation) shown = "results for " + term;
}
await Task.WhenAll(Search("c", 150), Search("ca", 20));
Console.WriteLine(shown);
