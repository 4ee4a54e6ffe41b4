var stage = Stage.New;
async Task Advance()
{
    var next = stage switch { Stage.New => Stage.Paid, Stage.Paid => Stage.Shipped, _ => stage };
    await Task.Delay(30);
    stage = next;
}
await Task.WhenAll(Advance(), Advance());
Console.WriteLine(stage);
enum Stage { New, Paid, Shipped }
