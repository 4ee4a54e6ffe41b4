var granted = Rights.None;
async Task<Rights> Ask(Rights right, int ms) { await Task.Delay(ms); return right; }
async Task Grant(Rights right, int ms) => granted |= await Ask(right, ms);
await Task.WhenAll(Grant(Rights.Read, 20), Grant(Rights.Write, 200));
Console.WriteLine(granted);
[Flags] enum Rights { None = 0, Read = 1, Write = 2 }
