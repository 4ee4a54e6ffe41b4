int saves = 0;
bool busy = false;
async Task Save()
{
    if (busy) { Console.WriteLine("ignored"); return; }
    busy = true;
    try { var n = saves; await Task.Delay(50); saves = n + 1; }
    finally { busy = false; }
}
await Task.WhenAll(Save(), Save());
await Save();
Console.WriteLine(saves);
